#include <stdio.h>
int table[10];
int main(void) {
    int at;
    scanf("%d", &at);
    volatile int ignored = table[10 + at / 100];
    printf("%d\n", at + 0 * ignored);
}
