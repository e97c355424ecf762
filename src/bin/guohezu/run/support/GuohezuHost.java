import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs many jobs in one start of Java, each with fresh classes. host.rs has the format. */
class GuohezuHost {
    public static void main(String[] args) throws Exception {
        URL[] classes = {GuohezuHost.class.getProtectionDomain().getCodeSource().getLocation()};
        PrintStream errors = System.err;
        errors.println();
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String job : jobs.lines().toArray(String[]::new)) {
            String[] parts = job.split("\t", 2);
            PrintStream screen = new PrintStream(new FileOutputStream(FileDescriptor.out)) {
                @Override
                public void close() {}
            };
            System.setIn(new ByteArrayInputStream(parts[1].replace('\t', '\n').getBytes()));
            System.setOut(screen);
            int status = run(new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent()), parts[0]);
            screen.print("\n@next");
            errors.print("\n@next" + status);
            errors.flush();
        }
    }

    static int run(ClassLoader loader, String name) throws Exception {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            // Running out of memory or stack is dear, and is better seen in a process of its own.
            if (failure.getCause() instanceof VirtualMachineError) throw failure;
            failure.getCause().printStackTrace();
            return 1;
        }
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--)
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
        return 0;
    }
}
