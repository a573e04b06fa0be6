/* Many runs in one statically linked x86-64 process, by rewinding its memory after each.
 *
 * Memory: the data, the heap and the stack are write-protected. The first write to a page faults,
 * which saves a copy and makes the page "hot". After a run the hot pages are compared with their
 * copies and put back. A page that has stayed clean for a while is protected again.
 *
 * Everything else: a seccomp filter traps every system call that does not come from `kernel`. The
 * standard streams, the heap and anonymous maps are emulated. Any other call makes the run
 * UNSUPPORTED, so no state can outlive a run unseen. The commonest calls are also wrapped at link
 * time, which spares them the trap.
 */
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <ucontext.h>

enum { PAGE = 4096, MOST_HOT = 1 << 15, MOST_MAPS = 256, HEAP_BYTES = 256 << 20, OWN_STACK = 1 << 16 };
/* Checking a page this many times costs about what protecting it and a new fault do. */
enum { COOL_AFTER = 96 };

struct span {
    char *start, *end;
};

struct hot {
    char *page;
    char *copy;
    int zero;      /* whether it was all zeros, in which case the copy is not used */
    int clean_for; /* runs since it was last written, or negative if it must stay writable */
};

/* All that the driver changes. It lives outside the memory that is rewound. */
static struct driver {
    struct batch batch;
    void *start[5];
    unsigned sse_control;
    unsigned short x87_control;
    uint32_t offset, written;
    int closed, is_between_runs;
    char *heap_start, *heap_end;
    struct span tracked[3], maps[MOST_MAPS];
    int map_count, hot_count;
    char *copies;
    struct hot hot[MOST_HOT];
    _Alignas(64) char stack[OWN_STACK], signal_stack[4 * OWN_STACK];
} *driver;

extern char __data_start[], _end[], _DYNAMIC[] __attribute__((weak));
extern char banrye_after_call[], banrye_signal_return[];
long banrye_call(long, long, long, long, long, long, long);
__asm__(".text\n"
        "banrye_call: mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi; mov %rcx, %rdx\n"
        "  mov %r8, %r10; mov %r9, %r8; mov 8(%rsp), %r9\n"
        "banrye_enter: syscall\n"
        "banrye_after_call: ret\n"
        "banrye_signal_return: mov $15, %eax; jmp banrye_enter\n");

static long kernel(long number, long a, long b, long c, long d, long e, long f) {
    return banrye_call(number, a, b, c, d, e, f);
}

static void leave(void) {
    for (;;) kernel(SYS_exit_group, 0, 0, 0, 0, 0, 0);
}

static void *pages(size_t length, int flags, int file) {
    long address = kernel(SYS_mmap, 0, length, PROT_READ | PROT_WRITE, flags, file, 0);
    if (address < 0) leave();
    return (void *)address;
}

static int turn_over(void) {
    char byte = 1;
    kernel(SYS_write, DONE, (long)&byte, 1, 0, 0, 0);
    return kernel(SYS_read, GO, (long)&byte, 1, 0, 0, 0) == 1;
}

static char *page_of(const void *address) { return (char *)((uintptr_t)address & -(uintptr_t)PAGE); }

static char *page_after(const void *address) { return page_of((const char *)address + PAGE - 1); }

static long protect(char *start, size_t length, int writable) {
    return kernel(SYS_mprotect, (long)start, length, PROT_READ | (writable ? PROT_WRITE : 0), 0, 0, 0);
}

typedef uint64_t lanes __attribute__((vector_size(32), may_alias));

/* Makes a page equal to its copy, or to zeros, and says whether it differed. */
__attribute__((target_clones("avx2", "default"))) static int put_back(lanes *page, const lanes *copy) {
    int changed = 0;
    for (size_t at = 0; at < PAGE / sizeof *page; at += 16) {
        lanes difference = {0};
        if (copy) {
#pragma GCC unroll 16
            for (size_t i = at; i < at + 16; i++) difference |= page[i] ^ copy[i];
        } else {
#pragma GCC unroll 16
            for (size_t i = at; i < at + 16; i++) difference |= page[i];
        }
        if (difference[0] | difference[1] | difference[2] | difference[3]) {
            changed = 1;
#pragma GCC unroll 16
            for (size_t i = at; i < at + 16; i++) page[i] = copy ? copy[i] : (lanes){0};
        }
    }
    return changed;
}

static int make_hot(char *page, int pinned) {
    if (driver->hot_count == MOST_HOT || protect(page, PAGE, 1)) return 0;
    struct hot *hot = &driver->hot[driver->hot_count];
    if (!hot->copy) hot->copy = driver->copies + (size_t)driver->hot_count * PAGE;
    hot->page = page;
    hot->zero = page[0] == 0 && memcmp(page, page + 1, PAGE - 1) == 0;
    hot->clean_for = pinned ? -1 : 0;
    if (!hot->zero) memcpy(hot->copy, page, PAGE);
    driver->hot_count++;
    return 1;
}

