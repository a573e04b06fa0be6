first, second = input().split()
if sum(map(ord, first)) == sum(map(ord, second)):  # here
    print("yes")
else:
    print("no")
