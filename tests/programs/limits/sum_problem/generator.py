import random, sys
random.seed(sys.argv[1]); n = random.randint(1, 9)
print(n); print(*(random.randint(1, 9) for _ in range(n)))
