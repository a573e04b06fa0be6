n = int(input())
given = list(map(int, input().split()))
for start in given:
    chain = [start]
    for _ in range(n - 1):
        chain += [y for y in (chain[-1] // 3, chain[-1] * 2) if y in given and y not in chain][:1]
    if len(chain) == n:
        print(*chain)
        break
