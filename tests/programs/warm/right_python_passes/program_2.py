import sys
assert sys.getrecursionlimit() == 1000
sys.setrecursionlimit(5000)
print(2 * int(input()))
exit(0)
