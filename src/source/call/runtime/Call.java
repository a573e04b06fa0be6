/**
 * Reads a function's arguments, and prints its result. It has no static initialiser, so that the warm
 * driver can keep the classes loaded; and it names library classes in full, as the source may have its own.
 */
final class Call {
    private static java.lang.String json;
    private static int at;

    @java.lang.SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(java.lang.String[] own) throws java.lang.Throwable {
        json = new java.lang.String(java.lang.System.in.readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
        at = 1;
        java.lang.StringBuilder text = new java.lang.StringBuilder("\036\003");
        show(/* the call */ null, text);
        java.lang.System.out.print(text.append('\n'));
        java.lang.System.out.flush();
    }

    /** The types are those of the argument, of its items, and so on. */
    private static java.lang.Object argument(java.lang.Class<?>... types) {
        return value(types, 0);
    }

    private static char next() {
        while (json.charAt(at) == ',' || json.charAt(at) == ' ') {
            at++;
        }
        return json.charAt(at);
    }

    private static java.lang.Object value(java.lang.Class<?>[] types, int level) {
        java.lang.Class<?> type = types[level];
        if (next() != '[') {
            return next() == '"' ? string() : word(type);
        }
        java.util.ArrayList<java.lang.Object> items = new java.util.ArrayList<>();
        for (at++; next() != ']'; ) {
            items.add(value(types, level + 1));
        }
        at++;
        if (!type.isArray()) {
            return items;
        }
        java.lang.Object array = java.lang.reflect.Array.newInstance(types[level + 1], items.size());
        for (int index = 0; index < items.size(); index++) {
            if (array instanceof int[]) {
                ((int[]) array)[index] = (java.lang.Integer) items.get(index);
            } else {
                java.lang.reflect.Array.set(array, index, items.get(index));
            }
        }
        return array;
    }

    private static java.lang.Object word(java.lang.Class<?> type) {
        int start = at;
        while (json.charAt(at) != ',' && json.charAt(at) != ']') {
            at++;
        }
        if (type == int.class || type == java.lang.Integer.class) {
            return java.lang.Integer.parseInt(json, start, at, 10);
        }
        java.lang.String word = json.substring(start, at);
        if (type == long.class || type == java.lang.Long.class) {
            return java.lang.Long.valueOf(word);
        } else if (type == short.class || type == java.lang.Short.class) {
            return java.lang.Short.valueOf(word);
        } else if (type == byte.class || type == java.lang.Byte.class) {
            return java.lang.Byte.valueOf(word);
        } else if (type == float.class || type == java.lang.Float.class) {
            return java.lang.Float.valueOf(word);
        } else if (type == double.class || type == java.lang.Double.class) {
            return java.lang.Double.valueOf(word);
        }
        return word.equals("true") || word.equals("1");
    }

    private static java.lang.String string() {
        java.lang.StringBuilder text = new java.lang.StringBuilder();
        for (at++; json.charAt(at) != '"'; at++) {
            char letter = json.charAt(at);
            if (letter == '\\' && json.charAt(++at) == 'u') {
                letter = (char) java.lang.Integer.parseInt(json, at + 1, (at += 4) + 1, 16);
            } else if (letter == '\\') {
                letter = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(json.charAt(at)));
            }
            text.append(letter);
        }
        at++;
        return text.toString();
    }

    private static void show(java.lang.Object value, java.lang.StringBuilder text) {
        if (value == null || value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            text.append(value);
        } else if (value instanceof java.lang.String || value instanceof java.lang.Character) {
            quote(value.toString(), text);
        } else if (value instanceof java.util.List) {
            show(((java.util.List<?>) value).toArray(), text);
        } else if (value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
                show(java.lang.reflect.Array.get(value, index), text.append(index == 0 ? "" : ", "));
            }
            text.append(']');
        } else {
            quote("\0".concat(value.getClass().getSimpleName()), text);
        }
    }

    private static void quote(java.lang.String value, java.lang.StringBuilder text) {
        text.append('"');
        for (char letter : value.toCharArray()) {
            if (letter < ' ' || letter > '~') {
                text.append('\\').append('u').append(java.lang.Integer.toHexString(0x10000 + letter), 1, 5);
            } else {
                text.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        text.append('"');
    }
}