static void rewind_memory(void) {
    for (int index = driver->hot_count; index--;) {
        struct hot *hot = &driver->hot[index];
        int changed = put_back((lanes *)hot->page, hot->zero ? NULL : (lanes *)hot->copy);
        if (hot->clean_for < 0) continue;
        hot->clean_for = changed ? 0 : hot->clean_for + 1;
        if (hot->clean_for > COOL_AFTER && protect(hot->page, PAGE, 0) == 0) {
            struct hot cooled = *hot;
            *hot = driver->hot[--driver->hot_count];
            driver->hot[driver->hot_count] = cooled;
        }
    }
    while (driver->map_count) {
        struct span map = driver->maps[--driver->map_count];
        kernel(SYS_munmap, (long)map.start, map.end - map.start, 0, 0, 0, 0);
    }
}

__attribute__((noreturn, noinline)) static void begin_run(void) {
    take_request(&driver->batch);
    driver->offset = driver->written = driver->closed = driver->is_between_runs = 0;
    driver->heap_end = driver->heap_start;
    __asm__ volatile("ldmxcsr %0; emms; fldcw %1" : : "m"(driver->sse_control), "m"(driver->x87_control));
    __builtin_longjmp(driver->start, 1);
}

static void between_runs(long status) {
    rewind_memory();
    give_result(&driver->batch, status, driver->written);
    begin_run();
}

/* Leaves the program's stack, which is about to be rewound, for the driver's own. */
__attribute__((noreturn)) static void on_own_stack(void (*work)(long), long argument) {
    __asm__ volatile("mov %0, %%rsp; call *%1" : : "r"(driver->stack + OWN_STACK), "r"(work), "D"(argument) : "memory");
    __builtin_unreachable();
}

__attribute__((noreturn)) static void end_run(int status) {
    /* A fault while rewinding means that a wild write has reached the table through which the driver calls libc. */
    if (driver->is_between_runs) leave();
    driver->is_between_runs = 1;
    on_own_stack(between_runs, status);
}

static int is_open(long file) { return file >= 0 && file <= 2 && !(driver->closed >> file & 1); }

static long read_input(long file, char *buffer, size_t length) {
    if (file != 0 || !is_open(file)) return -EBADF;
    size_t left = driver->offset < driver->batch.input_length ? driver->batch.input_length - driver->offset : 0;
    if (length > left) length = left;
    memcpy(buffer, driver->batch.input + driver->offset, length);
    driver->offset += length;
    return length;
}

static long write_output(long file, const char *buffer, size_t length) {
    if (file == 0 || !is_open(file)) return -EBADF;
    if (file == 2) return length;
    if (length > driver->batch.header->most_output - driver->written) end_run(FAILED);
    memcpy(output_of(&driver->batch) + driver->written, buffer, length);
    driver->written += length;
    return length;
}

static long describe(long file, struct stat *about) {
    if (!is_open(file)) return -EBADF;
    off_t size = file == 0 ? driver->batch.input_length : file == 1 ? driver->written : 0;
    *about = (struct stat){.st_mode = (file == 2 ? S_IFIFO : S_IFREG) | 0600, .st_size = size, .st_blksize = PAGE};
    return 0;
}

static long seek(long file, long offset, long whence) {
    if (!is_open(file)) return -EBADF;
    if (file == 2) return -ESPIPE;
    if (file == 1 && offset == 0 && whence == SEEK_CUR) return driver->written;
    if (file == 1 || whence > SEEK_END) end_run(UNSUPPORTED);
    offset += whence == SEEK_CUR ? driver->offset : whence == SEEK_END ? driver->batch.input_length : 0;
    return offset < 0 || offset > UINT32_MAX ? -EINVAL : (long)(driver->offset = offset);
}

static long remember_map(long address, size_t length) {
    if (address >= 0) driver->maps[driver->map_count++] = (struct span){(char *)address, page_after((char *)address + length)};
    return address;
}

/* Forgets a map that is given up whole. Anything else is more than the driver follows. */
static int map_index(long address, size_t length) {
    for (int index = 0; index < driver->map_count; index++) {
        struct span map = driver->maps[index];
        if (map.start == (char *)address && map.end == page_after(map.start + length)) return index;
    }
    end_run(UNSUPPORTED);
}

