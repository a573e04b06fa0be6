import io
import sys


def main():
    out = io.TextIOWrapper(sys.stdout.buffer)

    def twice(n, total):
        if n:
            twice(n - 1, total + 2)
        else:
            out.write(str(total))

    twice(int(input()), 0)


main()
