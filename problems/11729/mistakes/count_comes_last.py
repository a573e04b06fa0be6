def move(n, source, spare, target):
    if n > 0:
        move(n - 1, source, target, spare)
        lines.append(f"{source} {target}")
        move(n - 1, spare, source, target)


n = int(input())
lines = []
move(n, 1, 2, 3)
print("\n".join(lines))
print(len(lines))
