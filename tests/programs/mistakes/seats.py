n, m = map(int, input().split())
print(len({input() for _ in range(m)}))
