import sys
n = int(sys.argv[1]) % 9 + 1; print(n)
for i in range(1, n + 1): print(*[i + 1 if i < n else -1, -1][::1 - 2 * (i % 2)])
