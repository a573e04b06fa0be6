n = int(input())
rows = [input().split() for _ in range(n)]
print(sum("1" in row[max(j - 1, 0) : j + 1] for row in rows for j in range(n)))
