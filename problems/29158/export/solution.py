def largest(number: int) -> int:
    cards: list[str] = []
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            cards.append(str(divisor))
            number //= divisor
    cards.append(str(number))
    return int("".join(sorted(cards, key=lambda card: card * 24, reverse=True)))


n = int(input())
m = max(base << shift for base in (1, 3) for shift in range(40) if base << shift < n)
print(largest(n) + largest(m))
