"""The fewest walls to break on the way across a maze, and the fewest steps with so many."""

import heapq

WALL = 1000
FAR = 1000000
MOVES = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def read() -> "list[str]":
    rows = []
    for _ in range(n):
        rows.append(input())
    return rows


def relax(y: int, x: int) -> None:
    for dy, dx in MOVES:
        ny = y + dy
        nx = x + dx
        if 0 <= ny < n and nx >= 0 and nx < m:
            after = cost[y][x] + 1
            if maze[ny][nx] == "#":
                after += WALL
            if after < cost[ny][nx]:
                cost[ny][nx] = after
                heapq.heappush(waiting, (after, ny, nx))


def search() -> int:
    cost[0][0] = 0
    waiting.append((0, 0, 0))
    while waiting:
        known, y, x = heapq.heappop(waiting)
        if known > cost[y][x]:
            continue
        relax(y, x)
    return cost[n - 1][m - 1]


n, m = map(int, input().split())
maze = read()
cost = [[FAR] * m for _ in range(n)]
waiting = []

total = search()
walls = total // WALL
steps = total % WALL
print(walls, steps)
