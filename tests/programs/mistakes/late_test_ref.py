input()
total = 0
for value in map(int, input().split()):
    total += value + 1
    if value == 0 or total > 20:
        break
print(total)
