"""The warm driver for Python. mod.rs gives the protocol.

In "same" mode each run executes the compiled program in fresh globals. That is sound only for a
program that can leave nothing behind, so one that imports anything but the modules below is
refused. In "fork" mode each run is a fork of an interpreter that has done the imports.

Neither ends as an interpreter does, so both refuse a program with code that runs when an object is freed.
"""

from __future__ import annotations

import ast
import builtins
import gc
import io
import mmap
import os
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from types import CodeType
    from typing import Any

    Result = tuple[int, bytes]
    Run = Callable[[list[str], bytes], Result]

if sys.platform == "win32":
    GO, DONE, EXCHANGE = os.dup(0), os.dup(1), os.open("exchange", os.O_RDWR | os.O_BINARY)
    os.dup2(os.open("dev/stdin", os.O_RDWR | os.O_BINARY), 0)
    os.dup2(os.open("dev/stdout", os.O_RDWR | os.O_BINARY), 1)
else:
    GO, DONE, EXCHANGE = 3, 4, 5
CLEAN, FAILED, UNSUPPORTED = 0, 1, 2
ENOUGH_RESULTS = 16 << 20

# Modules without state, or whose state is put back before each run.
STATELESS = {
    "__future__",
    "array",
    "bisect",
    "cmath",
    "collections",
    "copy",
    "fractions",
    "functools",
    "heapq",
    "io",
}
STATELESS |= {"itertools", "json", "math", "operator", "random", "re", "string", "typing"}
STREAMS = {"stdin", "stdout", "stderr"}
# Modules of which only these names are safe.
PARTLY_SAFE = {
    "sys": STREAMS | {"argv", "exit", "float_info", "maxsize", "version_info"},
    "os": {"read", "write", "fstat"},
}
PARTLY_SAFE["sys"] |= {"getrecursionlimit", "setrecursionlimit", "set_int_max_str_digits"}
# Names that reach round the checks above.
BACK_DOORS = {"__builtins__", "__dict__", "__globals__", "__import__", "__kwdefaults__"}
BACK_DOORS |= {"delattr", "exec", "getattr", "setattr", "vars"}
# Names that tell a real file from one in memory.
FILE_NAMES = {"close", "detach", "fileno", "io", "open", "os", "peek", "raw"}
# What catches the exception that ends a waiting generator.
CATCH_ALLS = {"BaseException", "GeneratorExit"}
# What a stream from `io` calls as it is freed.
STREAM_METHODS = {"close", "flush", "write"}
IS_CPYTHON = sys.implementation.name == "cpython"


