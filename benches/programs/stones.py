from math import gcd

a, b, c = map(int, input().split())
units = (a + b + c) // gcd(a, gcd(b, c))
print(int(units // (units & -units) == 3))
