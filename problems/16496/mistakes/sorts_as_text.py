input()
cards = sorted(input().split(), key=str, reverse=True)
print("".join(cards).lstrip("0") or 0)
