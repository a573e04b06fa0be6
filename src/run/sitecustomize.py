"""Keeps installed packages from a program, as BOJ has the standard library alone. Python runs it at start-up."""

import sys

sys.path[:] = [
    folder
    for folder in sys.path
    if folder.startswith((sys.base_prefix, sys.base_exec_prefix)) and "-packages" not in folder
]
# An editable install is found by a hook, and not on the path.
sys.meta_path[:] = [
    finder for finder in sys.meta_path if finder.__module__.startswith(("_frozen", "importlib"))
]
