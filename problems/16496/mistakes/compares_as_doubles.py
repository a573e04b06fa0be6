from functools import cmp_to_key

input()
numbers = input().split()
numbers.sort(key=cmp_to_key(lambda a, b: float(b + a) - float(a + b)))
print("".join(numbers).lstrip("0") or "0")
