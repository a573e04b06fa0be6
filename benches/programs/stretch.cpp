// The greatest sum of a stretch of numbers.
#include <algorithm>
#include <cstdio>

int main() {
    int n, number, here = 0, best = -1000;
    if (scanf("%d", &n) != 1) return 1;
    while (n-- && scanf("%d", &number) == 1) best = std::max(best, here = std::max(here, 0) + number);
    printf("%d\n", best);
}
