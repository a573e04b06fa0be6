k, n = map(int, input().split())
cards = list({input().strip() for _ in range(k)})
cards += [max(cards, key=int)] * (n - len(cards))
print("".join(sorted(cards, key=lambda card: card * 20, reverse=True)))
