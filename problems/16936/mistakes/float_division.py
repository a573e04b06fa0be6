n = int(input())
given = set(map(int, input().split()))
for start in given:
    chain = [start]
    for _ in range(n - 1):
        x = chain[-1]
        chain += [int(y) for y in (x * 2, x / 3 if x % 3 == 0 else 0) if y in given][:1]
    if len(chain) == n:
        print(*chain)
        break
