import re


def extend(digits):
    if re.search(r"(.+)\1$", digits):
        return None
    return digits if len(digits) == 80 else extend(digits + "1") or extend(digits + "2") or extend(digits + "3")


print(extend("")[: int(input())])
