/* Reads a function's arguments, and prints its result. It comes after the user's source, so it includes
 * no header, whose names that may have for its own, and has no `int`, which that may have defined. */
#define BANRYE_CALL_QUOTED(text) #text
#define BANRYE_CALL_LABEL(prefix, name) __asm__(BANRYE_CALL_QUOTED(prefix) name)
extern "C" {
long banrye_call_read(signed, void *, unsigned long) BANRYE_CALL_LABEL(__USER_LABEL_PREFIX__, "read");
long banrye_call_write(signed, const void *, unsigned long) BANRYE_CALL_LABEL(__USER_LABEL_PREFIX__, "write");
double banrye_call_real(const char *, char **) BANRYE_CALL_LABEL(__USER_LABEL_PREFIX__, "strtod");
}

namespace banrye_call {
static char buffer[1 << 12];
static long filled, taken;

static char peek() {
    if (taken == filled) taken = 0, filled = banrye_call_read(0, buffer, sizeof buffer);
    if (filled <= 0) __builtin_abort();
    return buffer[taken];
}

static char take() {
    char letter = peek();
    taken++;
    return letter;
}

static void skip() {
    while (peek() == ',' || peek() == ' ') taken++;
}

template <class Text> auto get(Text &text, signed) -> decltype(void(text.c_str())) {
    take();
    for (char letter; (letter = take()) != '"'; text.push_back(letter)) {
        if (letter != '\\') continue;
        letter = take();
        if (letter == 'u') {
            letter = 0;
            for (signed count = 0; count < 4; count++) {
                char digit = take();
                letter = letter * 16 + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
            }
        } else {
            letter = letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter == 'b' ? '\b' : letter == 'f' ? '\f' : letter;
        }
    }
}

template <class Number> auto get(Number &number, signed) -> decltype(void(number * 1)) {
    char word[400];
    signed length = 0;
    while (peek() != ',' && peek() != ']') word[length < 399 ? length++ : 398] = take();
    word[length] = 0;
    if (word[0] > '9') {
        number = word[0] == 't';
    } else if (Number(0.5) != 0 && Number(2) != 1) {
        number = banrye_call_real(word, 0);
    } else {
        unsigned long long whole = 0;
        for (signed at = word[0] == '-'; at < length; at++) whole = whole * 10 + (word[at] - '0');
        number = word[0] == '-' ? -whole : whole;
    }
}

template <class List> void get(List &items, long) {
    take();
    for (skip(); peek() != ']'; skip()) {
        typename List::value_type item = typename List::value_type();
        get(item, 0);
        items.push_back(static_cast<typename List::value_type &&>(item));
    }
    take();
}

template <class Value> void argument(Value &value) {
    if (!filled) take();
    skip();
    get(value, 0);
}

static void flush() {
    for (long at = 0, done; at < filled; at += done) {
        if ((done = banrye_call_write(1, buffer + at, filled - at)) <= 0) __builtin_abort();
    }
    filled = 0;
}

static void put(char letter) {
    if (filled == sizeof buffer) flush();
    buffer[filled++] = letter;
}

static void put(const char *word) {
    while (*word) put(*word++);
}

static void quote(const char *text, unsigned long length) {
    put('"');
    for (const char *end = text + length; text != end; text++) {
        unsigned char letter = *text;
        if (letter < ' ') put("\\u00"), put("01"[letter / 16]), put("0123456789abcdef"[letter % 16]);
        else if (letter == '"' || letter == '\\') put('\\'), put(*text);
        else put(*text);
    }
    put('"');
}

/* Of the overloads that fit, the one with the highest rank is taken. */
template <signed Level> struct Rank : Rank<Level - 1> {};
template <> struct Rank<0> {};

inline void show(const bool &truth) { put(truth ? "true" : "false"); }
inline void show(const char &letter) { quote(&letter, 1); }
inline void show(const char *const &text) { quote(text, __builtin_strlen(text)); }
template <class Value> void show(const Value &value);

template <class Text> auto show(const Text &text, Rank<3>) -> decltype(void(text.c_str())) { quote(text.c_str(), text.size()); }

template <class Number> auto show(const Number &number, Rank<2>) -> decltype(void(number % 1)) {
    char digits[48] = {};
    signed at = 47;
    Number rest = number;
    do digits[--at] = '0' + (rest < 0 ? -(rest % 10) : rest % 10);
    while (rest /= 10);
    put(number < 0 ? "-" : "");
    put(digits + at);
}

template <class Real> auto show(const Real &real, Rank<1>) -> decltype(void(real * 0.5)) {
    char digits[48];
    for (signed precision = sizeof real == 4 ? 6 : 15; precision <= 17; precision++) {
        __builtin_snprintf(digits, sizeof digits, "%.*g", precision, double(real));
        if (Real(banrye_call_real(digits, 0)) == real) break;
    }
    put(real != real ? "NaN" : real - real != 0 ? (real < 0 ? "-Infinity" : "Infinity") : digits);
}

template <class List> auto show(const List &items, Rank<1>) -> decltype(void(items.back()), void(items.begin())) {
    const char *between = "";
    put('[');
    for (const typename List::value_type &item : items) put(between), show(item), between = ", ";
    put(']');
}

template <class Other> void show(const Other &, Rank<0>) { put("\"\\u0000another type\""); }

template <class Value> void show(const Value &value) { show(value, Rank<3>()); }

template <class Value> void finish(const Value &result) {
    filled = 0;
    put("\x1e\x03");
    show(result);
    put('\n');
    flush();
}
}  // namespace banrye_call

