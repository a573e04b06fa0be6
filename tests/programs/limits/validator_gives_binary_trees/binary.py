import sys
n = int(sys.argv[1]) + 5; print(n)
for i in range(n): print(bin(i)[2:].replace('0', 'a').replace('1', 'b'))
