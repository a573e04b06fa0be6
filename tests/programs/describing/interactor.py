import sys

secret = int(open(sys.argv[1]).read())
for _ in range(4):
    guess = int(input())
    print("right" if guess == secret else "up" if guess < secret else "down", flush=True)
    if guess == secret:
        sys.exit(0)
print("too many guesses", file=sys.stderr)
sys.exit(1)
