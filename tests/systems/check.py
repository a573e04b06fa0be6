"""Uses a built banrye as a learner would, on whatever system runs it.

Usage: check.py [wine] BANRYE [CHECK...]. It needs Python, Node, a JDK and gcc for that system.
"""

import json
import os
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
    assert done.stdout.startswith("{"), done
    return json.loads(done.stdout)


def problem(name, answer):
    write(f"{name}/problem.toml", "format = 1\ntime_limit = 3\nmemory_limit = 256\n")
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
    expect("AC", "a.c", C % ("", 'printf("%d\\n", a + b);'))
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
    notes = expect("AC", "a.cpp", source)["notes"]
    assert any("32 bits" in note for note in notes) == WINDOWS, notes


@check
def deep_recursion():
    down = (
        "int down(int n) { volatile char room[80]; room[0] = n; return n ? down(n - 1) + room[0] * 0 : 3; }"
    )
    expect("AC", "a.c", C % (down, 'printf("%d", down(1000000));'))
    expect("AC", "a.js", "const down = (n) => (n ? down(n - 1) + 0 : 3);\nconsole.log(down(400000));")
    cached = "@functools.cache\ndef down(n): return down(n - 1) if n else 3\nprint(down(700))"
    expect("AC", "a.py", f"import functools, sys\nsys.setrecursionlimit(10**6)\n{cached}")
    if WINDOWS:
        # Wine raises no exception for a real one.
        raised = "RaiseException(STATUS_STACK_OVERFLOW, 0, 0, 0);"
        expect("RE", "a.c", C % ("#include <windows.h>", raised), kind="StackOverflow")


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
def serving_and_leaving_no_process():
    for ending in ["interrupt", "kill"] if sys.platform != "win32" else ["kill"]:
        command = [*BANRYE, "serve", ".", "--json", "--no-open", "--port", "0"]
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        try:
            url = json.loads(server.stdout.readline())["url"]
            assert b"banrye" in urllib.request.urlopen(url).read()
            write("slow/problem.toml", "format = 1\ntime_limit = 60\n")
            write("slow/tests/1.in", "1 2")
            write("slow/tests/1.out", "3")
            work = {
                "kind": "judge",
                "handle": "./slow",
                "program": {"text": C % ("", "for (;;);"), "language": "c"},
            }
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(
                url.replace("/?", "/api/job?"), json.dumps(work).encode(), headers
            )
            with urllib.request.urlopen(request):
                eventually(programs_alive)
                server.send_signal(signal.SIGINT) if ending == "interrupt" else server.kill()
                assert server.wait(60) == 130 or ending == "kill"
            eventually(lambda: not programs_alive())
        finally:
            server.kill()


with tempfile.TemporaryDirectory(prefix="반례 check ") as folder:
    os.chdir(folder)
    if not UNDER_WINE:
        os.environ.update(
            {f"XDG_{part}_HOME": str(Path(folder, part)) for part in ["CACHE", "DATA", "CONFIG"]}
        )
    write("ref.py", SUM)
    for name in sys.argv[2 + UNDER_WINE :] or CHECKS:
        started = time.time()
        CHECKS[name]()
        print(f"{name}: ok in {time.time() - started:.0f} s", flush=True)
    os.chdir(Path.home())
