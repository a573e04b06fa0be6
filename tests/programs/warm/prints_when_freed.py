"""Prints only when a cycle is freed, which a cold run does as it ends."""

import os


def twice(n, write=os.write):
    try:
        yield
    finally:
        write(1, b"%d" % (2 * n))


cycle = [twice(int(input()))]
next(cycle[0])
cycle.append(cycle)
