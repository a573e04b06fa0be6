// What programs relied on in BOJ's libraries, for systems whose own differ. It is built as C or as C++.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
#include <cstddef>
extern "C" {
#endif

typedef int (*Compare)(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, Compare compare, char *spare) {
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items, *right = middle, *merged = spare;
    for (; left < middle && right < end; merged += size) {
        char **taken = compare(left, right) <= 0 ? &left : &right;
        memcpy(merged, *taken, size);
        *taken += size;
    }
    // What is left of the right half is in its place already.
    memcpy(merged, left, middle - left);
    memcpy(items, spare, right - items);
}

// glibc's keeps equal items in their order, and works with a comparison that gives only 0 and 1.
// Either way of linking it leaves a program's own function of this name alone.
#ifdef _WIN32
void __wrap_qsort
#else
__attribute__((weak)) void qsort
#endif
    (void *items, size_t count, size_t size, Compare compare) {
    char *spare = (char *)malloc(count * size + 1);
    if (!spare) abort();
    merge_sort((char *)items, count, size, compare, spare);
    free(spare);
}

#ifdef _WIN32
// MinGW's scanf takes each letter with getc, which locks the stream every time. Programs read on one thread.
int __wrap_getc(FILE *from) { return _getc_nolock(from); }
int __wrap_getchar(void) { return _getc_nolock(stdin); }

// Windows' rand gives 15 bits, and glibc's 31. This is an additive generator with glibc's lags and seeding.
enum { LONG_LAG = 31, SHORT_LAG = 3 };
static unsigned lagged[LONG_LAG];
static int turn = -1;

void __wrap_srand(unsigned seed);

int __wrap_rand(void) {
    if (turn < 0) __wrap_srand(1);
    unsigned sum = lagged[(turn + SHORT_LAG) % LONG_LAG] += lagged[turn];
    turn = (turn + 1) % LONG_LAG;
    return (int)(sum >> 1);
}

void __wrap_srand(unsigned seed) {
    long long word = seed ? (int)seed : 1;
    int at;
    for (at = 0; at < LONG_LAG; at++, word = (word * 16807 % 2147483647 + 2147483647) % 2147483647) lagged[at] = (unsigned)word;
    for (turn = at = 0; at < 10 * LONG_LAG; at++) __wrap_rand();
}
#endif

void banrye_divided_by_zero(void) {
    raise(SIGFPE);
    abort();
}

#ifdef __cplusplus
}
#endif

#ifdef _LIBCPP_VERSION
#include <iostream>

namespace {

// The size of libstdc++'s, which decides how cout and printf interleave.
const size_t BUFFER = 8191;

class Input : public std::streambuf {
    // The first is the letter before the buffer, which may be put back.
    char bytes[1 + BUFFER] = {};

    int_type underflow() override {
        bytes[0] = gptr() ? gptr()[-1] : 0;
        ssize_t length = read(0, bytes + 1, BUFFER);
        setg(bytes, bytes + 1, bytes + 1 + (length > 0 ? length : 0));
        return length > 0 ? traits_type::to_int_type(bytes[1]) : traits_type::eof();
    }
};

class Output : public std::streambuf {
    char bytes[BUFFER];

    int sync() override {
        for (char *at = pbase(); at < pptr();) {
            ssize_t length = write(1, at, pptr() - at);
            if (length <= 0) return -1;
            at += length;
        }
        setp(bytes, bytes + BUFFER);
        return 0;
    }

    int_type overflow(int_type letter) override {
        if (sync() != 0) return traits_type::eof();
        return letter == traits_type::eof() ? 0 : sputc(letter);
    }
};

}  // namespace

// libc++'s own does nothing, so that cin and cout go on making a locked call for each letter.
bool std::ios_base::sync_with_stdio(bool wanted) {
    static bool is_synced = true;
    bool was_synced = is_synced;
    if (is_synced && !wanted) {
        is_synced = false;
        std::cin.rdbuf(new Input);
        std::cout.rdbuf(new Output);
    }
    return was_synced;
}
#endif
