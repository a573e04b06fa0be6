import sys
def twice(n, seen=[]):
    seen.append(n)
    return sum(seen) * 2
sys.stdout.write(str(twice(int(sys.stdin.buffer.readline()))))
sys.exit()
