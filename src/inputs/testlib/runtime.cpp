// The reads of testlib.h. A validator that is linked with this checks its standard input.
//
// With BANRYE_SERVE set it serves banrye instead, with a new process for each request:
//   record: it checks the text in the shared memory, and notes each read there.
//   draw:   each read takes its value from a queue that banrye sends, and writes it down.
// session.rs is the other end, and has the layout of the shared memory.
// It keeps to what gcc 5 has on a 32-bit machine, as learners' copies of MinGW are often that old.
#include "testlib.h"

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <memory>
#include <unistd.h>
#if __cplusplus >= 201703L
#include <string_view>
using std::string_view;
#else
#include <experimental/string_view>
using std::experimental::string_view;
#endif
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <windows.h>
#undef RELATIVE
#else
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

using std::string;
typedef long long Long;
typedef unsigned long long Unsigned;

InStream inf;

namespace {

#ifdef _WIN32
const int WAKE = 0, REPLY = 1;
#else
const int WAKE = 3, REPLY = 4, MEMORY = 5;
#endif
const size_t AREA = 128 << 20;

struct Shared {
    Long code, messageLength, textLength, mostText;
    char message[AREA - 32];
    char text[AREA];
};

enum Code : Long { RECORD = 'r', DRAW = 'd', ASKS = '?', ACCEPTED = 'y', REJECTED = 'n', TOO_LARGE = '>', ENDLESS_RUN = 't' };
enum QueueFlag { RELATIVE = 1, ENDLESS = 2 };

// One call in the validator's source.
struct Site {
    int line;
    string name;
    std::unique_ptr<pattern> form;
    string queue;
    size_t used = 0;
    int flags = 0;

