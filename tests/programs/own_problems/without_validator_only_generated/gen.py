import random, sys
random.seed(sys.argv[1])
print(3)
print(*(random.choice([-70, 50]) for _ in range(3)))
