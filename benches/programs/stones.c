#include <stdio.h>

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main(void) {
    int a, b, c;
    if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    int units = (a + b + c) / gcd(a, gcd(b, c));
    printf("%d\n", units / (units & -units) == 3);
}
