input()
cards = sorted(input().split(), key=int, reverse=True)
print("".join(cards).lstrip("0") or 0)
