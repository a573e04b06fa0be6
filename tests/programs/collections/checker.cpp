#include <cstdio>
int main(int, char **argv) { int n, a, b; FILE *in = fopen(argv[1], "r"), *out = fopen(argv[2], "r");
if (fscanf(in, "%d", &n) != 1) return 3;
if (fscanf(out, "%d %d", &a, &b) != 2 || fgetc(out) != EOF) return fputs("wrong output format", stderr), 2;
return a + b == n ? 0 : (fputs("wrong answer: the sum differs", stderr), 1); }
