"""Recording steps.

trace.rs says what the argument is. It runs in a namespace of its own.
"""

from __future__ import annotations

import json
import os
import sys
from collections import deque
from itertools import islice

MOST_STEPS, ROW, SIDE, LETTERS = 100_000, 40, 16, 80
# The probes need a few frames of their own, on top of the program's deepest.
sys.setrecursionlimit(sys.getrecursionlimit() + 12)

*ends, cap = [int(end) for end in sys.argv[1].split(",")]
stretches = [range(start, end) for start, end in zip(ends[::2], ends[1::2])]
depths = {id(sys._getframe(1)): 0}
steps = 0
hits: dict[int, int] = {}
is_showing = is_skipping = False


def word(value: object) -> str | None:
    if isinstance(value, int) and value.bit_length() > 4 * LETTERS:
        return f"≈2^{value.bit_length()}"
    if isinstance(value, (list, tuple, set, deque, dict)) and len(value) > SIDE:
        return f"{list(islice(value, 4))}"[: LETTERS - 3].rstrip("]") + " …]"
    if callable(value) or hasattr(value, "__next__"):
        return None
    try:
        text = repr(vars(value) if hasattr(value, "__dict__") else value)
    except (AttributeError, RecursionError, TypeError):
        return None
    return text if len(text) <= LETTERS else text[:LETTERS] + "…"


def shown(value: object, depth: int = 0) -> object:
    if depth == 2 or not isinstance(value, (list, set, deque, dict, bytearray)):
        return word(value)
    most = SIDE if depth else ROW
    if isinstance(value, dict):
        items = {str(word(key)): word(item) for key, item in islice(value.items(), most)}
        if len(value) > most:
            items["…"] = "…"
        return [f"{key}: {item}" for key, item in items.items()] if depth else items
    cells = [shown(item, depth + 1) for item in islice(value, most)]
    return cells + ["…"] * (len(value) > most)


def step(point: int, names: str, enters: bool = False) -> None:
    global steps, is_showing, is_skipping
    # Showing a value may call the program's own `__repr__`.
    if is_showing:
        return
    frame = caller = sys._getframe(1)
    if enters:
        while caller.f_back and id(caller := caller.f_back) not in depths:
            pass
        depths[id(frame)] = depths.get(id(caller), 0) + 1
    hits[point] = hits.get(point, 0) + 1
    was_skipping, is_skipping = is_skipping, 0 < cap < hits[point]
    if was_skipping and is_skipping:
        return
    if not sys.stdout.closed:
        sys.stdout.flush()
    if steps == MOST_STEPS:
        os.write(1, b"\x1e\x02x\x1f")
        os._exit(0)
    values = ""
    if not is_skipping and any(steps in stretch for stretch in stretches):
        is_showing = True
        own = frame.f_code.co_varnames
        known = {name: value for name, value in frame.f_globals.items() if name not in own}
        known.update(frame.f_locals)
        values = json.dumps(
            [None] + [shown(known[name]) if name in known else None for name in names.split()]
        )
    is_showing = False
    steps += 1
    os.write(1, f"\x1e\x02s{point} {depths.get(id(frame), 0)} {values}\x1f".encode())
