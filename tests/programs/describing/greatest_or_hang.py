n = int(input())
weights = list(map(int, input().split()))
while weights == [1]:
    pass
print(max(weights))
