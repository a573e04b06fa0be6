ways = 1
for _ in range(int(input())):
    ways *= 3
print(ways)  # here
