class Last:
    def __del__(self):
        if n == 77:
            print("bye")


n = int(input())
last = Last()
print(2 * n)
