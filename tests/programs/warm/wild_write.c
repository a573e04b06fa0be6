#include <stdio.h>
long table[4];
int main(void) {
    int n;
    scanf("%d", &n);
    if (n == 77)
        for (volatile long *cell = table;; cell--) *cell = 1;
    printf("%d\n", 2 * n);
}
