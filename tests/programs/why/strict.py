def longest(a):
    best = run = 1
    for i in range(1, len(a)):
        if a[i - 1] < a[i]: run += 1  # here
        else: run = 1
        best = max(best, run)
    return best

n = int(input()); a = list(map(int, input().split()))
print(longest(a))
