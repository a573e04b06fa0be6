/* Recording steps. trace.rs says what the argument is. */
enum { BANRYE_MOST_STEPS = 100000, BANRYE_ROW = 40, BANRYE_SIDE = 16, BANRYE_LETTERS = 80 };

static long long banrye_steps;
static long long banrye_hits[BANRYE_MOST_POINTS];
static int banrye_depth, banrye_length, banrye_is_skipping;
static char banrye_text[1 << 20];

static void banrye_put(const char *text) {
    while (*text && banrye_length < (int)sizeof banrye_text) banrye_text[banrye_length++] = *text++;
}

#define BANRYE_FORMAT(form, value) do { char digits[64]; __builtin_snprintf(digits, sizeof digits, form, value); banrye_put(digits); } while (0)

static void banrye_letter(char letter) {
    if (letter == '"' || letter == '\\') BANRYE_FORMAT("\\%c", letter);
    else if ((unsigned char)letter >= ' ') BANRYE_FORMAT("%c", letter);
    else BANRYE_FORMAT("\\\\%d", letter);
}

static void banrye_letters(const char *text, unsigned long most) {
    unsigned long at;
    for (at = 0; at < most && at < BANRYE_LETTERS && text[at]; at++) banrye_letter(text[at]);
    if (at < most && text[at]) banrye_put("\\u2026");
}

static int banrye_enter(void) { return ++banrye_depth; }
static void banrye_leave(int *frame) { banrye_depth = *frame - 1; }
#define BANRYE_FRAME __attribute__((cleanup(banrye_leave), unused)) banrye_frame banrye_own = banrye_enter();
typedef int banrye_frame;

static int banrye_end(const char *ending) {
    banrye_put(ending);
    banrye_write(1, banrye_text, banrye_length);
    return 0;
}

/* Begins a step's marker, and says whether its variables are wanted. If not, it ends the marker too. */
static int banrye_step(int point) {
    long long step;
    int at, is_capped = banrye_asked[6] && banrye_hits[point % BANRYE_MOST_POINTS]++ >= banrye_asked[6];
    if (is_capped && banrye_is_skipping) return 0;
    banrye_is_skipping = is_capped;
    step = banrye_steps++;
#ifdef BANRYE_STREAMS
    std::cout.flush();
#endif
    banrye_flush(0);
    if (step == BANRYE_MOST_STEPS) {
        banrye_mark('x', 0, 0, 0, 0, 0);
        banrye_exit(0);
    }
    banrye_length = 0;
    BANRYE_FORMAT("\x1e\x02s%d", point);
    BANRYE_FORMAT(" %d ", banrye_depth);
    for (at = 0; at < 6 && !is_capped; at += 2) {
        if (banrye_asked[at] <= step && step < banrye_asked[at + 1]) return banrye_put("[null"), 1;
    }
    return banrye_end("\x1f");
}

#ifdef __cplusplus
/* Each overload takes a rank, and the one with the highest that fits is chosen. */
template <int N> struct banrye_rank : banrye_rank<N - 1> {};
template <> struct banrye_rank<0> {};
template <class T> void banrye_word(const T &value);
template <class T> void banrye_value(const T &value, int depth);

template <class Adaptor> const typename Adaptor::container_type &banrye_inside(const Adaptor &adaptor) {
    struct Opened : Adaptor { using Adaptor::c; };
    return adaptor.*&Opened::c;
}

inline void banrye_plain(bool value) { banrye_put(value ? "true" : "false"); }
inline void banrye_plain(char value) { banrye_letter(value); }
inline void banrye_plain(float value) { BANRYE_FORMAT("%.7g", value); }
inline void banrye_plain(double value) { BANRYE_FORMAT("%.15g", value); }
inline void banrye_plain(long double value) { BANRYE_FORMAT("%.18Lg", value); }
template <class T> void banrye_plain(T value) {
    if (value < T(0)) BANRYE_FORMAT("%lld", (long long)value);
    else BANRYE_FORMAT("%llu", (unsigned long long)value);
}

