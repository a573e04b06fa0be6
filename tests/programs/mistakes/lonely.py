n = int(input())
print("yes" if all(n % k for k in range(2, n)) else "no")
