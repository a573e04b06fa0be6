input()
steps = list(map(int, input().split()))
ways = [0] * (len(steps) + 9)
for at in reversed(range(len(steps))):
    is_open = steps[at] == 1 + at % 3
    ways[at] = 1 + max(ways[at + 1], ways[at + 2]) if is_open else 0
print(ways[0])
