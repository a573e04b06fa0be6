input()
print(*input().split())
