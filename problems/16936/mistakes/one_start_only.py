input()
x, *rest = map(int, input().split())
while x:
    print(x, end=" ")
    x = next((y for y in rest if y == 2 * x or 3 * y == x), 0)
