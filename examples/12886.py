# A wrong answer to 12886, for `banrye why examples/12886.py`.
from collections import deque

a, b, c = map(int, input().split())
total = a + b + c
seen = [[False] * (total + 1)] * (total + 1)
queue = deque([(a, b)])
answer = 0
while queue:
    a, b = queue.popleft()
    c = total - a - b
    if a == b == c:
        answer = 1
    for x, y in ((a, b), (b, c), (a, c)):
        x, y = 2 * min(x, y), abs(x - y)
        if y > 0 and not seen[x][y]:
            seen[x][y] = True
            queue.append((x, y))
print(answer)
