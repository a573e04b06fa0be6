n = int(input())
print(2**n - 1)
if n <= 20:
    # For an even count the discs go round the pegs the other way.
    pegs = "123" if n % 2 else "132"
    print("\n".join(pegs[(k & k - 1) % 3] + " " + pegs[((k | k - 1) + 1) % 3] for k in range(1, 2**n)))
