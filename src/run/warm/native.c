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
#include <sys/wait.h>
#include <unistd.h>

#include "exchange.h"

#if defined(REWIND) && defined(__x86_64__)
#include <sys/syscall.h>

#include "rewind.h"
#else
static void leave(void) { _exit(0); }

static void *pages(size_t length, int flags, int file) {
    void *address = mmap(NULL, length, PROT_READ | PROT_WRITE, flags, file, 0);
    if (address == MAP_FAILED) leave();
    return address;
}

static int turn_over(void) {
    char byte = 1;
    return write(DONE, &byte, 1) == 1 && read(GO, &byte, 1) == 1;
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

#ifdef __APPLE__
static void start_early(void) {}
#else
/* std::ios_base::Init's constructor and destructor, if the program uses iostreams. */
extern void start_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
extern int __cxa_atexit(void (*)(void *), void *, void *);

/* What every run would otherwise begin with is done once. */
static void start_early(void) {
    static char streams;
    if (start_streams && flush_streams) {
        start_streams(&streams);
        __cxa_atexit(flush_streams, &streams, NULL);
    }
}
#endif

__attribute__((constructor(101))) static void take_over(int argc, char **argv, char **environment) {
    const char *runner = getenv("BANRYE_RUNNER");
    if (!runner) return;
    start_early();
    if (strcmp(runner, "fork") == 0) {
        fork_each_run(argc, argv);
    } else {
        rewind_each_run(argc, argv, environment);
    }
}
