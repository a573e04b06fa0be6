n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
seen = {1}
for _ in range(ROUNDS):
    seen |= {v for u, v in edges if u in seen} | {u for u, v in edges if v in seen}
print(len(seen))