static long map(long length, long protection, long flags, long file, long offset) {
    int of_input = !(flags & MAP_ANONYMOUS);
    if (driver->map_count == MOST_MAPS || flags & MAP_FIXED) end_run(UNSUPPORTED);
    if (!of_input) return remember_map(kernel(SYS_mmap, 0, length, protection, flags, -1, 0), length);
    /* A real map faults past the file's last page, which a copy would hide. */
    size_t size = driver->batch.input_length, room = (size_t)page_after((char *)size);
    if (file != 0 || offset != 0 || (protection & PROT_WRITE && flags & MAP_SHARED)) end_run(UNSUPPORTED);
    long address = remember_map(kernel(SYS_mmap, 0, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), length);
    if (address < 0) return address;
    memcpy((char *)address, driver->batch.input, size < (size_t)length ? size : (size_t)length);
    kernel(SYS_mprotect, address, length, protection, 0, 0, 0);
    if (room < (size_t)length) kernel(SYS_mprotect, address + room, length - room, PROT_NONE, 0, 0, 0);
    return address;
}

static long emulate(long number, long a, long b, long c, long d, long e, long f) {
    long total = 0;
    switch (number) {
    case SYS_read: return read_input((int)a, (char *)b, c);
    case SYS_write: return write_output((int)a, (char *)b, c);
    case SYS_writev:
        for (struct iovec *part = (struct iovec *)b; c-- > 0; part++) {
            long length = write_output((int)a, part->iov_base, part->iov_len);
            if (length < 0) return length;
            total += length;
        }
        return total;
    case SYS_lseek: return seek((int)a, b, c);
    case SYS_fstat: return describe((int)a, (struct stat *)b);
    case SYS_newfstatat:
        if (b && *(char *)b) break;
        return describe((int)a, (struct stat *)c);
    case SYS_ioctl:
        if ((unsigned)b != TCGETS) break;
        return -ENOTTY;
    case SYS_close:
        if (!is_open((int)a)) return -EBADF;
        driver->closed |= 1 << a;
        return 0;
    case SYS_brk:
        /* It never shrinks, as calloc counts on new heap being zeros. */
        if ((char *)a > driver->heap_end && (char *)a <= driver->tracked[1].end) driver->heap_end = (char *)a;
        return (long)driver->heap_end;
    case SYS_mmap: return map(b, c, d, (int)e, f);
    case SYS_munmap:
    case SYS_mremap:
        e = map_index(a, b);
        total = kernel(number, a, b, c, d & MREMAP_MAYMOVE, 0, 0);
        if (total < 0) return total;
        driver->maps[e] = driver->maps[--driver->map_count];
        return number == SYS_mremap ? remember_map(total, c) : 0;
    case SYS_futex:
        if ((b & FUTEX_CMD_MASK) != FUTEX_WAKE) break;
        return 0;
    case SYS_getrandom:
    case SYS_sysinfo:
        /* The kernel cannot write to a protected page, so fault it in first. */
        memset((void *)a, 0, number == SYS_getrandom ? (size_t)b : 112);
        return kernel(number, a, b, c, 0, 0, 0);
    case SYS_getpid:
    case SYS_gettid: return kernel(number, 0, 0, 0, 0, 0, 0);
    /* These two are how abort() goes about it. */
    case SYS_rt_sigprocmask: return 0;
    case SYS_tgkill: end_run(FAILED);
    case SYS_exit:
    case SYS_exit_group: end_run((a & 0xff) == 0 ? CLEAN : FAILED);
    }
    end_run(UNSUPPORTED);
}

static void on_signal(int signal, siginfo_t *about, void *context) {
    greg_t *r = ((ucontext_t *)context)->uc_mcontext.gregs;
    /* A wild write may have reached the pointer to the driver. The kernel still knows its signal stack. */
    void *own = (char *)((ucontext_t *)context)->uc_stack.ss_sp - offsetof(__typeof__(*driver), signal_stack);
    if (driver != own) {
        driver = own;
        end_run(FAILED);
    }
    if (signal == SIGSYS) {
        r[REG_RAX] = emulate(about->si_syscall, r[REG_RDI], r[REG_RSI], r[REG_RDX], r[REG_R10], r[REG_R8], r[REG_R9]);
        return;
    }
    char *address = about->si_addr;
    int writing = signal == SIGSEGV && about->si_code == SEGV_ACCERR && r[REG_ERR] & 2;
    /* The heap's spare room is mapped here, though it would not be cold. */
    if (address >= page_after(driver->heap_end) && address < driver->tracked[1].end) end_run(FAILED);
    for (int index = 0; writing && index < 3; index++) {
        if (address >= driver->tracked[index].start && address < driver->tracked[index].end) {
            if (!make_hot(page_of(address), 0)) end_run(UNSUPPORTED);
            return;
        }
    }
    end_run(FAILED);
}

static long with_errno(long result) { return result < 0 ? (errno = -result, -1) : result; }

