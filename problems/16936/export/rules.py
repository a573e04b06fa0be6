#!/usr/bin/env python3
"""A Kattis input validator: the numbers must form a chain."""

import sys

numbers = [int(token) for token in sys.stdin.read().split()[1:]]
present = set(numbers)
links = sum(2 * x in present or (x % 3 == 0 and x // 3 in present) for x in present)
starts = sum(3 * x not in present and (x % 2 == 1 or x // 2 not in present) for x in present)
sys.exit(42 if len(present) == len(numbers) == links + 1 and starts == 1 else 43)
