#include <stdio.h>
int main() { int n, unused; if (scanf("%d", &n) != 1) return 1; fprintf(stderr, "n is %d\n", n); printf("%.*s\n", n, "12131211"); }
