#include <cstdio>
volatile int table[9000][9000]; // here
int main() {
int n;
scanf("%d", &n);
for (int i = 0; i < n; i++)
for (int j = 0; j < n; j += 512)
table[i][j] = 1;
printf("%d\n", n);
}
