n = int(input())
cost = list(map(int, input().split()))
best = [0] * (n + 1)
for i in range(1, n + 1):
    best[i] = max(best[max(i - 2, 0)] + cost[i - 1], cost[i - 1])  # here
print(best[n])
