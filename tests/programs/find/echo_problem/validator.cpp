#include <cstdio>
int main() { int n; return scanf("%d", &n) != 1 || n < 1 || n > 1000000; }
