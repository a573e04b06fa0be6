def primes(n):
    cards, d = [], 2
    while d * d <= n:
        if n % d:
            d += 1
        else:
            cards.append(str(d))
            n //= d
    return cards + [str(n)] if n > 1 else cards


def largest(n):
    cards = sorted(primes(n), key=int, reverse=True)
    return int("".join(cards) or 1)


n = int(input())
m = 1 << (n - 1).bit_length() - 1
if m > 1 and m // 2 * 3 < n:
    m = m // 2 * 3
print(largest(n) + largest(m))
