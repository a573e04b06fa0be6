// What a validator uses of testlib, declared for banrye's own runtime.cpp.
//
// The guard is testlib's, so that the real header is passed over if the source names it too.
// Each read takes the line that it is called from, which with its name tells it from the others.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

#include <sstream>
#include <string>
#include <vector>

#define BANRYE_LINE int line = __builtin_LINE()
#define BANRYE_NAME const std::string &name = std::string()

enum TResult { _ok = 0, _wa = 1, _pe = 2, _fail = 3 };

[[noreturn]] void quit(TResult result, const std::string &message);
[[noreturn]] void quitf(TResult result, const char *form, ...);
void quitif(bool condition, TResult result, const char *form, ...);
void ensuref(bool condition, const char *form, ...);
#define ensure(condition) ensuref(bool(condition), "Condition failed: \"%s\"", #condition)

void registerValidation(int argc = 0, char **argv = nullptr);
void setTestCase(int number);
void unsetTestCase();

std::string format(const char *form, ...);
std::string trim(const std::string &text);
std::string compress(const std::string &text);
std::string upperCase(std::string text);
std::string lowerCase(std::string text);
std::vector<std::string> split(const std::string &text, const std::string &separators);
std::vector<std::string> split(const std::string &text, char separator);
std::vector<std::string> tokenize(const std::string &text, const std::string &separators);
std::vector<std::string> tokenize(const std::string &text, char separator);

template <class Value> std::string vtos(const Value &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}
template <class Value> std::string toString(const Value &value) { return vtos(value); }

// A run of letters from one set, and then any one of the patterns that may follow it.
// As in testlib, a run takes all that it can and gives none back.
class pattern {
  public:
    pattern(std::string source);
    bool matches(const std::string &text) const { return matchesFrom(text, 0); }
    const std::string &src() const { return source; }

  private:
    bool matchesFrom(const std::string &text, size_t place) const;

    std::string source;
    bool allowed[256] = {};
    size_t least = 0, most = 0;
    std::vector<pattern> next;
};

struct InStream {
    typedef const std::string &Text;
    typedef std::vector<std::string> Texts;
    // Keeps a call's line from being taken for a bound.
    struct Line {
        int number;
        explicit Line(int line) : number(line) {}
    };

    int readInt(Line line = Line(__builtin_LINE()));
    int readInt(int low, int high, BANRYE_NAME, BANRYE_LINE);
    long long readLong(Line line = Line(__builtin_LINE()));
    long long readLong(long long low, long long high, BANRYE_NAME, BANRYE_LINE);
    unsigned long long readUnsignedLong(unsigned long long low = 0, unsigned long long high = -1ULL, BANRYE_NAME, BANRYE_LINE);
    std::vector<int> readInts(int count, Line line = Line(__builtin_LINE()));
    std::vector<int> readInts(int count, int low, int high, BANRYE_NAME, int base = 1, BANRYE_LINE);
    std::vector<long long> readLongs(int count, Line line = Line(__builtin_LINE()));
    std::vector<long long> readLongs(int count, long long low, long long high, BANRYE_NAME, int base = 1, BANRYE_LINE);

    double readDouble(double low = -1e308, double high = 1e308, BANRYE_NAME, BANRYE_LINE);
    double readReal(double low = -1e308, double high = 1e308, BANRYE_NAME, BANRYE_LINE) { return readDouble(low, high, name, line); }
    double readStrictDouble(double low, double high, int leastDecimals, int mostDecimals, BANRYE_NAME, BANRYE_LINE);
    double readStrictReal(double low, double high, int leastDecimals, int mostDecimals, BANRYE_NAME, BANRYE_LINE) {
        return readStrictDouble(low, high, leastDecimals, mostDecimals, name, line);
    }

    std::string readToken(Text form = std::string(), BANRYE_NAME, BANRYE_LINE);
    std::string readToken(const pattern &form, BANRYE_NAME, BANRYE_LINE) { return readToken(form.src(), name, line); }
    std::string readWord(Text form = std::string(), BANRYE_NAME, BANRYE_LINE) { return readToken(form, name, line); }
    std::string readWord(const pattern &form, BANRYE_NAME, BANRYE_LINE) { return readToken(form.src(), name, line); }
    Texts readTokens(int count, Text form = std::string(), BANRYE_NAME, int base = 1, BANRYE_LINE);
    Texts readWords(int count, Text form = std::string(), BANRYE_NAME, int base = 1, BANRYE_LINE) { return readTokens(count, form, name, base, line); }
    std::string readLine(Text form = std::string(), BANRYE_NAME, BANRYE_LINE);
    std::string readLine(const pattern &form, BANRYE_NAME, BANRYE_LINE) { return readLine(form.src(), name, line); }
    std::string readString(Text form = std::string(), BANRYE_NAME, BANRYE_LINE) { return readLine(form, name, line); }
    std::string readString(const pattern &form, BANRYE_NAME, BANRYE_LINE) { return readLine(form.src(), name, line); }
    Texts readLines(int count, Text form = std::string(), BANRYE_NAME, int base = 1, BANRYE_LINE);
    Texts readStrings(int count, Text form = std::string(), BANRYE_NAME, int base = 1, BANRYE_LINE) { return readLines(count, form, name, base, line); }

    char readChar(Line line = Line(__builtin_LINE()));
    char readChar(char wanted);
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof();

    bool eof(BANRYE_LINE);
    bool seekEof(BANRYE_LINE);
    bool eoln(BANRYE_LINE);

    template <class... Facts> void ensuref(bool condition, const char *form, Facts... facts) { ::ensuref(condition, form, facts...); }
    template <class... Facts> [[noreturn]] void quitf(TResult result, const char *form, Facts... facts) { ::quitf(result, form, facts...); }
};

extern InStream inf;

#endif
