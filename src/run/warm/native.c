/* The warm driver for C, C++ and Rust, linked into the program.
 *
 * It takes over in a constructor that runs after the C library's own start-up and before any of
 * the program's code. Each run returns from that constructor: in a forked child, or in this very
 * process with its memory rewound (rewind.h). So static constructors, main, exit handlers and
 * destructors all run as they do cold. Without BANRYE_RUNNER it does nothing.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exchange.h"

#if defined(REWIND) && defined(__x86_64__)
#include "rewind.h"
#else
static long kernel(long number, long a, long b, long c, long d, long e, long f) {
    long result = syscall(number, a, b, c, d, e, f);
    return result == -1 ? -errno : result;
}

static void rewind_each_run(int argc, char **argv, char **environment) {
    (void)argc, (void)argv, (void)environment;
    leave();
}
#endif

/* Returns once for each request, in a child. */
static void fork_each_run(int argc, char **argv) {
    struct batch batch = {0};
    attach(&batch, argc, argv);
    for (;;) {
        take_request(&batch);
        if (ftruncate(0, batch.input_length) || ftruncate(1, 0)) leave();
        if (pwrite(0, batch.input, batch.input_length, 0) != batch.input_length) leave();
        lseek(0, 0, SEEK_SET);
        lseek(1, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) {
            for (int file = GO; file <= EXCHANGE; file++) close(file);
            errno = 0;
            return;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) leave();
        uint32_t most = batch.header->most_output;
        ssize_t length = pread(1, output_of(&batch), most, 0);
        give_result(&batch, status == 0 && length >= 0 && length < most ? CLEAN : FAILED, length);
    }
}

/* std::ios_base::Init's constructor and destructor, if the program uses iostreams. */
extern void start_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
extern int __cxa_atexit(void (*)(void *), void *, void *);

__attribute__((constructor(101))) static void take_over(int argc, char **argv, char **environment) {
    const char *runner = getenv("BANRYE_RUNNER");
    if (!runner) return;
    /* What every run would otherwise begin with is done once, here. */
    static char streams;
    if (start_streams && flush_streams) {
        start_streams(&streams);
        __cxa_atexit(flush_streams, &streams, NULL);
    }
    if (strcmp(runner, "fork") == 0) {
        fork_each_run(argc, argv);
    } else {
        rewind_each_run(argc, argv, environment);
    }
}
