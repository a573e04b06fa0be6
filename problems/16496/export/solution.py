input()
cards = sorted(input().split(), key=lambda card: card * 20, reverse=True)
print("".join(cards).lstrip("0") or "0")
