"""Uses a built banrye as a learner would, on whatever system runs it.

Usage: check.py [wine] BANRYE [CHECK...]. It needs Python, Node, a JDK and gcc for that system.
"""

import json
import os
import select
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

UNDER_WINE = sys.argv[1] == "wine"
WINDOWS = UNDER_WINE or sys.platform == "win32"
BANRYE = [*sys.argv[1 : 1 + UNDER_WINE], str(Path(sys.argv[1 + UNDER_WINE]).resolve())]
CHECKS = {}

SUM = "print(sum(map(int, input().split())))\n"
JAVA = "import java.util.*;\npublic class Main { public static void main(String[] x) {\n%s\n} }\n"
JAVA_READS = "Scanner s = new Scanner(System.in); int a = s.nextInt(), b = s.nextInt();\n"
NODE_READS = (
    'const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";\n'
    'const [a, b] = require("fs").readFileSync(file, "utf8").split(" ").map(Number);\n'
)
C = '#include <stdio.h>\n%s\nint main() { int a, b; scanf("%%d %%d", &a, &b);\n%s }\n'
SEARCH = ["--ref", "ref.py", "--spec", "A:1..99 B:1..99"]


def check(function):
    CHECKS[function.__name__] = function


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def run(*words, given=""):
    return subprocess.run(
        [*BANRYE, *words], input=given, capture_output=True, encoding="utf-8", timeout=600, check=False
    )


def report(*words):
    done = run(*words, "--json", "--lang", "en")
    assert done.stdout.startswith("{") and done.returncode < 2, done
    return json.loads(done.stdout)


def problem(name, answer, megabytes=256):
    write(f"{name}/problem.toml", f"format = 1\ntime_limit = 5\nmemory_limit = {megabytes}\n")
    write(f"{name}/tests/1.in", "1 2\r\n")
    write(f"{name}/tests/1.out", answer)
    return f".\\{name}" if WINDOWS else f"./{name}"


def expect(verdict, name, source, answer="3\n", kind=None):
    judged = report("judge", problem("합", answer), write(name, source))
    assert judged.get("verdict") == verdict, (source, judged)
    assert kind is None or judged["failure"]["kind"] == kind, judged
    return judged


def programs_alive():
    listing = ["tasklist"] if sys.platform == "win32" else ["ps", "-A", "-ww", "-o", "args"]
    lines = subprocess.check_output(listing, errors="replace").splitlines()
    return [line for line in lines if "Main.exe" in line or "builds" in line and "banrye" in line]


def eventually(happened):
    deadline = time.time() + 120
    while not happened():
        assert time.time() < deadline, programs_alive()
        time.sleep(0.1)


@check
def doctor():
    found = report("doctor")
    present = {language["name"] for language in found["languages"] if language["found"]}
    assert {"c", "c++17", "java", "javascript", "python"} <= present, found
    assert found["protections"]["limits"], found
    assert not WINDOWS or not found["protections"]["files"] and "apt" not in str(found["languages"])


@check
def solving():
    assert run("solve", "2661", given="7\r\n").stdout == "1213121\n"
    assert "좋은수열" in run("list", "--lang", "ko").stdout.replace(" ", "")


@check
def verdicts():
    expect("AC", "내 코드/a.c", C % ("", 'printf("%d\\n", a + b);'))
    if WINDOWS:
        write("[1] 답.py", SUM)
        assert report("judge", "./합", "[1]*.py")["verdict"] == "AC"
    expect("WA", "a.py", "print(4)")
    expect("TLE", "a.c", C % ("", "for (;;);"))
    expect("MLE", "a.py", "kept = [b'1' * 10**7 for _ in range(90)]\nprint(3)")
    expect("OLE", "a.py", "while True: print('3' * 999)")
    expect("CE", "a.c", "int main() { return x; }")
    expect("RE", "a.py", "print([][0])", kind="IndexError")
    expect("RE", "a.c", C % ("", "*(volatile int *)(long long)(a - 1) = b;"), kind="Segfault")


