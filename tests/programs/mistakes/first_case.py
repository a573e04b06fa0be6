a, b = map(int, input().split())  # here
print(a * b)
