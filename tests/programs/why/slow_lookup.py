n = int(input())
seen = list(range(n))
count = 0
for x in range(n):
    count += 1
    if -x - 1 in seen:  # here
        count = 0
print(count)
