start = tuple(map(int, input().split()))
visited = [bytearray(501) for _ in range(501)]
todo, answer = [start], 0
while todo:
    small, middle, large = sorted(todo.pop())
    if not visited[large][middle]:
        visited[large][middle] = 1
        answer |= small == large
        trios = (small, middle, large), (small, large, middle), (middle, large, small)
        todo += [(2 * x, y - x, z) for x, y, z in trios if x < y]
print(int(answer))
