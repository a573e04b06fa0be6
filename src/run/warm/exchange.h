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

/* The system's calls, in a way that no wrapper sees. */
__attribute__((noreturn)) static void leave(void);
static void *pages(size_t length, int flags, int file);
/* Says that the batch is done, and waits for the next. False if there is none. */
static int turn_over(void);

static void attach(struct batch *batch, int argc, char **argv) {
    batch->base = pages(EXCHANGE_BYTES, MAP_SHARED, EXCHANGE);
    batch->header = (struct header *)batch->base;
    batch->argument = argc > 1 ? argv[1] : NULL;
}

/* Takes the next request, after waiting for another batch if this one is over. */
static void take_request(struct batch *batch) {
    volatile struct header *header = batch->header;
    if (!batch->open || header->done == header->count || header->end > ENOUGH_RESULTS) {
        if (!turn_over()) leave();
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
