import random, sys
random.seed(sys.argv[1])
n = random.randint(20, 30)
print(n)
print(*(random.randint(770, 780) for _ in range(n)))
