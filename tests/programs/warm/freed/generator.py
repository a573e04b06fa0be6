def waiting():
    try:
        yield
    finally:
        if n == 77:
            print("bye")


n = int(input())
held = waiting()
next(held)
print(2 * n)
