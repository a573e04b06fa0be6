def down(n): return down(n - 1) if n else 0
a, b = map(int, input().split())
print(down(250 * a if b == 1 else 0))
