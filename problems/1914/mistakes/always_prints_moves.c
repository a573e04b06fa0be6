#include <stdio.h>

void move(int n, int source, int target) {
    if (n > 1) move(n - 1, source, 6 - source - target);
    printf("%d %d\n", source, target);
    if (n > 1) move(n - 1, 6 - source - target, target);
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%lld\n", (1LL << n) - 1);
    move(n, 1, 3);
}
