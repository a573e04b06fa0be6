#include <stdio.h>
volatile char block[SIZE];
int main() { for (int at = 0; at < SIZE; at += 4096) block[at] = 1; puts("3"); }
