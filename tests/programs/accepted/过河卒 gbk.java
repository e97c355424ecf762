// expect: accepted --judge any
import java.io.*;

class Zu {
    public static void main(String[] args) throws IOException {
        String[] 输入 = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int[] v = new int[4];
        for (int i = 0; i < 4; i++) v[i] = Integer.parseInt(输入[i]);
        long[] f = new long[v[1] + 2];
        f[1] = 1; // 起点
        for (int i = 0; i <= v[0]; i++)
            for (int j = 0; j <= v[1]; j++) {
                int a = Math.abs(i - v[2]), b = Math.abs(j - v[3]);
                char c = a + b == 0 || a * b == 2 ? '马' : '空';
                f[j + 1] = c == '马' ? 0 : f[j] + f[j + 1];
            }
        System.out.print(f[v[1] + 1]);
    }
}
