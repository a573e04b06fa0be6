import sys
n, mine, _ = ([*map(int, open(path).read().split())] for path in sys.argv[1:])
if sum(mine) != n[0]: sys.exit('bad sum')
