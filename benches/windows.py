"""Warm runs against a new process for each input, over a whole search. Usage: windows.py [wine] BANRYE"""

import json
import subprocess
import sys
from pathlib import Path


def rate(program: str, *flags: str) -> float:
    command = [*sys.argv[1:], "find", "12886", program, "--jobs", "1", "--json", *flags]
    folder = Path(__file__).parent / "programs"
    report = json.loads(subprocess.check_output(command, cwd=folder, stdin=subprocess.DEVNULL))
    return float(report["runs"] / report["search_seconds"])


print("| Work | banrye | Beside | Result | Target |\n|---|---|---|---|---|")
for language, program in [("Python", "stones.py"), ("Java", "Stones.java"), ("JavaScript", "stones.js")]:
    warm, cold = rate(program), rate(program, "--cold")
    target = "≥ 50×" + (": **missed**" if warm < 50 * cold else "")
    print(f"| {language} | {warm:.0f} runs/s | `--cold`: {cold:.1f} runs/s | {warm / cold:.0f}× | {target} |")
