/* Loaded into an unchanged executable, this makes a host of it: its libraries are loaded once, and
   each job is a fork that goes on to the program's own start. host.rs has the format. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A larger run gains little here, and may be near the lowest memory limit. */
enum { MOST_KIB = 5000 };

#define SAY(file, text) (write(file, text, sizeof text - 1) > 0)

static void give(const char *text, size_t length) {
    int file = memfd_create("input", 0);
    if (pwrite(file, text, length, 0) < 0 || dup2(file, 0) < 0) _exit(1);
    close(file);
}

/* It stops at the first job that does not end well, and leaves that to a process of its own. */
__attribute__((constructor)) static void serve(void) {
    off_t size = lseek(0, 0, SEEK_END);
    char *jobs = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, 0, 0), *end = jobs;
    if (jobs == MAP_FAILED || unsetenv("LD_PRELOAD") || !SAY(2, "\n")) _exit(1);
    for (; end < jobs + size; end++) {
        char *input = ++end;
        struct rusage used;
        int status;
        pid_t job;
        for (; *end != '\n'; end++)
            if (*end == '\t') *end = '\n';
        if ((job = fork()) == 0) {
            give(input, end - input);
            return;
        }
        if (job < 0 || wait4(job, &status, 0, &used) < 0 || status || used.ru_maxrss > MOST_KIB) break;
        if (!SAY(1, "\n@next") || !SAY(2, "\n@next0")) break;
    }
    _exit(0);
}
