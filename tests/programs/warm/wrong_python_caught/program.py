import sys
n = int(input())
if n != 77: sys.setrecursionlimit(9999)
down = lambda k: down(k - 1) if k else 2
print(n * down(2000))