class Survey:
    """What a program imports and names."""

    def __init__(self, tree: ast.AST) -> None:
        self.imports: set[str] = set()
        self.names: set[str] = set()
        self.safe = True
        self.sets_attributes = False
        nodes = list(ast.walk(tree))
        aliases: dict[str, str] = {}
        for node in nodes:
            if isinstance(node, ast.Import):
                self.imports.update(alias.name for alias in node.names)
                aliases.update((alias.asname or alias.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = node.module or ""
                taken = {alias.name for alias in node.names}
                self.imports.add(module)
                self.names |= taken
                self.safe &= taken <= PARTLY_SAFE.get(module, taken)
        vetted: set[ast.AST] = set()
        for node in nodes:
            if isinstance(node, ast.Attribute):
                module = aliases.get(node.value.id, "") if isinstance(node.value, ast.Name) else ""
                storing = not isinstance(node.ctx, ast.Load)
                self.names.add(node.attr)
                if module in PARTLY_SAFE:
                    vetted.add(node.value)
                    self.safe &= node.attr in (STREAMS if storing else PARTLY_SAFE[module])
                else:
                    self.sets_attributes |= storing
            elif isinstance(node, ast.Name):
                self.names.add(node.id)
                self.safe &= aliases.get(node.id) not in PARTLY_SAFE or node in vetted
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                self.names.add(node.name)
        roots = {name.partition(".")[0] for name in self.imports}
        self.safe &= roots <= STATELESS | set(PARTLY_SAFE) and not self.names & BACK_DOORS
        self.names |= roots
        self.recurses = may_recurse(nodes)
        self.has_finalizers = has_finalizers(nodes, self.names)


def has_finalizers(nodes: list[ast.AST], names: set[str]) -> bool:
    """Whether freeing an object may run the program's code, as freeing a generator that waits in a `try` does."""
    if names & {"__del__", "weakref"}:
        return True
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    if "io" in names and any(may_be_a_stream(node) for node in classes):
        return True
    has_own_contexts = bool(names & {"__aexit__", "__exit__", "contextlib"})

    def sees_the_end(node: ast.AST) -> bool:
        # Older Pythons have no class for the `try` of an `except*`.
        if hasattr(node, "handlers") and hasattr(node, "finalbody"):
            catches_all = any(handler.type is None for handler in node.handlers)
            return catches_all or bool(node.finalbody) or bool(names & CATCH_ALLS)
        return has_own_contexts and isinstance(node, (ast.With, ast.AsyncWith))

    inside = (part for node in nodes if sees_the_end(node) for part in ast.walk(node))
    return any(isinstance(part, (ast.Yield, ast.YieldFrom, ast.Await)) for part in inside)


def may_be_a_stream(definition: ast.ClassDef) -> bool:
    fields = (getattr(part, field, None) for part in ast.walk(definition) for field in ("attr", "id", "name"))
    return not STREAM_METHODS.isdisjoint(fields)


def may_recurse(nodes: list[ast.AST]) -> bool:
    """Whether some function can reach itself through the names that it mentions."""
    mentions: dict[str, set[str]] = {}
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            defined = [node.name]
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            defined = [getattr(target, "id", "") for target in node.targets]
        else:
            continue
        inside = ast.walk(node.value if isinstance(node, ast.Assign) else node)
        used = {getattr(part, "id", None) or getattr(part, "attr", "") for part in inside}
        for name in defined:
            mentions.setdefault(name, set()).update(used)
    while ends := [name for name, used in mentions.items() if not used & mentions.keys()]:
        for name in ends:
            del mentions[name]
    return bool(mentions)


def status_of(code: CodeType, scope: dict[str, Any]) -> int:
    try:
        # CPython specialises a plain call after a while, and it then uses less of the recursion limit.
        exec(*(code, scope))
    except SystemExit as request:
        asked = request.code
        return CLEAN if asked is None or (isinstance(asked, int) and asked == 0) else FAILED
    except BaseException:
        return FAILED
    return CLEAN


PROBE = """
def down(depth):
    try:
        return down(depth + 1)
    except RecursionError:
        return depth
room = down(0)
"""


def room(depth: int = 0) -> int:
    """How many calls deep its caller could go."""
    try:
        return room(depth + 1)
    except RecursionError:
        return depth


def hide_frames(cold_room: int, more: int) -> None:
    """Lets the program recurse as deep as it could cold, though the driver's frames lie under it.

    A run begins `more` frames deeper than this function stands.
    """
    scope: dict[str, Any] = {}
    status_of(compile(PROBE, "probe", "exec"), scope)
    ours = cold_room - scope["room"] + more
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + ours)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - ours,
        setrecursionlimit=lambda limit: set_limit(limit + ours if limit + ours < 1 << 31 else limit),
    )


def flushed(stream: Any) -> bool:
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except Exception:
        return False
    return True


def leaves_a_file(*streams: Any) -> bool:
    """Whether a file for writing, other than these streams', has outlived the program's names.

    It is in a cycle, and the order in which that is freed decides whether its last bytes are written.
    """
    known = [getattr(stream, "buffer", stream) for stream in streams]
    return IS_CPYTHON and any(type(it) is io.BufferedWriter and it not in known for it in gc.get_objects())


class Files:
    """Descriptors 0 and 1, which a program may close."""

    def __init__(self) -> None:
        self.input, self.output = os.dup(0), os.dup(1)

    def load(self, data: bytes) -> None:
        os.ftruncate(self.input, len(data))
        os.lseek(self.input, 0, 0)
        os.write(self.input, data)
        os.ftruncate(self.output, 0)
        for target, file in enumerate((self.input, self.output)):
            os.lseek(file, 0, 0)
            os.dup2(file, target)

    def written(self) -> bytes:
        length = os.lseek(self.output, 0, 2)
        os.lseek(self.output, 0, 0)
        return os.read(self.output, length)


def shared_namespaces(modules: set[str]) -> list[Mapping[str, Any]]:
    """Those of the modules, and of their classes and functions, that a program could alter."""
    spaces: list[Mapping[str, Any]] = []
    for name in modules - set(PARTLY_SAFE):
        space = vars(sys.modules[name])
        own = [value for value in space.values() if getattr(value, "__module__", name) == name]
        spaces += [space, *(vars(value) for value in own if hasattr(value, "__dict__"))]
    return spaces


