input()
cards = sorted(input().split(), key=lambda card: card.ljust(20, card[-1]), reverse=True)
print("".join(cards).lstrip("0") or 0)
