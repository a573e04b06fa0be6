#include <stdio.h>

int n, given[100], chain[100];

int has(long long value) {
    for (int i = 0; i < n; i++)
        if (given[i] == value) return 1;
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &given[i]);
    for (int i = 0; i < n; i++) {
        int length = 1, x = chain[0] = given[i];
        while (length < n && (has(2LL * x) || (x % 3 == 0 && has(x / 3))))
            chain[length++] = x = has(2LL * x) ? 2 * x : x / 3;
        if (length < n) continue;
        for (int k = 0; k < n; k++) printf("%d ", chain[k]);
        break;
    }
}
