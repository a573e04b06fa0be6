#include <algorithm>
struct P {} p[2];
bool operator<(P &, P &) { return 0; }
int main() { std::sort(p, p + 2); }
