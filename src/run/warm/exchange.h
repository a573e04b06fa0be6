/* The native driver's side of the protocol in mod.rs. */

enum { GO = 3, DONE = 4, EXCHANGE = 5 };
enum { CLEAN, FAILED, UNSUPPORTED };
enum { EXCHANGE_BYTES = 64 << 20, ENOUGH_RESULTS = 16 << 20 };

struct header {
    uint32_t done, end, count, most_output;
};

struct batch {
    char *base;
    volatile struct header *header;
    char *next;     /* the next request */
    int open;       /* whether the host is waiting for this batch */
    char *argument; /* the process's own first argument, if it has one */
    char *input;
    uint32_t input_length;
};

/* A system call that no wrapper sees, which returns minus the error's number. */
static long kernel(long number, long a, long b, long c, long d, long e, long f);

static void leave(void) {
    for (;;) kernel(SYS_exit_group, 0, 0, 0, 0, 0, 0);
}

static void *pages(size_t length, int flags, int file) {
    long address = kernel(SYS_mmap, 0, length, PROT_READ | PROT_WRITE, flags, file, 0);
    if (address < 0) leave();
    return (void *)address;
}

static void attach(struct batch *batch, int argc, char **argv) {
    batch->base = pages(EXCHANGE_BYTES, MAP_SHARED, EXCHANGE);
    batch->header = (struct header *)batch->base;
    batch->argument = argc > 1 ? argv[1] : NULL;
}

/* Takes the next request, after waiting for another batch if this one is over. */
static void take_request(struct batch *batch) {
    volatile struct header *header = batch->header;
    if (!batch->open || header->done == header->count || header->end > ENOUGH_RESULTS) {
        char byte = 1;
        kernel(SYS_write, DONE, (long)&byte, 1, 0, 0, 0);
        if (kernel(SYS_read, GO, (long)&byte, 1, 0, 0, 0) != 1) leave();
        batch->next = batch->base + sizeof *header;
        batch->open = 1;
    }
    uint32_t lengths[2];
    memcpy(lengths, batch->next, sizeof lengths);
    if (batch->argument) {
        memcpy(batch->argument, batch->next + sizeof lengths, lengths[0]);
        batch->argument[lengths[0]] = 0;
    }
    batch->input = batch->next + sizeof lengths + lengths[0];
    batch->input_length = lengths[1];
    batch->next = batch->input + lengths[1];
}

/* Where the run in hand writes its output. */
static char *output_of(struct batch *batch) {
    return batch->base + batch->header->end + 2 * sizeof(uint32_t);
}

static void give_result(struct batch *batch, uint32_t status, uint32_t length) {
    uint32_t words[2] = {status, status == CLEAN ? length : 0};
    memcpy(batch->base + batch->header->end, words, sizeof words);
    batch->header->end += sizeof words + words[1];
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    batch->header->done++;
    batch->open = status != UNSUPPORTED;
}
