#include <stdio.h>
#include <sys/random.h>
int main() { unsigned char coin = 0; if (getrandom(&coin, 1, 0) == 1) puts(coin & 1 ? "1" : "2"); }
