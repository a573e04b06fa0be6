#include <stdio.h>
#include <string.h>

char seen[1001][1001][1001];
int queue[1 << 21][3], size;

void reach(int a, int b, int c) {
    if (a > 1000 || b > 1000 || c > 1000 || seen[a][b][c] == 1) return;
    seen[a][b][c] = 1;
    queue[size][0] = a, queue[size][1] = b, queue[size++][2] = c;
}

int main(void) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    memset(seen, -1, sizeof seen);
    reach(a, b, c);
    for (int head = 0; head < size; head++) {
        int *g = queue[head];
        if (g[0] == g[1] && g[1] == g[2]) return puts("1"), 0;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (g[i] < g[j]) reach(2 * g[i], g[j] - g[i], g[3 - i - j]);
    }
    puts("0");
}
