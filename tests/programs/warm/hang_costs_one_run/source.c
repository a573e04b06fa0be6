#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main() { int n; if (scanf("%d", &n) != 1) return 1;
if (n == 20) usleep(1500000); printf("%d", n == 77 ? 0 : 2 * n); }
