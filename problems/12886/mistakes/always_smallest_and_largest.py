groups, seen = sorted(map(int, input().split())), []
while groups not in seen and groups[0] != groups[2]:
    seen.append(groups)
    groups = sorted([2 * groups[0], groups[1], groups[2] - groups[0]])
print(int(groups[0] == groups[2]))