    Site(int line, const string &name) : line(line), name(name) {}
};

Shared *shared;
Long mode;
string wholeInput;
string_view input;
size_t place;
bool sawEnd, drewEnd;
int testCase;
std::vector<std::vector<std::unique_ptr<Site>>> sitesByLine;

#define FORMATTED(text, form) \
    va_list facts; \
    va_start(facts, form); \
    char bytes[1024]; \
    string text = vsnprintf(bytes, sizeof bytes, form, facts) < 0 ? "" : bytes; \
    va_end(facts)

Code codeOf(int exit) { return exit == 0 ? ACCEPTED : exit == TOO_LARGE ? TOO_LARGE : REJECTED; }

// Ends the request in hand. On Windows no parent is there to reply for it.
[[noreturn]] void leave(int exit) {
#ifdef _WIN32
    if (shared) shared->code = codeOf(exit), write(REPLY, "\1", 1);
#endif
    _Exit(exit);
}

[[noreturn]] void reject(const string &reason) {
    if (!shared) {
        string where = testCase ? " (test case " + std::to_string(testCase) + ")" : "";
        long line = 1 + std::count(input.begin(), input.begin() + place, '\n');
        fprintf(stderr, "FAIL %s%s (stdin, line %ld)\n", reason.c_str(), where.c_str(), line);
    }
    leave(3);
}

bool isBlank(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }
bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// Whether a name is this one but for its digits, which are as a rule an index.
bool isCalled(const Site &site, const string &name) {
    size_t at = 0;
    for (char letter : name) {
        if (!isDigit(letter) && (at == site.name.size() || site.name[at++] != letter)) return false;
    }
    return at == site.name.size();
}

Site &siteAt(int line, const string &name) {
    if (sitesByLine.size() <= size_t(line)) sitesByLine.resize(line + 1);
    for (auto &site : sitesByLine[line]) {
        if (isCalled(*site, name)) return *site;
    }
    sitesByLine[line].emplace_back(new Site(line, name));
    Site &site = *sitesByLine[line].back();
    site.name.erase(std::remove_if(site.name.begin(), site.name.end(), isDigit), site.name.end());
    return site;
}

// Adds a read to the message, in the form that trace.rs takes apart.
void describe(const Site &site, char kind, Long low, Long high, const string &form, string_view value) {
    string read = std::to_string(site.line) + ' ' + site.name + '\x1f' + kind + '\x1f' + std::to_string(low) + '\x1f' +
                  std::to_string(high) + '\x1f' + form + '\x1f' + string(value) + '\x1e';
    if (shared->messageLength + read.size() > sizeof shared->message) leave(TOO_LARGE);
    memcpy(shared->message + shared->messageLength, read.data(), read.size());
    shared->messageLength += read.size();
}

void reply(Code code) {
    shared->code = code;
    char byte = 1;
    if (write(REPLY, &byte, 1) != 1 || read(WAKE, &byte, 1) != 1) leave(3);
}

// Sees to it that the site's queue has a value left.
void refill(Site &site, char kind, Long low, Long high, const string &form) {
    if (site.used < site.queue.size()) return;
    site.used = 0;
    if (site.flags & ENDLESS) return;
    shared->messageLength = 0;
    describe(site, kind, low, high, form, "");
    reply(ASKS);
    if (shared->messageLength < 2) leave(3);
    site.flags = shared->message[0];
    site.queue.assign(shared->message + 1, shared->messageLength - 1);
}

void put(string_view text) {
    if (drewEnd) reject("Read past the end");
    if (shared->textLength + Long(text.size()) > shared->mostText) leave(TOO_LARGE);
    memcpy(shared->text + shared->textLength, text.data(), text.size());
    shared->textLength += text.size();
}

Long drawNumber(Site &site, char kind, Long low, Long high) {
    if (low > high) reject("Empty range");
    refill(site, kind, low, high, "");
    Long value;
    memcpy(&value, site.queue.data() + site.used, sizeof value);
    site.used += sizeof value;
    // A relative value is a share of the range, in units of 2^-32.
    if (site.flags & RELATIVE) {
        Unsigned span = Unsigned(high) - low;
        return Long(low + (span >> 32) * value + (((span & 0xffffffff) + 1) * value >> 32));
    }
    return std::min(std::max(value, low), high);
}

string_view nextText(bool toLineEnd) {
    if (place == input.size()) reject("Unexpected end of file");
    size_t start = place;
    while (place < input.size() && (toLineEnd ? input[place] != '\n' : !isBlank(input[place]))) place++;
    return input.substr(start, place - start);
}

string called(const string &name) { return name.empty() ? "" : " parameter [name=" + name + "] equals to"; }

template <class Number> Number parse(string_view token) {
    bool isNegative = token.size() > 1 && token[0] == '-' && std::is_signed<Number>::value;
    Unsigned size = 0, most = Unsigned(std::numeric_limits<Number>::max()) + isNegative;
    bool isNumber = !token.empty() && (token[isNegative] != '0' || token.size() == 1);
    for (char letter : token.substr(isNegative)) {
        isNumber &= isDigit(letter) && !__builtin_mul_overflow(size, 10, &size) && !__builtin_add_overflow(size, letter - '0', &size);
    }
    if (!isNumber || size > most) reject("Expected integer, but \"" + compress(string(token)) + "\" found");
    return Number(isNegative ? -size : size);
}

void putNumber(Long value) {
    char digits[24], *end = digits + sizeof digits, *first = end;
    Unsigned size = value < 0 ? -Unsigned(value) : value;
    do *--first = '0' + size % 10;
    while (size /= 10);
    if (value < 0) *--first = '-';
    put(string_view(first, end - first));
}

template <class Number> Number readNumber(char kind, Number low, Number high, const string &name, int line) {
    auto signedly = [](Number value) { return Long(std::min<Number>(value, LLONG_MAX)); };
    if (mode == DRAW) {
        Long value = drawNumber(siteAt(line, name), kind, signedly(low), signedly(high));
        putNumber(value);
        return value;
    }
    string_view token = nextText(false);
    Number value = parse<Number>(token);
    if (value < low || value > high) {
        reject("Integer" + called(name) + " " + string(token) + ", violates the range [" + vtos(low) + ", " + vtos(high) + "]");
    }
    if (mode == RECORD) describe(siteAt(line, name), kind, signedly(low), signedly(high), "", vtos(signedly(value)));
    return value;
}

// testlib drops a carriage return inside a line and keeps the letter after it, whatever that is. It refuses CRLF.
string withoutReturns(const string &line) {
    string kept;
    for (size_t at = 0; at < line.size(); at++) {
        if (line[at] == '\r' && ++at == line.size()) reject("Expected EOLN");
        kept += line[at];
    }
    return kept;
}

// A token or a line, without what ends it.
string readText(char kind, const string &form, const string &name, int line) {
    Site &site = siteAt(line, name);
    string text;
    if (mode == DRAW) {
        refill(site, kind, 0, 0, form);
        text = site.queue.c_str() + site.used;
        site.used += text.size() + 1;
        put(text);
    } else {
        text = string(nextText(kind == 'l'));
    }
    if (kind != 'l' && (text.empty() || std::any_of(text.begin(), text.end(), isBlank))) reject("Expected a token");
    if (kind == 'l' && text.find('\r') != string::npos) text = withoutReturns(text);
    if (!form.empty()) {
        if (!site.form || site.form->src() != form) site.form.reset(new pattern(form));
        if (!site.form->matches(text)) reject("Token" + called(name) + " \"" + compress(text) + "\", doesn't correspond to pattern \"" + form + "\"");
    }
    if (mode == RECORD) describe(site, kind, 0, 0, form, text);
    return text;
}

// The answer to a question about what comes next, which is drawn like a number.
bool ask(bool truth, int line) {
    if (mode == DRAW) return drawNumber(siteAt(line, "?"), 'e', 0, 1);
    if (mode == RECORD) describe(siteAt(line, "?"), 'e', 0, 1, "", truth ? "1" : "0");
    return truth;
}

template <class Read> auto readList(int count, bool spaced, Read read) {
    if (count < 0 || count > 10000000) reject("A list's length is out of range");
    std::vector<decltype(read())> values;
    values.reserve(count);
    for (int at = 0; at < count; at++) {
        if (spaced && at > 0) inf.readSpace();
        values.push_back(read());
    }
    return values;
}

double readDecimal(double low, double high, int leastDecimals, int mostDecimals, bool exact, const string &name, int line) {
    string text = readText('d', "", name, line);
    size_t first = text[0] == '-' || (text[0] == '+' && !exact), point = std::min(text.find('.'), text.size());
    int decimals = point == text.size() ? 0 : text.size() - point - 1;
    size_t digits = std::count_if(text.begin(), text.end(), isDigit);
    char *end;
    double value = strtod(text.c_str(), &end);
    bool isPlain = digits > 0 && first + digits + (point < text.size()) == text.size();
    // Only the strict reads refuse an exponent.
    bool isNumber = exact ? isPlain : !*end && text.find_first_not_of("0123456789.eE+-") == string::npos;
    bool isExact = point > first && point + 1 != text.size() && (text[first] != '0' || point == first + 1) && !(first && value == 0);
    if (!isNumber || (exact && !isExact) || decimals < leastDecimals || decimals > mostDecimals) {
        reject("Expected double, but \"" + compress(text) + "\" found");
    }
    if (value < low || value > high) reject("Double" + called(name) + " " + text + ", violates the range [" + vtos(low) + ", " + vtos(high) + "]");
    return value;
}

// Returns in a new process for each request.
void serve() {
    char byte;
#ifdef _WIN32
    HANDLE file = CreateFileA("exchange", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    shared = static_cast<Shared *>(MapViewOfFile(CreateFileMappingA(file, nullptr, PAGE_READWRITE, 0, 0, nullptr), FILE_MAP_WRITE, 0, 0, 0));
    if (!shared || read(WAKE, &byte, 1) != 1) _Exit(3);
    for (int crash : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) signal(crash, [](int) { leave(3); });
    mode = shared->code;
    shared->messageLength = 0;
#else
    shared = static_cast<Shared *>(mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, MEMORY, 0));
    if (shared == MAP_FAILED || read(WAKE, &byte, 1) != 1) _Exit(3);
    while (true) {
        mode = shared->code;
        itimerval patience = {{0, 0}, {time_t(shared->messageLength), 0}};
        shared->messageLength = 0;
        pid_t child = fork();
        if (child == 0) {
            setitimer(ITIMER_PROF, &patience, nullptr);
            break;
        }
        int status = -1;
        waitpid(child, &status, 0);
        reply(WIFEXITED(status) ? codeOf(WEXITSTATUS(status)) : WTERMSIG(status) == SIGPROF ? ENDLESS_RUN : REJECTED);
    }
#endif
    input = string_view(shared->text, shared->textLength);
}

// Splits at the bars that stand outside brackets.
std::vector<string> alternatives(const string &source) {
    std::vector<string> parts(1);
    int depth = 0;
    bool inSet = false;
    for (size_t at = 0; at < source.size(); at++) {
        char letter = source[at];
        if (letter == '\\' && at + 1 < source.size()) {
            parts.back() += source.substr(at++, 2);
            continue;
        }
        inSet = letter == '[' || (inSet && letter != ']');
        if (!inSet) depth += (letter == '(') - (letter == ')');
        if (letter == '|' && depth == 0 && !inSet) parts.emplace_back();
        else if (letter != ' ') parts.back() += letter;
    }
    return parts;
}

// Whether the first bracket is closed by the last letter.
bool isBracketed(const string &source) {
    if (source.empty() || source[0] != '(') return false;
    int depth = 0;
    for (size_t at = 0; at < source.size(); at++) {
        if (source[at] == '\\') at++;
        else if ((depth += (source[at] == '(') - (source[at] == ')')) == 0) return at + 1 == source.size();
    }
    return false;
}

} // namespace

