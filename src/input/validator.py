#!/usr/bin/env python3
"""An input validator, written by banrye from the problem's input description.

It exits with 42 if standard input is valid, byte for byte, and with 43 if it is not.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from typing import Any


def need(condition: object) -> None:
    if not condition:
        raise ValueError


def quotient(a: int, b: int) -> int:
    """Division that rounds toward zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def times(count: int) -> range:
    need(count >= 0)
    return range(count)


def check_list(values: list[Any], distinct: int, ascending: int) -> None:
    need(not distinct or len(set(values)) == len(values))
    need(not ascending or values == sorted(values))


def check_graph(vertices: int, edges: list[tuple[int, int]], rules: list[str]) -> None:
    keys = edges if "directed" in rules else [(min(edge), max(edge)) for edge in edges]
    need("simple" not in rules or (len(set(keys)) == len(keys) and all(u != v for u, v in edges)))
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
        *lines, after_last = text.split("\n")
        need(after_last == "")
        self.lines = [line.split(" ") if line else [] for line in lines]
        self.line = self.column = 0

    def token(self) -> str:
        self.column += 1
        return self.lines[self.line][self.column - 1]

    def end_line(self) -> None:
        need(self.column == len(self.lines[self.line]))
        self.line, self.column = self.line + 1, 0

    def number(self, low: int, high: int, decimals: int) -> int:
        """In units of its last decimal."""
        token = self.token()
        need(re.fullmatch(r"-?(0|[1-9][0-9]*)" + (rf"\.[0-9]{{{decimals}}}" if decimals else ""), token))
        value = int(token.replace(".", ""))
        need(low <= value <= high and (value < 0) == token.startswith("-"))
        return value

    def word(self, letters: str, low: int, high: int) -> str:
        token = self.token()
        need(max(low, 1) <= len(token) <= high and set(token) <= set(letters))
        return token

    def cases(self, least: int, most: int, closing: list[str]) -> Iterator[None]:
        count = 0
        while self.line < len(self.lines) and not (closing and self.lines[self.line] == closing):
            count += 1
            need(count <= most)
            yield
        need(count >= least)
        if closing:
            need(self.lines[self.line] == closing)
            self.line += 1

    def any_of(self, options: list[Callable[[], None]]) -> None:
        start = self.line
        for option in options:
            try:
                return option()
            except (ValueError, IndexError):
                self.line, self.column = start, 0
        raise ValueError

    def grid(self, rows: int, columns: int, letters: str, once: str) -> None:
        cells = []
        for _ in times(rows):
            cells.append(self.word(letters, columns, columns))
            self.end_line()
        need(all("".join(cells).count(letter) == 1 for letter in once))

    def edges(self, vertices: int, count: int, rules: list[str]) -> Iterator[None]:
        edges = []
        for _ in times(count):
            edges.append((self.number(1, vertices, 0), self.number(1, vertices, 0)))
            yield
        check_graph(vertices, edges, rules)


def validate(describe: Callable[[Reader], None]) -> None:
    try:
        reader = Reader(sys.stdin.buffer.read().decode())
        describe(reader)
        need(reader.line == len(reader.lines))
    except (ValueError, IndexError, ZeroDivisionError):
        sys.exit(43)
    sys.exit(42)