/* A tuple's `get` is found by its argument, once some template has that name. */
namespace banrye_tuples {
template <unsigned> void get();
template <unsigned N> struct part {
    template <class T> static auto put(const T &value) -> decltype(void(get<0>(value))) {
        part<N - 1>::put(value), banrye_put(N > 1 ? ", " : ""), banrye_word(get<N - 1>(value));
    }
};
template <> struct part<0> { template <class T> static void put(const T &) {} };
}
template <template <class...> class Tuple, class A, class... B>
auto banrye_tuple(const Tuple<A, B...> &value) -> decltype(banrye_tuples::part<1>::put(value)) { banrye_tuples::part<1 + sizeof...(B)>::put(value); }

/* trace.rs gives each of the program's own structs this method. */
template <class T> auto banrye_word(const T &value, banrye_rank<6>) -> decltype(value.banrye_fields()) { value.banrye_fields(); }
template <class T> auto banrye_word(const T &value, banrye_rank<5>) -> decltype(banrye_tuple(value)) { banrye_put("("), banrye_tuple(value), banrye_put(")"); }
template <class T> auto banrye_word(const T &value, banrye_rank<4>) -> decltype(void(value.c_str())) { banrye_letters(value.c_str(), value.size()); }
template <class T> auto banrye_word(const T &value, banrye_rank<2>) -> decltype(void(value.begin())) {
    int count = 0;
    banrye_put("[");
    for (auto at = value.begin(); at != value.end() && count < 6; ++at) banrye_put(count++ ? ", " : ""), banrye_word(*at);
    banrye_put(count < 6 ? "]" : " \\u2026]");
}
template <class T, char = sizeof(char[__is_class(T) || __is_union(T) ? -1 : 1])>
auto banrye_word(const T &value, banrye_rank<1>) -> decltype(void(value * value)) { banrye_plain(value); }
template <class T> void banrye_word(const T &, banrye_rank<0>) { banrye_put("?"); }
template <class T> void banrye_word(const T &value) { banrye_word(value, banrye_rank<6>()); }

template <class At> void banrye_list(At at, At end, int depth, int most) {
    int count = 0;
    banrye_put("[");
    for (; at != end && count < most; ++at) banrye_put(count++ ? "," : ""), banrye_value(*at, depth + 1);
    banrye_put(at == end ? "]" : ",\"\\u2026\"]");
}
template <class T> void banrye_value(const T &value, int, banrye_rank<0>) { banrye_put("\""), banrye_word(value), banrye_put("\""); }
template <class T> auto banrye_value(const T &value, int depth, banrye_rank<1>) -> decltype(void(value.begin())) {
    if (depth < 2) banrye_list(value.begin(), value.end(), depth, depth ? BANRYE_SIDE : BANRYE_ROW);
    else banrye_value(value, depth, banrye_rank<0>());
}
template <class T> auto banrye_value(const T &value, int depth, banrye_rank<2>) -> decltype(void(banrye_inside(value))) { banrye_value(banrye_inside(value), depth); }
template <class T> auto banrye_value(const T &value, int depth, banrye_rank<3>) -> decltype(void(value.c_str())) { banrye_value(value, depth, banrye_rank<0>()); }
template <class T> auto banrye_value(const T &value, int depth, banrye_rank<4>) -> decltype(void(value.at(value.begin()->first)), void(sizeof(typename T::mapped_type))) {
    int count = 0;
    if (depth) return banrye_value(value, depth, banrye_rank<0>());
    banrye_put("{");
    for (auto at = value.begin(); at != value.end() && count < BANRYE_ROW; ++at) {
        banrye_put(count++ ? ",\"" : "\""), banrye_word(at->first), banrye_put("\":\""), banrye_word(at->second), banrye_put("\"");
    }
    banrye_put(value.size() > BANRYE_ROW ? ",\"\\u2026\":\"\\u2026\"}" : "}");
}
template <class T> void banrye_value(const T &value, int depth) { banrye_value(value, depth, banrye_rank<4>()); }