@check
def programs_written_for_boj():
    expect("AC", "a.js", NODE_READS + "console.log('합', a + b);", "합 3\n")
    expect("AC", "a.py", "print('합', sum(map(int, open('/dev/stdin').read().split())))", "합 3\n")
    expect("AC", "a.java", JAVA % (JAVA_READS + 'System.out.println("합 " + (a + b));'), "합 3\n")
    source = "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; std::cout << std::__gcd(a, b) + b; }"
    expect("AC", "a.cpp", source)
    expect("AC", "a.c", C % ("", 'long n = 1L << 40; printf("%ld", n + a);'), "1099511627777\n")
    expect("AC", "a.c", C % ("#if defined(_WIN32) || !__linux__\n#error\n#endif", 'puts("3");'))
    if sys.platform != "darwin":
        draws = 'a = rand(); srand(7); rand(); printf("%d %d %d", a, rand(), RAND_MAX);'
        expect("AC", "a.c", C % ("#include <stdlib.h>", draws), "1804289383 1863967299 2147483647\n")
    expect("AC", "a.c", C % ("#include <stdlib.h>", 'printf("%d", a + b); system("pause");'))
    expect("CE", "a.c", '#include <stdio.h>\nint main() { int a; scanf_s("%d", &a); puts("3"); }')
    expect("CE", "a.cpp", "#include <cstring>\nint index;\nint main() {}")
    own = "#define scanf_s scanf\n#include <stdio.h>\n#include <string.h>\nvoid strrev(int n) { putchar(n); }"
    splits = 'char line[9], *rest = line; scanf_s("%[^\\n]", line); strsep(&rest, " "); strrev(*rest + 1);'
    expect("AC", "a.c", f"{own}\nint main() {{ {splits} }}")
    reads = "char *line = 0; size_t room = 0; fflush(stdin); uint n = getline(&line, &room, stdin);"
    main = f'int main() {{ getchar(); {reads} printf("%u", n + (random() < 0)); }}'
    expect("AC", "a.c", f"#include <stdio.h>\n#include <stdlib.h>\n{main}")
    expect("AC", "a.py", "import sys\nprint(3 if sys.platform == 'linux' else 4)")
    # Equal keys keep their order, and the comparison need not give -1.
    by_tens = "#include <stdlib.h>\nint by_tens(int *a, int *b) { return *a / 10 % 3 > *b / 10 % 3; }"
    sort = "int v[90]; for (a = 0; a < 90; a++) v[a] = a; qsort(v, 90, sizeof *v, by_tens);"
    expect("AC", "a.c", C % (by_tens, sort + 'printf("%d %d", v[3], v[45]);'), "3 45\n")
    crashed = expect("RE", "a.c", C % ("#include <assert.h>", "assert(a == b);"), kind="AssertionFailed")
    assert crashed["failure"]["line"] == 4, crashed
    expect("RE", "a.c", C % ("", 'printf("%d", b % (a - 1));'), kind="DivisionByZero")
    expect("AC", "a.java", JAVA % 'System.out.printf("%.1f %ta", 3.0, new Date(40000000));', "3.0 Thu\n")


@check
def deep_recursion():
    down = (
        "int down(int n) { volatile char room[80]; room[0] = n; return n ? down(n - 1) + room[0] * 0 : 3; }"
    )
    expect("AC", "a.c", C % (down, 'printf("%d", down(1000000));'))
    expect("AC", "a.js", "const down = (n) => (n ? down(n - 1) + 0 : 3);\nconsole.log(down(400000));")
    cached = "@functools.cache\ndef down(n): return down(n - 1) if n else 3\nprint(down(700))"
    expect("AC", "a.py", f"import functools, sys\nsys.setrecursionlimit(10**6)\n{cached}")
    deeper = f"import functools, sys\nsys.setrecursionlimit(10**6)\n{cached.replace('700', '20000')}"
    judged = report("judge", problem("합", "3\n"), write("a.py", deeper))
    assert judged["verdict"] == "AC" or "3.12 and 3.13" in str(judged["notes"]), judged
    asks = "resource.setrlimit(resource.RLIMIT_STACK, (2**28, -1))\nthreading.stack_size(2**28)"
    deep = "sys.setrecursionlimit(10**6)\ndef down(n): return down(n - 1) if n else print(3)"
    starts = "threading.Thread(target=down, args=[300000]).start()"
    expect("AC", "a.py", f"import resource, sys, threading\n{asks}\n{deep}\n{starts}")
    endless = (
        "int down(int n) { volatile char room[800]; room[0] = n; return n < 0 ? 0 : down(n + 1) + room[0]; }"
    )
    source = write("a.c", C % (endless, 'puts("3"); fflush(stdout); return down(a) == 77;'))
    assert report("judge", problem("넓은", "3\n", 1536), source)["verdict"] in ("MLE", "RE", "TLE")
    if WINDOWS:
        # Wine raises no exception for a real one.
        declared = "void RaiseException(unsigned, unsigned, unsigned, void *);"
        expect("RE", "a.c", C % (declared, "RaiseException(0xC00000FD, 0, 0, 0);"), kind="StackOverflow")


