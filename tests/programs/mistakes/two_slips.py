n = int(input())
values = list(map(int, input().split()))
small = 0
large = 0
for value in values:
    if value < 3:
        small += 1
    if value > 7:
        large += 1
print(small, large)
