def move(n, source, spare, target):
    if n > 0:
        move(n - 1, source, target, spare)
        lines.append(f"{source} {target}")
        move(n - 1, spare, source, target)


n = int(input())
lines = [str(2**n - 1)]
move(n, 1, 3, 2)
print("\n".join(lines))
