/* What every C and C++ runtime here begins with. It includes no header, whose names a program might
 * have for its own. mod.rs gives the form of a marker. */
#ifdef __cplusplus
extern "C" {
#endif
long banrye_write(int, const void *, unsigned long) __asm__("write");
void banrye_exit(int) __asm__("_exit");
int banrye_flush(void *) __asm__("fflush");
int banrye_clock(int, long *) __asm__("clock_gettime");
int banrye_usage(int, long *) __asm__("getrusage");
#ifdef __cplusplus
}
#endif

enum { BANRYE_MOST_POINTS = 4096 };

/* The numbers in the program's argument. */
static long long banrye_asked[6];

__attribute__((constructor(102))) static void banrye_begin(int argc, char **argv) {
    const char *letter = argc > 1 ? argv[1] : "";
    long long *number = banrye_asked;
    for (; *letter; letter++) {
        if (*letter == ',') number++;
        else *number = *number * 10 + (*letter - '0');
    }
}

__attribute__((unused)) static void banrye_mark(char tag, int count, long long a, long long b, long long c, long long d) {
    const long long numbers[] = {a, b, c, d};
    char text[96] = {0x1e, 2, tag};
    int length = 3, at;
    for (at = 0; at < count; at++) length += __builtin_sprintf(text + length, "%lld ", numbers[at]);
    text[length++] = 0x1f;
    banrye_write(1, text, length);
}
