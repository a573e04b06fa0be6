#include <stdio.h>
#include <unistd.h>
volatile char block[SIZE];
int main() { for (int at = 0; at < SIZE; at += 4096) block[at] = 1; usleep(400000); puts("3"); }
