import sys

numbers = open(sys.argv[1]).read().split()[1:]
assert int(open(sys.argv[2]).read()) == max(map(int, numbers)), "not the greatest"
