#include <stdio.h>
int main() { int n; if (scanf("%d", &n) == 1) printf("%d", n * FACTOR); }