@check
def limits_from_a_validator():
    reads = (
        'int n = inf.readInt(1, 5000, "n"); assert(n % 2); inf.readEoln();\ninf.readInts(n, 1, 1000000, "a");'
    )
    main = f"registerValidation();\n{reads}\ninf.readEoln(); inf.readEof();"
    write("큰/validator.cpp", f'#include "testlib.h"\n#include <cassert>\nint main() {{ {main} }}')
    write("큰/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 9 + 1)")
    write("큰/correct.py", f"input()\n{SUM}")
    judged = report(
        "judge", "./큰", write("wraps.py", "input()\nprint(sum(map(int, input().split())) % 2**31)")
    )
    assert judged["verdict"] == "WA" and "made from the limits" in str(judged["notes"]), judged


@check
def finding():
    wrong = "a + b + (a == 7 && b == 5 ? 1 : 0)"
    programs = [
        ("f.py", "a, b = map(int, open(0).read().split())\nprint(a + b + (a == 7 and b == 5))", True),
        ("f.js", f"{NODE_READS}console.log({wrong});", True),
        ("f.java", JAVA % f"{JAVA_READS}System.out.println({wrong});", True),
        ("f.c", C % ("", 'printf("%d", a + b + (a == 2));'), not WINDOWS),
    ]
    for name, source, is_warm in programs:
        found = report("find", write(name, source), *SEARCH, "--runs", "3000")
        assert found.get("input") == ("2 1\n" if name == "f.c" else "7 5\n"), found
        assert (found["runner"] != "cold") == is_warm, found


@check
def functions():
    write("fn.py", "def solution(nums):\n    return sum(nums)\n")
    source = "#include <vector>\nint solution(std::vector<int> nums) { return nums[0]; }"
    flags = ["--ref", "fn.py", "--function", "solution", "--spec", "n:1..2; nums:1..2 * n"]
    assert report("find", write("fn.cpp", source), *flags).get("call") == "solution({1, 1})"


@check
def seeing_why():
    source = "a, b = map(int, input().split())\nif a > 5:\n    b += 1\nprint(a + b)\n"
    told = report("why", write("w.py", source), *SEARCH, "--time", "60", "--html", "why.html")
    assert told["lines"][0]["line"] in (2, 3), told
    assert "b += 1" in Path("why.html").read_text(encoding="utf-8")
    source = C % ("", 'if (a > 1)\n  b += 1;\nprintf("%d", a + b);')
    told = report("why", write("w.c", source), *SEARCH[:3], "A:1..3 B:1..2", "--time", "60")
    assert told["lines"][0]["line"] in (4, 5), told


@check
def collections():
    write("모음/testcase/boj/91001/metadata.yaml", 'title: "합"\ntimeLimitMs: 3000\nmemoryLimitMb: 128\n')
    write("모음/testcase/boj/91001/correct_a.py", SUM)
    write("모음/testcase/boj/91001/generator_a.py", "import sys\nprint(int(sys.argv[1]) % 9, 1)")
    run("library", "remove", "own")
    assert report("library", "add", "모음", "--name", "own")["libraries"][0]["problems"] == 1
    program = Path(write("내 코드/91001.py", "print(0)")).resolve()
    found = report("find", f"Z:{program}".replace("/", "\\") if UNDER_WINE else str(program), "--runs", "50")
    assert ("own%3A91001" if WINDOWS else "own:91001") in found["input_file"], found
    assert " '" in found["replay"], found
    assert report("run", "91001", "ref.py", "--input", found["input_file"])["verdict"] == "AC"
    assert report("library", "remove", "own")["removed"]


