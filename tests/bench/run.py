"""Runs the benchmark suites, and prints their rows as one Markdown table.

A suite is a program named bench-NAME, or a script here named bench_NAME.py. It prints rows of:
work, interface, our milliseconds, peer, its milliseconds, and the ratio aimed at (or 0).
"""

import subprocess
import sys
from pathlib import Path


def suites(build):
    for path in sorted(build.rglob("bench-*")):
        if path.is_file():
            yield path.name.removeprefix("bench-"), [path]
    for path in sorted(Path(__file__).parent.glob("bench_*.py")):
        yield path.stem.removeprefix("bench_"), [sys.executable, path]


def milliseconds(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table_row(line):
    work, interface, ours, peer, theirs, target = line.rstrip("\n").split("\t")
    ours, theirs, target = float(ours), float(theirs), float(target)
    ratio = theirs / ours
    goal = f"{target:.3g}×" + ("" if ratio >= target else " **missed**") if target else ""
    cells = [work, interface, milliseconds(ours), peer, milliseconds(theirs), f"{ratio:.3g}×", goal]
    return "| " + " | ".join(cells) + " |"


def main(build, *wanted):
    print("| Work | Through | Ours, ms | Beside | Its ms | Ratio | Goal |")
    print("|---|---|--:|---|--:|--:|--:|")
    for name, command in suites(Path(build)):
        if wanted and name not in wanted:
            continue
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as suite:
            for line in suite.stdout:
                print(table_row(line), flush=True)
        if suite.returncode:
            sys.exit(f"The suite {name} failed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
