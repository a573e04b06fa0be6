/** Recording steps. trace.rs says what the argument is. */
final class Banrye {
    private static final int MOST_STEPS = 100_000, ROW = 40, SIDE = 16, LETTERS = 80;
    private static final int[] ENDS = new int[7];
    private static final int[] HITS = new int[4096];
    /** The program may close System.out. */
    private static final java.io.PrintStream OUT;
    private static int steps, depth;
    private static boolean isSkipping;

    static {
        String command = java.lang.System.getProperty("sun.java.command");
        String[] asked = command.substring(command.lastIndexOf(' ') + 1).split(",");
        for (int at = 0; at < ENDS.length; at++) {
            ENDS[at] = Integer.parseInt(asked[at]);
        }
        try {
            OUT = new java.io.PrintStream(new java.io.FileOutputStream("/dev/stdout", true));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static void enter() {
        depth++;
    }

    static void leave() {
        depth--;
    }

    /** Null if the value is no array, collection or map. */
    private static java.util.Iterator<?> items(Object value) {
        if (value != null && value.getClass().isArray()) {
            int length = java.lang.Math.min(java.lang.reflect.Array.getLength(value), ROW + 1);
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (int at = 0; at < length; at++) {
                items.add(java.lang.reflect.Array.get(value, at));
            }
            return items.iterator();
        }
        if (value instanceof java.util.Map) {
            return ((java.util.Map<?, ?>) value).entrySet().iterator();
        }
        return value instanceof java.util.Collection && !isOwn(value) ? ((java.util.Collection<?>) value).iterator() : null;
    }

    /** The program's own methods have probes in them, so none of them is called. */
    private static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() != null && !(value instanceof Enum);
    }

    /** Null for a value that is a tool, such as a reader. */
    private static String word(Object value, int level) {
        java.util.Iterator<?> items = items(value);
        java.util.StringJoiner parts = new java.util.StringJoiner(", ", items == null ? "(" : "[", items == null ? ")" : "]");
        if (value == null || value instanceof Number && !isOwn(value) || value instanceof CharSequence || value instanceof Character || value instanceof Boolean || value instanceof Enum) {
            return String.valueOf(value);
        } else if (level > 1) {
            return "\u2026";
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return word(entry.getKey(), level + 1) + ": " + word(entry.getValue(), level);
        } else if (items != null) {
            while (items.hasNext() && parts.length() <= LETTERS) {
                parts.add(word(items.next(), level + 1));
            }
        } else if (isOwn(value)) {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                try {
                    field.setAccessible(true);
                    if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        parts.add(word(field.get(value), level + 1));
                    }
                } catch (IllegalAccessException refused) {
                    parts.add("?");
                }
            }
        } else {
            return null;
        }
        return parts.toString();
    }

    private static void show(StringBuilder json, Object value, int level) {
        java.util.Iterator<?> items = level < 2 ? items(value) : null;
        if (level == 0 && value instanceof java.util.Map) {
            json.append('{');
            for (int count = 0; items.hasNext() && count < ROW; count++) {
                java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) items.next();
                show(json.append(count > 0 ? "," : ""), String.valueOf(word(entry.getKey(), 0)), 2);
                show(json.append(':'), entry.getValue(), 2);
            }
            json.append(items.hasNext() ? ",\"\\u2026\":\"\\u2026\"}" : "}");
            return;
        }
        if (items != null) {
            json.append('[');
            for (int count = 0; items.hasNext() && count < (level > 0 ? SIDE : ROW); count++) {
                show(json.append(count > 0 ? "," : ""), items.next(), level + 1);
            }
            json.append(items.hasNext() ? ",\"\\u2026\"]" : "]");
            return;
        }
        String text = word(value, 0);
        if (text == null) {
            json.append("null");
            return;
        }
        json.append('"');
        for (char letter : (text.length() > LETTERS ? text.substring(0, LETTERS) + "\u2026" : text).toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", Character.isSurrogate(letter) ? 0xfffd : (int) letter));
        }
        json.append('"');
    }

    static boolean step(int point, Object[] values) {
        boolean wasSkipping = isSkipping;
        isSkipping = ENDS[6] > 0 && HITS[point % HITS.length] >= ENDS[6];
        if (wasSkipping && isSkipping) {
            return false;
        }
        HITS[point % HITS.length]++;
        java.lang.System.out.flush();
        if (steps == MOST_STEPS) {
            OUT.print("\036\002x\037");
            Runtime.getRuntime().halt(0);
        }
        StringBuilder text = new StringBuilder("\036\002s").append(point).append(' ').append(depth).append(' ');
        if (!isSkipping && (ENDS[0] <= steps && steps < ENDS[1] || ENDS[2] <= steps && steps < ENDS[3] || ENDS[4] <= steps && steps < ENDS[5])) {
            text.append("[null");
            for (Object value : values) {
                show(text.append(','), value, 0);
            }
            text.append(']');
        }
        steps++;
        OUT.print(text.append('\037'));
        return false;
    }
}
