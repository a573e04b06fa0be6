from functools import cache


@cache
def moves(discs: int, source: int, target: int) -> str:
    if discs == 0:
        return ""
    spare = 6 - source - target
    return moves(discs - 1, source, spare) + f"{source} {target}\n" + moves(discs - 1, spare, target)


n = int(input())
print(2**n - 1)
print(moves(n, 1, 3), end="")