@check
def printed_commands():
    """They are pasted into the system's shell."""
    program = write("it's 내 $code.py", "print(input() == 'END')")
    reference = write("거짓.py", "print(False)")
    for spec in ['S:("END" | "AND")', "S:[DEN]{3}"]:
        found = report("find", program, "--ref", reference, "--spec", spec)
        shell = (
            ["sh", "-c"]
            if not WINDOWS
            else ["pwsh" if UNDER_WINE else "powershell", "-NoProfile", "-Command"]
        )
        pasted = subprocess.run(
            [*shell, found["replay"]], input="", capture_output=True, encoding="utf-8", check=False
        )
        assert "True" in pasted.stdout and "False" in pasted.stdout, (found, pasted)


@check
def a_terminal_shows_colour_and_hangul():
    if sys.platform == "win32":
        return print("skipped: Python cannot make a console here")
    terminal, far_end = os.openpty()
    subprocess.run(["stty", "rows", "40", "cols", "120"], stdin=far_end, check=True)
    command = [*BANRYE, "judge", problem("합", "3\n"), write("a.py", "print(4)"), "--lang", "ko"]
    environment = {name: value for name, value in os.environ.items() if "COLOR" not in name} | {
        "TERM": "xterm"
    }
    shown = b""
    with subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment) as judge:
        while (is_ready := select.select([terminal], [], [], 1)[0]) or judge.poll() is None:
            shown += os.read(terminal, 4096) if is_ready else b""
    assert "\x1b[31m틀렸습니다" in shown.decode(), shown


@check
def serving_and_leaving_no_process():
    marks = tempfile.TemporaryDirectory()
    for ending in ["interrupt", "kill"] if sys.platform != "win32" else ["kill"]:
        command = [*BANRYE, "serve", ".", "--json", "--no-open", "--port", "0"]
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        try:
            url = json.loads(server.stdout.readline())["url"]
            assert b"banrye" in urllib.request.urlopen(url).read()
            write("slow/problem.toml", "format = 1\ntime_limit = 60\n")
            write("slow/tests/1.in", "1 2")
            write("slow/tests/1.out", "3")
            # On Windows a process is listed before it is in its job object, so the program says when it runs.
            mark = Path(marks.name, ending)
            name = json.dumps(f"Z:{mark}" if UNDER_WINE else str(mark))
            announce = f'fopen({name}, "w"); ' if WINDOWS else ""
            work = {
                "kind": "judge",
                "handle": "./slow",
                "program": {"text": C % ("", announce + "for (;;);"), "language": "c"},
            }
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(
                url.replace("/?", "/api/job?"), json.dumps(work).encode(), headers
            )
            with urllib.request.urlopen(request):
                eventually(programs_alive)
                if WINDOWS:
                    eventually(mark.exists)
                server.send_signal(signal.SIGINT) if ending == "interrupt" else server.kill()
                assert server.wait(60) == 130 or ending == "kill"
            eventually(lambda: not programs_alive())
        finally:
            server.kill()


with tempfile.TemporaryDirectory(prefix="반례 check ") as folder:
    os.chdir(folder)
    if UNDER_WINE:
        os.environ.update(XDG_CACHE_HOME=f"Z:{folder}/캐시", WINETEMP=f"Z:{folder}", WINETMP=f"Z:{folder}")
    else:
        os.environ.update(
            {f"XDG_{part}_HOME": str(Path(folder, part)) for part in ["CACHE", "DATA", "CONFIG"]}
        )
    if sys.platform == "win32":
        commands = Path(BANRYE[0]).parent
    else:
        commands = Path(write("bin/banrye", f'#!/bin/sh\nexec {shlex.join(BANRYE)} "$@"')).parent.resolve()
        (commands / "banrye").chmod(0o755)
    os.environ["PATH"] = f"{commands}{os.pathsep}{os.environ['PATH']}"
    write("ref.py", SUM)
    for name in sys.argv[2 + UNDER_WINE :] or CHECKS:
        started = time.time()
        CHECKS[name]()
        print(f"{name}: ok in {time.time() - started:.0f} s", flush=True)
    os.chdir(Path.home())
