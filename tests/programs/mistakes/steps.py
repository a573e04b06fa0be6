def twice(x):
    return 2 * x


found = []
for i in range(2):
    found.append(twice(i + 3))
print(0)
