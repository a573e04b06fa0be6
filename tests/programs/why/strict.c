#include <stdio.h>
int a[100];
int longest(int n) {
    int best = 1, run = 1;
    for (int i = 1; i < n; i++) {
        if (a[i - 1] < a[i]) run++; // here
        else run = 1;
        if (run > best) best = run;
    }
    return best;
}
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    printf("%d\n", longest(n));
    return 0;
}
