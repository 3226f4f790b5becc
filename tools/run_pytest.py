"""Runs pytest where its first path needs it: tests/gimp inside gimp-console, tests/gui inside
GIMP on a virtual display, and the others on their own."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import private_gimp

TIME_LIMIT = 1800

# GIMP's own chatter goes to a log, which tests may read; pytest keeps the real output.
INSIDE = """
import os, sys, pytest
sys.stdout = sys.stderr = open(os.environ["PYTEST_OUTPUT"], "w")
status = pytest.main({arguments!r})
sys.stdout.flush()
open(os.environ["PYTEST_OUTPUT"] + ".status", "w").write(str(int(status)))
"""


def run_inside(arguments: list[str], with_window: bool, extra: dict[str, str]) -> int:
    code = INSIDE.format(arguments=[*arguments, "--capture=sys"])
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        output, log = folder / "output", folder / "gimp.log"
        variables = private_gimp.environment(private_gimp.TEST_PROFILE) | extra
        variables |= {"PYTEST_OUTPUT": str(output), "TEST_GIMP_LOG": str(log)}

        variables |= {"XDG_CONFIG_HOME": str(folder / "config")}
        command = private_gimp.console_command(private_gimp.PYTHON, code)
        if with_window:
            display = stack.enter_context(private_gimp.virtual_display())
            variables |= private_gimp.window_environment(folder, display) | extra
            command = private_gimp.window_command(code)
        with log.open("w") as sink:
            subprocess.run(command, env=variables, stdout=sink, stderr=sink, timeout=TIME_LIMIT)
        print(output.read_text() if output.exists() else "", end="")
        status = folder / "output.status"
        if not status.exists():
            print("GIMP ended before the tests did:", log.read_text(errors="replace")[-4000:])
        return int(status.read_text()) if status.exists() else 1


def main(arguments: list[str]) -> int:
    parts = Path(arguments[0].split("::")[0]).parts
    arguments = ["-q", "-p", "no:cacheprovider", *arguments]
    language = os.environ.get("TEST_LOCALE", "C.UTF-8")
    plain = {"LC_ALL": language, "LANGUAGE": language.split(".")[0]}
    if "gimp" in parts or "gui" in parts:
        return run_inside(arguments, "gui" in parts, plain)
    variables = private_gimp.environment(private_gimp.TEST_PROFILE) | plain
    return subprocess.run([sys.executable, "-m", "pytest", *arguments], env=variables).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