pattern::pattern(string text) : source(text) {
    std::vector<string> parts = alternatives(text);
    text = parts[0];
    if (parts.size() > 1 || isBracketed(text)) {
        if (parts.size() == 1) parts[0] = text.substr(1, text.size() - 2);
        for (const string &part : parts) next.emplace_back(part);
        return;
    }
    if (text.empty()) return;

    size_t at = 0;
    auto letter = [&] { return static_cast<unsigned char>(text[at] == '\\' && at + 1 < text.size() ? text[(at += 2) - 1] : text[at++]); };
    if (text[0] == '[') {
        bool negated = text[++at] == '^';
        at += negated;
        while (at < text.size() && text[at] != ']') {
            int first = letter(), last = first;
            if (text[at] == '-' && at + 1 < text.size() && text[at + 1] != ']') at++, last = letter();
            for (int code = first; code <= last; code++) allowed[code] = true;
        }
        if (at++ == text.size()) reject("Illegal pattern \"" + source + "\"");
        for (bool &is : allowed) is ^= negated;
    } else {
        allowed[letter()] = true;
    }

    least = most = 1;
    if (text[at] == '{') {
        size_t end = text.find('}', at);
        int found = sscanf(text.c_str() + at, "{%zu,%zu", &least, &most);
        if (found < 1 || end == string::npos) reject("Illegal pattern \"" + source + "\"");
        if (found == 1) most = least;
        at = end + 1;
    } else if (text[at] == '?' || text[at] == '*' || text[at] == '+') {
        least = text[at] == '+';
        most = text[at++] == '?' ? 1 : SIZE_MAX;
    }
    if (at < text.size()) next.emplace_back(text.substr(at));
}

