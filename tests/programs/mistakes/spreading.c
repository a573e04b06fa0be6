#include <stdio.h>
int n, wet[6][6];
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &wet[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j + 1 < n; j++)
            if (wet[i][j])
                wet[i][j + 1] = 1; // here
    int count = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) count += wet[i][j];
    printf("%d\n", count);
}