template <class T> void banrye_row(const T *first, unsigned long length, int depth) { banrye_list(first, first + length, depth, depth ? BANRYE_SIDE : BANRYE_ROW); }
template <class T> void banrye_table(const T *first, unsigned long rows, unsigned long columns) {
    banrye_put("[");
    for (unsigned long row = 0; row < rows && row < BANRYE_SIDE; row++) banrye_put(row ? "," : ""), banrye_row(first + row * columns, columns, 1);
    banrye_put(rows > BANRYE_SIDE ? ",\"\\u2026\"]" : "]");
}
#define BANRYE_0(name) banrye_put(","), banrye_value(name, 0)
#define BANRYE_1(name) banrye_put(","), banrye_row(&name[0], sizeof name / sizeof name[0], 0)
#define BANRYE_2(name) banrye_put(","), banrye_table(&name[0][0], sizeof name / sizeof name[0], sizeof name[0] / sizeof name[0][0])
#else
static void banrye_cell(const char *at, char kind, unsigned long size) {
    banrye_put("\"");
    if (kind == 'c') banrye_letter(*at);
    else if (kind == 'f' && size == sizeof(float)) BANRYE_FORMAT("%.7g", *(const float *)at);
    else if (kind == 'f') BANRYE_FORMAT("%.15Lg", size == sizeof(double) ? *(const double *)at : *(const long double *)at);
    else if (kind == 'u') BANRYE_FORMAT("%llu", size == 1 ? *(const unsigned char *)at : size == 2 ? *(const unsigned short *)at : size == 4 ? *(const unsigned *)at : *(const unsigned long long *)at);
    else if (kind == 'i') BANRYE_FORMAT("%lld", size == 2 ? *(const short *)at : size == 4 ? *(const int *)at : *(const long long *)at);
    else banrye_put("?");
    banrye_put("\"");
}

static void banrye_row(const char *first, char kind, unsigned long size, unsigned long length, unsigned long most) {
    unsigned long at;
    banrye_put("[");
    for (at = 0; at < length && at < most; at++) banrye_put(at ? "," : ""), banrye_cell(first + at * size, kind, size);
    banrye_put(at < length ? ",\"\\u2026\"]" : "]");
}

static void banrye_table(const char *first, char kind, unsigned long size, unsigned long rows, unsigned long columns) {
    unsigned long row;
    banrye_put("[");
    for (row = 0; row < rows && row < BANRYE_SIDE; row++) banrye_put(row ? "," : ""), banrye_row(first + row * columns * size, kind, size, columns, BANRYE_SIDE);
    banrye_put(row < rows ? ",\"\\u2026\"]" : "]");
}

static const char *banrye_bytes(const volatile void *at) { return (const char *)at; }
static char banrye_kind(char kind) { return kind; }
/* The types go by other names, as a program may define `int` away. */
typedef char banrye_c;
typedef short banrye_s;
typedef int banrye_i;
typedef long banrye_l;
typedef long long banrye_ll;
typedef unsigned banrye_u;
typedef unsigned long long banrye_ull;
typedef float banrye_f;
typedef double banrye_d;
#define BANRYE_CELL(cell) banrye_bytes(&cell), banrye_kind(_Generic(cell, banrye_c: 'c', banrye_s: 'i', banrye_i: 'i', banrye_l: 'i', banrye_ll: 'i', \
    _Bool: 'u', unsigned char: 'u', unsigned short: 'u', banrye_u: 'u', unsigned long: 'u', banrye_ull: 'u', banrye_f: 'f', banrye_d: 'f', long double: 'f', default: '?')), sizeof cell
#define BANRYE_0(name) banrye_put(","), banrye_cell(BANRYE_CELL(name))
#define BANRYE_1(name) banrye_put(","), banrye_row(BANRYE_CELL(name[0]), sizeof name / sizeof name[0], BANRYE_ROW)
#define BANRYE_2(name) banrye_put(","), banrye_table(BANRYE_CELL(name[0][0]), sizeof name / sizeof name[0], sizeof name[0] / sizeof name[0][0])
#endif
