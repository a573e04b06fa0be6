def threes(x):
    return 0 if x % 3 else 1 + threes(x // 3)


input()
print(*sorted(map(int, input().split()), key=threes, reverse=True))
