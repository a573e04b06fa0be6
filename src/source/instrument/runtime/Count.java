/**
 * Counting, and choosing an edit or a test to flip. The argument is the number of that, and the fuel. mod.rs
 * gives the form of a marker. It has no static initialiser, so that the warm driver can keep the classes loaded.
 */
final class Banrye {
    private static final int POINTS = 4096;
    private static long[] counts;
    private static boolean[] warned;
    private static int edit;
    private static long fuel;
    private static long tests;

    static int edit() {
        if (counts == null) {
            String command = java.lang.System.getProperty("sun.java.command");
            int comma = command.lastIndexOf(',');
            edit = Integer.parseInt(command.substring(command.lastIndexOf(' ') + 1, comma));
            fuel = Long.parseLong(command.substring(comma + 1));
            counts = new long[POINTS];
        }
        return edit;
    }

    private static void mark(char tag, int number) {
        java.lang.System.out.print(new StringBuilder("\036\002").append(tag).append(number).append('\037'));
        java.lang.System.out.flush();
    }

    static boolean burn() {
        edit();
        if (--fuel < 0) {
            java.lang.System.exit(1);
        }
        return false;
    }

    static boolean hit(int point) {
        edit();
        long count = ++counts[point];
        if (edit == 0 && (count & count - 1) == 0) {
            mark('h', point);
        }
        if (--fuel < 0) {
            mark('x', 0);
            java.lang.System.exit(0);
        }
        return false;
    }

    static boolean flip(int point, boolean holds) {
        if (++tests != edit()) {
            return holds;
        }
        mark('f', point);
        return !holds;
    }

    private static void warnIf(boolean overflows, int line) {
        if (overflows) {
            warned = warned == null ? new boolean[1 << 16] : warned;
            if (!warned[line]) {
                mark('w', line);
            }
            warned[line] = true;
        }
    }

    /** `a + b`, `a - b` or `a * b`, which notes an overflow. The overloads keep the operator's type. */
    static int exact(int line, int a, char sign, int b) {
        long wide = exact(line, (long) a, sign, (long) b);
        warnIf(wide != (int) wide, line);
        return (int) wide;
    }

    static long exact(int line, long a, char sign, long b) {
        long result = sign == '+' ? a + b : sign == '-' ? a - b : a * b;
        warnIf(java.lang.Math.abs(exact(line, (double) a, sign, (double) b) - result) > 1e18, line);
        return result;
    }

    static float exact(int line, float a, char sign, float b) {
        return sign == '+' ? a + b : sign == '-' ? a - b : a * b;
    }

    static double exact(int line, double a, char sign, double b) {
        return sign == '+' ? a + b : sign == '-' ? a - b : a * b;
    }

    /** The `b` of `a += b` and its like. */
    static int term(int line, int a, char sign, int b) {
        exact(line, a, sign, b);
        return b;
    }

    static long term(int line, int a, char sign, long b) {
        long wide = exact(line, a, sign, b);
        warnIf(wide != (int) wide, line);
        return b;
    }

    static long term(int line, long a, char sign, long b) {
        exact(line, a, sign, b);
        return b;
    }

    static double term(int line, double a, char sign, double b) {
        return b;
    }
}
