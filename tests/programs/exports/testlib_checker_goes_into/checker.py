import sys
n, mine, _ = (open(path).read().split() for path in sys.argv[1:])
sys.exit(len(mine) != 2 or not all(map(str.isdigit, mine)) or sum(map(int, mine)) != int(n[0]))
