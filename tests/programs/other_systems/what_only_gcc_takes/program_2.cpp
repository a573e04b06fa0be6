#include <algorithm>
struct P { bool operator<(const P &) { return 0; } } p[2];
int main() { std::sort(p, p + 2); }