def in_same_process(code: CodeType, survey: Survey) -> Run:
    files = Files() if survey.names & FILE_NAMES else None
    spaces = shared_namespaces(survey.imports) if survey.sets_attributes else []
    copies = [dict(space) for space in spaces]
    reseed = sys.modules["random"].seed if "random" in survey.imports else None
    depth = sys.getrecursionlimit()
    digits = getattr(sys, "get_int_max_str_digits", lambda: 0)()
    limits_digits = "set_int_max_str_digits" in survey.names and hasattr(sys, "set_int_max_str_digits")
    errors, uses_stderr = sys.stdin.errors, "stderr" in survey.names
    wrap, in_memory = io.TextIOWrapper, io.BytesIO
    # CPython frees cycles when they are many, however large: a nested recursive function would keep the
    # tables of a hundred runs. With the driver's objects frozen, collecting after each run is cheap.
    if IS_CPYTHON:
        gc.freeze()

    def run(argv: list[str], data: bytes) -> Result:
        if files:
            files.load(data)
            source: Any = open(0, "rb", closefd=False)
            sink: Any = open(1, "wb", closefd=False)
        else:
            source, sink = in_memory(data), in_memory()
        sys.stdin = wrap(source, "utf-8", errors, "\n")
        sys.stdout = stdout = wrap(sink, "utf-8", errors, "\n")
        if uses_stderr:
            sys.stderr = wrap(in_memory(), "utf-8", "backslashreplace", "\n")
        sys.argv = argv
        if reseed:
            reseed()
        scope = {"__name__": "__main__", "__builtins__": builtins, "__file__": argv[0], "__doc__": None}
        status = status_of(code, scope)
        sys.setrecursionlimit(depth)
        if limits_digits:
            sys.set_int_max_str_digits(digits)
        if not (flushed(sys.stdout) and flushed(stdout)):
            status = FAILED
        output = b"" if files or sink.closed else sink.getvalue()
        # Dropping the program's objects flushes the files that it left open.
        sys.stdin = sys.stdout = None
        scope.clear()
        if files and leaves_a_file(sink):
            status = FAILED
        if IS_CPYTHON:
            gc.collect()
        if spaces != copies:
            return UNSUPPORTED, b""
        return status, files.written() if files else output

    return run


def in_a_fork(code: CodeType, survey: Survey) -> Run:
    import atexit

    files = Files()
    getattr(gc, "freeze", gc.collect)()

    def child(argv: list[str]) -> int:
        for file in (GO, DONE, EXCHANGE):
            os.close(file)
        module = sys.modules["__main__"] = type(sys)("__main__")
        scope = vars(module)
        scope.update(__builtins__=builtins, __file__=argv[0])
        sys.argv = argv
        status = status_of(code, scope)
        # The interpreter's own order of leaving.
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sound = flushed(sys.stdout)
        for name in list(scope):
            scope[name] = None
        if survey.names & FILE_NAMES and leaves_a_file(sys.stdout, sys.stderr):
            return FAILED
        gc.collect()
        return status if sound and flushed(sys.__stdout__) else FAILED

    def run(argv: list[str], data: bytes) -> Result:
        files.load(data)
        process = os.fork()
        if process == 0:
            status = FAILED
            try:
                status = child(argv)
            finally:
                os._exit(status)
        return (FAILED, b"") if os.waitpid(process, 0)[1] else (CLEAN, files.written())

    return run


def serve(run: Run, path: str, by_argument: bool) -> None:
    exchange = mmap.mmap(EXCHANGE, 0)
    pair = struct.Struct("<II")
    read_pair, write_pair, pack = pair.unpack_from, pair.pack_into, pair.pack
    while os.write(DONE, b"\1") and os.read(GO, 1):
        (_, end), (count, most), at = read_pair(exchange, 0), read_pair(exchange, 8), 16
        for done in range(1, count + 1):
            argument_length, length = read_pair(exchange, at)
            start = at + 8 + argument_length
            argv = [path, exchange[at + 8 : start].decode()] if by_argument else [path]
            at = start + length
            status, output = run(argv, exchange[start:at])
            if status or len(output) > most:
                status, output = status or FAILED, b""
            write_pair(exchange, end, status, len(output))
            start, end = end + 8, end + 8 + len(output)
            exchange[start:end] = output
            exchange[:8] = pack(done, end)
            if status == UNSUPPORTED or end > ENOUGH_RESULTS:
                break


def main(cold_room: int) -> None:
    path, same = sys.argv[1], os.environ.pop("BANRYE_RUNNER") == "same"
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    code, survey = compile(tree, path, "exec", dont_inherit=True), Survey(tree)
    if survey.has_finalizers or (same and not survey.safe):
        return
    for name in sorted(survey.imports):
        try:
            __import__(name)
        except Exception:
            if same:
                return
    if IS_CPYTHON:
        hide_frames(cold_room, 1 if same else 2)
    elif same and survey.recurses:
        # PyPy counts bytes of stack, not frames, and code compiled in earlier runs would take fewer.
        __import__("pypyjit").set_param("off")
    serve(in_same_process(code, survey) if same else in_a_fork(code, survey), path, len(sys.argv) > 2)


main(room())
