/* What every C and C++ runtime here begins with. It includes no header, whose names a program might
 * have for its own. mod.rs gives the form of a marker. */
#ifdef __cplusplus
extern "C" {
#endif
#define BANRYE_QUOTED(text) #text
#define BANRYE_JOINED(prefix, name) __asm__(BANRYE_QUOTED(prefix) name)
#define BANRYE_LABEL(name) BANRYE_JOINED(__USER_LABEL_PREFIX__, name)
long banrye_write(int, const void *, unsigned long) BANRYE_LABEL("write");
void banrye_exit(int) BANRYE_LABEL("_exit");
int banrye_flush(void *) BANRYE_LABEL("fflush");
#ifdef _WIN32
#ifdef _WIN64
#define BANRYE_SYSTEM(name, bytes) __asm__(name)
#else
#define BANRYE_SYSTEM(name, bytes) __asm__("_" name "@" #bytes)
#endif
char *__stdcall banrye_command_line(void) BANRYE_SYSTEM("GetCommandLineA", 0);
int __stdcall banrye_ticks(long long *) BANRYE_SYSTEM("QueryPerformanceCounter", 4);
int __stdcall banrye_tick_rate(long long *) BANRYE_SYSTEM("QueryPerformanceFrequency", 4);
int __stdcall banrye_memory(void *, void *, unsigned) BANRYE_SYSTEM("K32GetProcessMemoryInfo", 12);
#else
int banrye_clock(int, long *) BANRYE_LABEL("clock_gettime");
int banrye_usage(int, long *) BANRYE_LABEL("getrusage");
#endif
#ifdef __cplusplus
}
#endif

enum { BANRYE_MOST_POINTS = 4096 };

/* The numbers in the program's argument. */
static long long banrye_asked[7];

#ifdef _WIN32
/* A constructor is given no arguments here. */
__attribute__((constructor(102))) static void banrye_begin(void) {
    const char *letter = __builtin_strrchr(banrye_command_line(), ' ');
    letter = letter && letter[1] >= '0' && letter[1] <= '9' ? letter + 1 : "";
#else
__attribute__((constructor(102))) static void banrye_begin(int argc, char **argv) {
    const char *letter = argc > 1 ? argv[1] : "";
#endif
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
