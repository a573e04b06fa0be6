k, n = map(int, input().split())
cards = [input().strip() for _ in range(k)]
cards += [max(cards, key=int)] * (n - k)
print("".join(sorted(cards, key=str, reverse=True)))
