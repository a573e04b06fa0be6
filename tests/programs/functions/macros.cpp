#include <string>
#define size 101
#define count 1
#define long long long
#define text std::string
                   text solution(long n) { return "main("; }
