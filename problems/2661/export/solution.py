n = int(input())
stack = [""]
while True:
    digits = stack.pop()
    if any(digits.endswith(digits[-block:] * 2) for block in range(1, len(digits))):
        continue
    if len(digits) == n:
        break
    stack += [digits + digit for digit in "321"]
print(digits)
