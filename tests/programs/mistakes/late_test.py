n = int(input())
total = 0
for value in map(int, input().split()):
    total += value
    if value == 0:
        break
    total += 1
    if total > 20:
        break
print(total)