bool pattern::matchesFrom(const string &text, size_t at) const {
    size_t run = 0;
    while (run < most && at < text.size() && allowed[static_cast<unsigned char>(text[at])]) run++, at++;
    if (run < least) return false;
    if (next.empty()) return at == text.size();
    return std::any_of(next.begin(), next.end(), [&](const pattern &rest) { return rest.matchesFrom(text, at); });
}

void registerValidation(int, char **) {
    if (getenv("BANRYE_SERVE")) {
        serve();
    } else {
#ifdef _WIN32
        setmode(0, O_BINARY);
#endif
        char chunk[1 << 16];
        while (size_t length = fread(chunk, 1, sizeof chunk, stdin)) wholeInput.append(chunk, length);
        input = wholeInput;
    }
    atexit([] {
        if (!sawEnd) reject("Validator must end with readEof call");
        // Taking a large validator's sets apart would cost as much as filling them.
        if (shared) leave(0);
    });
}

void quit(TResult result, const string &message) {
    if (result != _ok) reject(message);
    exit(0);
}
void quitf(TResult result, const char *form, ...) {
    FORMATTED(message, form);
    quit(result, message);
}
void quitif(bool condition, TResult result, const char *form, ...) {
    if (!condition) return;
    FORMATTED(message, form);
    quit(result, message);
}
void ensuref(bool condition, const char *form, ...) {
    if (condition) return;
    FORMATTED(message, form);
    reject(message);
}
string format(const char *form, ...) {
    FORMATTED(text, form);
    return text;
}
void setTestCase(int number) { testCase = number; }
void unsetTestCase() { testCase = 0; }

string trim(const string &text) {
    size_t first = text.find_first_not_of(" \t\r\n");
    return first == string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}
