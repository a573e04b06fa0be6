// About half a second of processor time, in 100 MB.
#include <stdio.h>

volatile unsigned block[25 << 20];

int main(void) {
    unsigned state = 1;
    for (int pass = 0; pass < 11; pass++)
        for (int at = 0; at < 25 << 20; at++) block[at] = state = state * 1664525 + 1013904223;
    puts("1");
}
