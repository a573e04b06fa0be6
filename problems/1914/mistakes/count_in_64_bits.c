#include <stdio.h>

void move(int n, int source, int target) {
    if (n > 1) move(n - 1, source, 6 - source - target);
    printf("%d %d\n", source, target);
    if (n > 1) move(n - 1, 6 - source - target, target);
}

int main(void) {
    int n;
    scanf("%d", &n);
    unsigned long long count = 0;
    for (int disc = 0; disc < n; disc++) count = 2 * count + 1;
    printf("%llu\n", count);
    if (n <= 20) move(n, 1, 3);
}
