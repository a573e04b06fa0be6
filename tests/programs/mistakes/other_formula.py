n = int(input())
side = n + 1
cells = side * side + n  # here
print(cells)
