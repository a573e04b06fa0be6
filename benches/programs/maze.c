/* The fewest walls to break on the way across a maze, and the fewest steps with so many. */
#include <stdio.h>

enum { SIDE = 13, WALL = 1000, FAR = 1000000 };
static const int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
static char maze[SIDE][SIDE + 1];
static int cost[SIDE][SIDE], done[SIDE][SIDE];
static int n, m;

static void relax(int y, int x) {
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (ny >= 0 && ny < n && nx >= 0 && nx < m) {
            int next = cost[y][x] + 1;
            if (maze[ny][nx] == '#') next += WALL;
            if (next < cost[ny][nx]) cost[ny][nx] = next;
        }
    }
}

static int nearest(void) {
    int best = -1;
    for (int at = 0; at < n * m; at++) {
        if (done[at / m][at % m]) continue;
        if (best < 0 || cost[at / m][at % m] < cost[best / m][best % m]) best = at;
    }
    return best;
}

int main(void) {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int y = 0; y < n; y++) {
        if (scanf("%s", maze[y]) != 1) return 1;
        for (int x = 0; x < m; x++) {
            cost[y][x] = FAR;
        }
    }
    cost[0][0] = 0;
    for (int round = 0; round < n * m; round++) {
        int at = nearest();
        done[at / m][at % m] = 1;
        relax(at / m, at % m);
    }
    int total = cost[n - 1][m - 1];
    int walls = total / WALL;
    int steps = total % WALL;
    printf("%d %d\n", walls, steps);
    return 0;
}
