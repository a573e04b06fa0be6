/* Charging time or memory to each point. The argument is the milliseconds to run for, and the bytes to
 * stop at if it is memory that is measured. */
static struct { long long count, spent, seen; } banrye_points[BANRYE_MOST_POINTS];
static long long banrye_started, banrye_before;
static int banrye_current = -1;

static long long banrye_nanos(void) {
    long time[2];
    banrye_clock(1, time);
    return time[0] * 1000000000LL + time[1];
}

/* Charges what has been used since the last probe, and gives the time. */
static long long banrye_charge(void) {
    long long time = banrye_nanos(), reading = time;
    if (banrye_asked[1]) {
        long usage[18];
        banrye_usage(0, usage);
        reading = usage[4] * 1024LL;
    }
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
