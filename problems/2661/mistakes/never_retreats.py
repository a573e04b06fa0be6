import re

digits = ""
for _ in range(int(input())):
    digits += next((d for d in "123" if not re.search(r"(.+)\1$", digits + d)), "")
print(digits)
