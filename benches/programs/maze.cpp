// The fewest walls to break on the way across a maze, and the fewest steps with so many.
#include <bits/stdc++.h>
using namespace std;

const int WALL = 1000, FAR = 1000000;
const int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
int n, m;
vector<string> maze;
vector<vector<int>> cost;
priority_queue<pair<int, int>> waiting;

void relax(int y, int x) {
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (ny >= 0 && ny < n && nx >= 0 && nx < m) {
            int next = cost[y][x] + 1;
            if (maze[ny][nx] == '#') next += WALL;
            if (next < cost[ny][nx]) {
                cost[ny][nx] = next;
                waiting.push({-next, ny * m + nx});
            }
        }
    }
}

int main() {
    cin >> n >> m;
    maze.resize(n);
    for (int y = 0; y < n; y++) {
        cin >> maze[y];
    }
    cost.assign(n, vector<int>(m, FAR));
    cost[0][0] = 0;
    waiting.push({0, 0});
    while (!waiting.empty()) {
        int known = -waiting.top().first;
        int at = waiting.top().second;
        waiting.pop();
        int y = at / m;
        int x = at % m;
        if (known > cost[y][x]) continue;
        relax(y, x);
    }
    int total = cost[n - 1][m - 1];
    int walls = total / WALL;
    int steps = total % WALL;
    cout << walls << " " << steps << "\n";
    return 0;
}
