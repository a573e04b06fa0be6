n = int(input())
rows = []
for i in range(n):
    rows.append([i] * n)  # here
    last = i
print(len(rows))
