"""Runs a script on a thread with a large stack. Usage: launcher.py STACK_MB SCRIPT [ARGUMENT...]

On macOS the first thread's stack is fixed at 16 MB. And both there and on Windows, the ways in which
programs asked BOJ for more are errors, so here they do nothing.
"""

from __future__ import annotations

import os
import sys
import threading


def grant_every_limit() -> None:
    try:
        resource = __import__("resource")
    except ImportError:
        resource = sys.modules["resource"] = type(sys)("resource")
        vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, getrlimit=lambda _: (-1, -1))
    vars(resource).update(setrlimit=lambda *_: None)
    vars(threading).update(stack_size=lambda *_: 0)


def room(depth: int = 0) -> int:
    """How many calls deep its caller could go."""
    try:
        return room(depth + 1)
    except RecursionError:
        return depth


def hide_frames(ours: int) -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + ours)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - ours,
        setrecursionlimit=lambda limit: set_limit(limit + ours if limit + ours < 1 << 31 else limit),
    )


def main(full_room: int) -> None:
    threading.stack_size(int(sys.argv[1]) << 20)
    del sys.argv[:2]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    # This module is kept, as its functions are still in use.
    sys.modules["launcher"], module = sys.modules["__main__"], type(sys)("__main__")
    sys.modules["__main__"], module.__file__ = module, path
    ending: list[BaseException] = []

    def run() -> None:
        # The script's frame and `exec` itself each count as one more.
        hide_frames(full_room - room() + 2)
        try:
            exec(code, vars(module))
        except SystemExit as request:
            ending.append(request)
        except BaseException as error:
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error, error.__traceback__)
            ending.append(SystemExit(1))

    grant_every_limit()
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if ending:
        raise ending[0]


main(room())
