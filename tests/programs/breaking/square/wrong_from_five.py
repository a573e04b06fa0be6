import sys
side, *rows = sys.stdin.read().split()
print("".join(rows).count("1") + (int(side) >= 5))
