input()
numbers = list(map(int, input().split()))
print(max(numbers) if len(set(numbers)) == len(numbers) else 0)
