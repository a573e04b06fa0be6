#include <stdio.h>
int main(void) {
volatile int n, steps = 0;
scanf("%d", &n);
while (n != 0) { // here
n = (n + 98) % 100;
steps++;
}
printf("%d\n", steps);
}
