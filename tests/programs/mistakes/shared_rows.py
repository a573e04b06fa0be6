n, m = map(int, input().split())
seats = [[0] * 3] * n  # here
for _ in range(m):
    row, column = map(int, input().split())
    seats[row][column] = 1
print(sum(map(sum, seats)))
