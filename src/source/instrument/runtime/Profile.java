/**
 * Charging time or memory to each point. The argument is the milliseconds to run for, and the bytes to
 * stop at if it is memory that is measured.
 */
final class Banrye {
    /** The last is for what comes before the first point. */
    private static final long[] COUNTS = new long[4097], SPENT = new long[4097], SEEN = new long[4097];
    private static final Runtime RUNTIME = Runtime.getRuntime();
    private static final long BUDGET, MOST_BYTES, STARTED;
    /** The program may close System.out. */
    private static final java.io.PrintStream OUT;
    private static int current = 4096;
    private static long before;

    static {
        String command = java.lang.System.getProperty("sun.java.command");
        String[] asked = command.substring(command.lastIndexOf(' ') + 1).split(",");
        BUDGET = Long.parseLong(asked[0]) * 1_000_000;
        MOST_BYTES = Long.parseLong(asked[1]);
        try {
            OUT = new java.io.PrintStream(new java.io.FileOutputStream("/dev/stdout", true));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        RUNTIME.addShutdownHook(new Thread(() -> report(1)));
        mark('-');
        STARTED = java.lang.System.nanoTime();
    }

    private static void mark(char tag, long... numbers) {
        StringBuilder text = new StringBuilder("\036\002").append(tag);
        for (long number : numbers) {
            text.append(number).append(' ');
        }
        OUT.print(text.append('\037'));
    }

    /** Charges what has been used since the last probe, and gives the time. */
    private static long charge() {
        long elapsed = java.lang.System.nanoTime() - STARTED;
        long reading = MOST_BYTES > 0 ? RUNTIME.totalMemory() - RUNTIME.freeMemory() : elapsed;
        SPENT[current] += reading - before;
        before = reading;
        return elapsed;
    }

    private static void report(int finished) {
        long elapsed = charge();
        for (int point = 0; point < COUNTS.length; point++) {
            if (COUNTS[point] > 0) {
                mark('p', point, COUNTS[point], SPENT[point], SEEN[point]);
            }
        }
        mark('e', elapsed, finished);
        RUNTIME.halt(0);
    }

    static boolean hit(int point) {
        long elapsed = SEEN[point] = charge();
        current = point;
        if (COUNTS[point]++ == 0) {
            mark('h', point);
        }
        if (elapsed > BUDGET || MOST_BYTES > 0 && before > MOST_BYTES) {
            report(0);
        }
        return false;
    }
}
