import sys
sys.setrecursionlimit(2000000)
down = lambda n: down(n - 1) if n else 3
print(down(1000000))
