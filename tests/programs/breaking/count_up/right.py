print("\n".join(map(str, range(int(input())))))
