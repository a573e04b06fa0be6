# </script><b>bold</b>
n = int(input()); tag = '<img src=x onerror=alert(1)>'
grid = [[0] * 3 for _ in range(2)]
for i in range(2):
    grid[i][1] = n
print(grid[1][1] + 1)