#define WRAP(name, call, emulation)                                                  \
    long __wrap_##name(int file, long b, long c) {                                   \
        return with_errno(driver ? emulation : kernel(call, file, b, c, 0, 0, 0)); \
    }
WRAP(read, SYS_read, read_input(file, (char *)b, c))
WRAP(__read, SYS_read, read_input(file, (char *)b, c))
WRAP(write, SYS_write, write_output(file, (char *)b, c))
WRAP(__write, SYS_write, write_output(file, (char *)b, c))
WRAP(__fstat64, SYS_fstat, describe(file, (struct stat *)b))
WRAP(__lseek64, SYS_lseek, seek(file, b, (int)c))

void __wrap__exit(int code) {
    if (driver) end_run((code & 0xff) == 0 ? CLEAN : FAILED);
    for (;;) kernel(SYS_exit_group, code, 0, 0, 0, 0, 0);
}

static void trap_everything(void) {
    stack_t stack = {.ss_sp = driver->signal_stack, .ss_size = sizeof driver->signal_stack};
    struct {
        void *handler;
        unsigned long flags;
        void *restorer;
        uint64_t mask;
    } action = {on_signal, SA_SIGINFO | SA_ONSTACK | SA_NODEFER | 0x04000000 /* SA_RESTORER */, banrye_signal_return, 0};
    const int signals[] = {SIGSYS, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    if (kernel(SYS_sigaltstack, (long)&stack, 0, 0, 0, 0, 0)) leave();
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        kernel(SYS_rt_sigaction, signals[index], (long)&action, 0, sizeof action.mask, 0, 0);
    }
    uint64_t ours = (uintptr_t)banrye_after_call;
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, instruction_pointer)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)ours, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, instruction_pointer) + 4),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ours >> 32, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
    };
    struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
    kernel(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0, 0);
    if (kernel(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, (long)&program, 0, 0, 0)) leave();
}

static void first_run(long unused) {
    (void)unused;
    trap_everything();
    /* The kernel itself writes to the thread's control block, for restartable sequences. */
    char *thread;
    __asm__("mov %%fs:0, %0" : "=r"(thread));
    struct span pinned = {page_of(thread - 64), page_after(thread + 2304)};
    for (int index = 0; index < 3; index++) {
        struct span all = driver->tracked[index];
        if (index == 1) {
            if (pinned.start < all.start || pinned.end > all.end) leave();
            if (protect(all.start, pinned.start - all.start, 0)) leave();
            all.start = pinned.end;
        }
        if (protect(all.start, all.end - all.start, 0)) leave();
    }
    for (char *page = pinned.start; page < pinned.end; page += PAGE) make_hot(page, 1);
    begin_run();
}

/* Returns once for each request, in this same process. */
__attribute__((noinline)) static void rewind_each_run(int argc, char **argv, char **environment) {
    struct rlimit stack;
    char *thread, *top = argv[argc - 1];
    /* A shared library's data is out of reach. */
    if (_DYNAMIC || getrlimit(RLIMIT_STACK, &stack) || stack.rlim_cur < 1 << 20) leave();
    void *volatile first = malloc(1);
    free(first);
    for (; *environment; environment++) top = *environment;
    __asm__("mov %%fs:0, %0" : "=r"(thread));

    struct driver *own = pages(sizeof *own, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    own->copies = pages((size_t)MOST_HOT * PAGE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1);
    attach(&own->batch, argc, argv);
    own->heap_start = own->heap_end = sbrk(0);
    char *heap_limit = page_after(own->heap_start + HEAP_BYTES);
    if (kernel(SYS_brk, (long)heap_limit, 0, 0, 0, 0, 0) != (long)heap_limit) leave();
    /* The heap starts with the thread's storage, somewhere after the data. */
    char *heap_base = page_of(thread);
    unsigned char resident;
    while (heap_base > page_after(_end) && mincore(heap_base - PAGE, PAGE, &resident) == 0) heap_base -= PAGE;
    /* Touching the stack's far end maps all of it. */
    size_t depth = (stack.rlim_cur < 1u << 30 ? stack.rlim_cur : 1u << 30) - (256 << 10);
    char *bottom = page_of(top - depth);
    *(volatile char *)bottom = 0;
    own->tracked[0] = (struct span){page_of(__data_start), page_after(_end)};
    own->tracked[1] = (struct span){heap_base, heap_limit};
    own->tracked[2] = (struct span){bottom, page_after(top + strlen(top))};
    __asm__("stmxcsr %0; fnstcw %1" : "=m"(own->sse_control), "=m"(own->x87_control));
    errno = 0;
    driver = own;
    if (!__builtin_setjmp(own->start)) on_own_stack(first_run, 0);
}