string compress(const string &text) { return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 31); }
string upperCase(string text) {
    for (char &letter : text) letter = toupper(letter);
    return text;
}
string lowerCase(string text) {
    for (char &letter : text) letter = tolower(letter);
    return text;
}
std::vector<string> split(const string &text, const string &separators) {
    std::vector<string> parts(1);
    for (char letter : text) {
        if (separators.find(letter) == string::npos) parts.back() += letter;
        else parts.emplace_back();
    }
    return parts;
}
std::vector<string> tokenize(const string &text, const string &separators) {
    std::vector<string> parts = split(text, separators);
    parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
    return parts;
}
std::vector<string> split(const string &text, char separator) { return split(text, string(1, separator)); }
std::vector<string> tokenize(const string &text, char separator) { return tokenize(text, string(1, separator)); }

int InStream::readInt(Line line) { return readNumber<Long>('u', INT_MIN, INT_MAX, "", line.number); }
int InStream::readInt(int low, int high, Text name, int line) { return readNumber<Long>('n', low, high, name, line); }
Long InStream::readLong(Line line) { return readNumber<Long>('u', LLONG_MIN, LLONG_MAX, "", line.number); }
Long InStream::readLong(Long low, Long high, Text name, int line) { return readNumber('n', low, high, name, line); }
unsigned long long InStream::readUnsignedLong(unsigned long long low, unsigned long long high, Text name, int line) {
    return readNumber('n', low, high, name, line);
}
std::vector<int> InStream::readInts(int count, Line line) {
    return readList(count, true, [&] { return readInt(line); });
}
std::vector<int> InStream::readInts(int count, int low, int high, Text name, int, int line) {
    return readList(count, true, [&] { return readInt(low, high, name, line); });
}
std::vector<Long> InStream::readLongs(int count, Line line) {
    return readList(count, true, [&] { return readLong(line); });
}
std::vector<Long> InStream::readLongs(int count, Long low, Long high, Text name, int, int line) {
    return readList(count, true, [&] { return readLong(low, high, name, line); });
}

double InStream::readDouble(double low, double high, Text name, int line) { return readDecimal(low, high, 0, INT_MAX, false, name, line); }
double InStream::readStrictDouble(double low, double high, int leastDecimals, int mostDecimals, Text name, int line) {
    return readDecimal(low, high, leastDecimals, mostDecimals, true, name, line);
}

string InStream::readToken(Text form, Text name, int line) { return readText('w', form, name, line); }
string InStream::readLine(Text form, Text name, int line) {
    string text = readText('l', form, name, line);
    readEoln();
    return text;
}
InStream::Texts InStream::readTokens(int count, Text form, Text name, int, int line) {
    return readList(count, true, [&] { return readToken(form, name, line); });
}
InStream::Texts InStream::readLines(int count, Text form, Text name, int, int line) {
    return readList(count, false, [&] { return readLine(form, name, line); });
}

char InStream::readChar(Line line) {
    if (mode == DRAW) {
        char letter = drawNumber(siteAt(line.number, ""), 'c', 0, 255);
        put(string_view(&letter, 1));
        return letter;
    }
    if (place == input.size()) return char(255);
    if (mode == RECORD) describe(siteAt(line.number, ""), 'c', 0, 255, "", vtos(input[place] & 255));
    return input[place++];
}
char InStream::readChar(char wanted) {
    if (mode == DRAW) put(string_view(&wanted, 1));
    else if (place < input.size() && input[place] == wanted) place++;
    else reject(wanted == '\n' ? "Expected EOLN" : wanted == ' ' ? "Expected a space" : "Expected '" + string(1, wanted) + "'");
    return wanted;
}
void InStream::readEof() {
    if (mode != DRAW && place < input.size()) reject("Expected EOF");
    sawEnd = drewEnd = true;
}

bool InStream::eof(int line) {
    if (mode == DRAW) return drewEnd = drewEnd || ask(false, line);
    return ask(place == input.size(), line);
}
bool InStream::seekEof(int line) {
    // It passes over blanks, which may be all that parts one token from the next.
    if (mode == DRAW && !drewEnd && shared->textLength > 0 && !isBlank(shared->text[shared->textLength - 1])) put("\n");
    while (mode != DRAW && place < input.size() && isBlank(input[place])) place++;
    return eof(line);
}
bool InStream::eoln(int line) {
    bool ends = ask(place < input.size() && input[place] == '\n', line);
    if (ends) readEoln();
    return ends;
}
