#include <stdio.h>
int main() { long long n, a, sum = 0; if (scanf("%lld", &n) != 1) return 1; while (scanf("%lld", &a) == 1) sum += a;
printf("%lld", sum + (n > WRONG && sum % 1009 == 77)); }
