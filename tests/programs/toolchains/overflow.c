#include <stdio.h>
int main() {
 volatile int n = 2147483647;
 printf("%d", n + 1);
}
