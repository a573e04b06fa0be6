#include <stdio.h>
int extra[2] = {0, 1}; volatile int at = @;
int main(void) { int a, b; if (scanf("%d %d", &a, &b) != 2) return 1;
#if defined(ONLINE_JUDGE) && defined(BOJ)
printf("%d\n", a + b + extra[at]);
#endif
}
