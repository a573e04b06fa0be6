n = int(input())
squares = [k * k for k in range(n + 1)]
print(squares)  # here
print(sum(squares))
