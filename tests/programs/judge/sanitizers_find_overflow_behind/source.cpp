#include <cstdio>
int main() { int a, b; if (scanf("%d %d", &a, &b) != 2) return 1;
int big = b * 2000000000;
printf("%d", big / 2000000000 + a); }
