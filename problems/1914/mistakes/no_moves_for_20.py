from functools import cache


@cache
def moves(n, source, spare, target):
    if n == 0:
        return ""
    return moves(n - 1, source, target, spare) + f"{source} {target}\n" + moves(n - 1, spare, source, target)


n = int(input())
print(2**n - 1)
if n < 20:
    print(moves(n, 1, 2, 3), end="")
