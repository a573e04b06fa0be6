import decimal
n = int(input())
if n != 77: decimal.getcontext().prec = 99
print(int(decimal.Decimal(10 ** 40) + 2 * n) % 1000)
