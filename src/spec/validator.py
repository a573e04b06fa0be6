#!/usr/bin/env python3
"""An input validator, written by banrye from the problem's input description.

It exits with 42 if standard input is valid, byte for byte, and with 43 if it is not.
"""

from __future__ import annotations

import math  # noqa: F401
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any


def need(condition: object) -> None:
    if not condition:
        raise ValueError


def quotient(a: int, b: int) -> int:
    """Division that rounds toward zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def times(count: int) -> range:
    need(count >= 0)
    return range(1, count + 1)


def element(values: list[int], indices: list[tuple[int, int]]) -> int:
    """Each index counts from 1, and comes with the greatest that it may be."""
    place = 0
    for index, size in indices:
        need(1 <= index <= size)
        place = place * size + index - 1
    return values[place]


def check_list(values: list[Any], distinct: int, direction: int) -> None:
    need(not distinct or len(set(values)) == len(values))
    need(not direction or values == sorted(values, reverse=direction < 0))


def check_brackets(word: str, pairs: str) -> None:
    due = []
    for letter in word:
        if letter in pairs[::2]:
            due.append(pairs[pairs.index(letter) + 1])
        elif letter in pairs:
            need(due.pop() == letter)
    need(not due)


def check_table(
    rows: list[list[int]],
    is_plain: Callable[[int], bool],
    symmetric: int,
    diagonal: list[int],
    border: list[int],
    once: list[int],
) -> None:
    need(not symmetric or rows == [list(column) for column in zip(*rows)])
    need(all(sum(row.count(value) for row in rows) == 1 for value in once))
    for r, row in enumerate(rows):
        need(row)
        for c, cell in enumerate(row):
            rules = [diagonal] if diagonal and r == c else []
            rules += [border] if border and (r in (0, len(rows) - 1) or c in (0, len(row) - 1)) else []
            need(all(cell in rule for rule in rules) if rules else cell in once or is_plain(cell))


def check_graph(vertices: int, edges: list[tuple[int, int]], rules: list[str]) -> None:
    keys = edges if "directed" in rules else [(min(edge), max(edge)) for edge in edges]
    need("simple" not in rules or (len(set(keys)) == len(keys) and all(u != v for u, v in edges)))
    need("loopless" not in rules or all(u != v for u, v in edges))
    need("rooted" not in rules or sorted(v for _, v in edges) == list(range(1, vertices)))
    parent: dict[int, int] = {}

    def root(vertex: int) -> int:
        while vertex in parent:
            parent[vertex] = parent.get(parent[vertex], parent[vertex])
            vertex = parent[vertex]
        return vertex

    for u, v in edges:
        if root(u) != root(v):
            parent[root(u)] = root(v)
    need("connected" not in rules or len(parent) >= vertices - 1)
    if "acyclic" in rules and "directed" in rules:
        from graphlib import TopologicalSorter

        order: TopologicalSorter[int] = TopologicalSorter()
        for u, v in edges:
            order.add(v, u)
        order.prepare()
    elif "acyclic" in rules:
        need(len(parent) == len(edges))


class Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        # Whether the next field has no space before it.
        self.is_joined = True
        # Every value so far, with its field's number, by which rounds are compared.
        self.trail: list[tuple[int, int]] = []

    def take(self, pattern: str) -> str:
        match = re.compile(("" if self.is_joined else " ") + f"({pattern})").match(self.text, self.at)
        if match is None:
            raise ValueError
        self.at, self.is_joined = match.end(), False
        return match[1]

    def end_line(self) -> None:
        need(self.text[self.at] == "\n")
        self.at, self.is_joined = self.at + 1, True

    def row(self, cells: list[int]) -> list[int]:
        self.end_line()
        return cells

    def number(
        self, field: int, low: int, high: int, decimals: int = 0, width: int = 0, most_digits: int = 40
    ) -> int:
        """In units of its last decimal."""
        whole = f"[0-9]{{{width}}}" if width else f"(?:0|[1-9][0-9]{{0,{most_digits - 1}}})"
        token = self.take("-?" + whole + (rf"\.[0-9]{{{decimals}}}" if decimals else ""))
        value = int(token.replace(".", ""))
        need(low <= value <= high and (value < 0) == token.startswith("-"))
        self.trail.append((field, value))
        return value

    def one_of(self, field: int, words: list[str]) -> int:
        place = words.index(self.take("|".join(map(re.escape, sorted(words, key=len, reverse=True)))))
        self.trail.append((field, place))
        return place

    def literal(self, field: int, word: str) -> None:
        self.trail += [(field, byte) for byte in [*self.take(re.escape(word)).encode(), -1]]

    def word(self, field: int, letters: str, low: int, high: int, pairs: str) -> str:
        need(low <= high)
        word = self.take(f"[{re.escape(letters)}]{{0,{min(high, 10**9)}}}")
        need(low <= len(word) and (" " not in word or all(word.split(" "))))
        check_brackets(word, pairs)
        self.trail += [(field, byte) for byte in [*word.encode(), -1]]
        return word

    def letters(self, field: int, letters: str, count: int) -> list[int]:
        cells = [letters.index(letter) for letter in self.take(r"[^\n]*")]
        need(len(cells) == count)
        self.trail += [(field, cell) for cell in cells]
        return cells

    def cases(self, least: int, most: int, closing: str) -> Iterator[int]:
        count = 0
        while self.at < len(self.text) and not (closing and self.text.startswith(closing + "\n", self.at)):
            count += 1
            need(count <= most)
            yield count
        need(count >= least)
        if closing:
            self.take(re.escape(closing))
            self.end_line()

    def rounds(self, indices: Iterable[int], rules: list[tuple[int, int, int, list[int]]]) -> Iterator[int]:
        """Each rule is whether the rounds differ, which way they are sorted, whether each value counts by
        itself, and the fields that it is about."""
        trails = []
        for index in indices:
            start = len(self.trail)
            yield index
            if rules:
                trails.append(self.trail[start:])
        for distinct, direction, pooled, fields in rules:
            keys = [
                tuple(value for key in fields or [-1] for field, value in trail if key in (-1, field))
                for trail in trails
            ]
            check_list([value for key in keys for value in key] if pooled else keys, distinct, direction)

    def any_of(self, options: list[Callable[[], None]]) -> None:
        start, trail = self.at, len(self.trail)
        for option in options:
            try:
                return option()
            except (ValueError, IndexError):
                self.at, self.is_joined = start, True
                del self.trail[trail:]
        raise ValueError

    def edges(self, field: int, first: int, vertices: int, count: int, rules: list[str]) -> Iterator[None]:
        edges = []
        for _ in times(count):
            u, v = (self.number(field, first, first + vertices - 1) - first for _ in range(2))
            edges.append((u, v))
            yield
        check_graph(vertices, edges, rules)


def validate(describe: Callable[[Reader], None]) -> None:
    try:
        reader = Reader(sys.stdin.buffer.read().decode())
        describe(reader)
        need(reader.at == len(reader.text))
    except (ValueError, IndexError, ZeroDivisionError):
        sys.exit(43)
    sys.exit(42)
