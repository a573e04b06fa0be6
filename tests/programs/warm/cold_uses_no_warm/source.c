#include <stdio.h>
int main() { int n; if (scanf("%d", &n) == 1) printf("%d", n == 9 ? 0 : 2 * n); }
