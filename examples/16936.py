# A wrong answer to 16936, for `banrye why examples/16936.py`.
def threes(number):
    count = 0
    while number % 3 == 0:
        number //= 3
        count += 1
    return count


n = int(input())
numbers = list(map(int, input().split()))
order = []
for number in numbers:
    order.append([threes(number), number])
order.sort()
print(*[number for _, number in order])
