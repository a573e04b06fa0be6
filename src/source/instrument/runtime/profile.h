/* Charging time or memory to each point. The argument is the milliseconds to run for, and the bytes to
 * stop at if it is memory that is measured. */
static struct { long long count, spent, seen; } banrye_points[BANRYE_MOST_POINTS];
static long long banrye_started, banrye_before;
static int banrye_current = -1;

#ifdef _WIN32
static long long banrye_nanos(void) {
    long long ticks, rate;
    banrye_ticks(&ticks), banrye_tick_rate(&rate);
    return ticks / rate * 1000000000LL + ticks % rate * 1000000000LL / rate;
}

static long long banrye_peak(void) {
    struct { unsigned size, faults; __SIZE_TYPE__ peak, others[7]; } counters;
    return banrye_memory((void *)-1, &counters, sizeof counters) ? counters.peak : 0;
}
#else
#ifdef __APPLE__
enum { BANRYE_MONOTONIC = 6, BANRYE_PEAK_BYTES = 1 };
#else
enum { BANRYE_MONOTONIC = 1, BANRYE_PEAK_BYTES = 1024 };
#endif

static long long banrye_nanos(void) {
    long time[2];
    banrye_clock(BANRYE_MONOTONIC, time);
    return time[0] * 1000000000LL + time[1];
}

static long long banrye_peak(void) {
    long usage[18];
    banrye_usage(0, usage);
    return usage[4] * BANRYE_PEAK_BYTES;
}
#endif

/* Charges what has been used since the last probe, and gives the time. */
static long long banrye_charge(void) {
    long long time = banrye_nanos(), reading = banrye_asked[1] ? banrye_peak() : time;
    if (banrye_current < 0) banrye_started = time;
    else banrye_points[banrye_current].spent += reading - banrye_before;
    banrye_before = reading;
    return time - banrye_started;
}

static void banrye_report(int finished) {
    long long elapsed = banrye_charge();
    int point;
    for (point = 0; point < BANRYE_MOST_POINTS; point++) {
        if (banrye_points[point].count) banrye_mark('p', 4, point, banrye_points[point].count, banrye_points[point].spent, banrye_points[point].seen);
    }
    banrye_mark('e', 2, elapsed, finished, 0, 0);
    banrye_exit(0);
}

__attribute__((destructor)) static void banrye_finish(void) { banrye_report(1); }

static int banrye_hit(int point) {
    long long elapsed = banrye_charge();
    banrye_current = point;
    banrye_points[point].seen = elapsed;
    if (!banrye_points[point].count++) banrye_mark('h', 1, point, 0, 0, 0);
    if (elapsed > banrye_asked[0] * 1000000 || (banrye_asked[1] && banrye_before > banrye_asked[1])) banrye_report(0);
    return 0;
}
