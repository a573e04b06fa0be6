print(int(sum(map(int, input().split())) % 3 == 0))
