first, second = input().split()
if len(first) == len(second) and first[0] in second and first[-1] in second:  # here
    print("yes")
else:
    print("no")
