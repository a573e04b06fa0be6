input()
numbers = set(map(int, input().split()))
x = next(x for x in numbers if 3 * x not in numbers and (x % 2 or x // 2 not in numbers))
chain = [x]
while len(chain) < len(numbers):
    x = 2 * x if 2 * x in numbers else x // 3
    chain.append(x)
print(*chain)
