import sys
seed = int(sys.argv[1])
print("a" * (seed % 4))
print(10 + seed % 50)
