input()
print(max(it for it in map(int, input().split()) if it % 2))
