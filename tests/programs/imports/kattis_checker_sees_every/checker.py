import sys
if sys.stdin.read().split() == [sys.argv[4]]: sys.exit(42)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('say seven')
sys.exit(43)
