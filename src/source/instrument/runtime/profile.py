"""Charging time or memory to each point.

The argument is the milliseconds to run for, and the bytes to stop at if it is memory that is measured.
It runs in a namespace of its own.
"""

import atexit
import os
import sys
from time import perf_counter_ns

budget, most_bytes = map(int, sys.argv[1].split(","))
budget *= 1_000_000
# The last is for what comes before the first point.
counts, spent, seen = ([0] * 4097 for _ in range(3))
current, before, started = -1, 0, perf_counter_ns()

if sys.platform == "win32":
    import tracemalloc

    if most_bytes:
        tracemalloc.start()

    def peak_bytes() -> int:
        return tracemalloc.get_traced_memory()[1]
else:
    from resource import RUSAGE_SELF, getrusage

    def peak_bytes() -> int:
        return getrusage(RUSAGE_SELF).ru_maxrss << (0 if sys.platform == "darwin" else 10)


def charge() -> int:
    """Charges what has been used since the last probe, and gives the time."""
    global before
    elapsed = perf_counter_ns() - started
    reading = peak_bytes() if most_bytes else elapsed
    spent[current] += reading - before
    before = reading
    return elapsed


def report(finished: int) -> None:
    elapsed = charge()
    for point, count in enumerate(counts):
        if count:
            os.write(1, b"\x1e\x02p%d %d %d %d\x1f" % (point, count, spent[point], seen[point]))
    os.write(1, b"\x1e\x02e%d %d\x1f" % (elapsed, finished))
    os._exit(0)


def hit(point: int) -> None:
    global current
    elapsed = seen[point] = charge()
    current = point
    counts[point] += 1
    if counts[point] == 1:
        os.write(1, b"\x1e\x02h%d\x1f" % point)
    if elapsed > budget or 0 < most_bytes < before:
        report(0)


atexit.register(report, 1)
