total = 0  # here
for _ in range(int(input())):
    for x in input().split():
        total += int(x)
    print(total)
