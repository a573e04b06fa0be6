def waiting():
    try:
        yield
    except* ValueError:
        pass
    finally:
        if n == 77:
            print("bye")


n = int(input())
held = waiting()
next(held)
print(2 * n)
