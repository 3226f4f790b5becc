"""Flags, help, messages and exit codes."""

import os
import pty
import re
import subprocess

import pytest
from command.support import files, hero, run, sheet
from private_gimp import COMMAND, STAGE

ACTIONS = ["cast", "recolor", "pack", "unpack"]


@pytest.mark.parametrize(
    "words, message",
    [
        ("", "The first word must be an action"),
        ("cats -o out hero.png", "Did you mean “cast”?"),
        ("cast hero.png", "No output"),
        ("cast -o out", "No input"),
        ("cast --opactiy 5 -o out hero.png", "Did you mean “--opacity”?"),
        ("cast --verbos -o out hero.png", "Did you mean “--verbose”?"),
        ("cast --style dorp -o out hero.png", "Did you mean “drop”?"),
        ("cast --preset evenin -o out hero.png", "Did you mean “evening”?"),
        ("cast -blur 2 -o out hero.png", "two dashes"),
        ("cast --opacity 101 -o out hero.png", "from 0 to 100"),
        ("cast --blur nan -o out hero.png", "must be a number"),
        ("cast --blur 0,5 -o out hero.png", "with a point"),
        ("cast --blur 60 --penumbra 60 -o out hero.png", "100 at most"),
        ("cast -o out hero.png --blur", "--blur"),
        ("cast --cell 3x -o out hero.png", "WIDTHxHEIGHT"),
        ("cast -j4 -o out hero.png", "Write “-j 4”"),
        ("cast --suffix -j2 --verbos -o out hero.png", "Did you mean “--verbose”?"),
        ("cast --jobs 0 -o out hero.png", "jobs"),
        ("cast --gray 5 -o out hero.png", "does not apply"),
        ("cast --sequence --stack -o out hero.png", "together"),
        ("cast --suffix /x -o out hero.png", "folder"),
        ("cast -o out.gif hero.png", "end in “.png”"),
        ("pack -o out.png hero.png", "end in “.sps”"),
        ("cast -o out.png hero.png sheet.png", "must be a folder"),
        ("recolor --swap red -o out hero.png", "takes pairs"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(words, message):
    hero()
    sheet()
    assert message in run(words, status=2).stderr
    assert sorted(os.listdir()) == ["hero.png", "sheet.png"]


def test_version():
    assert re.fullmatch(r"sprite-shadow \d+\.\d+\.\d+\n", run("--version").stdout)


def flags_in_help(action):
    return set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(f"{action} --help").stdout, re.M))


@pytest.mark.parametrize("action", ACTIONS)
def test_help_has_examples_and_fits_a_terminal(action):
    text = run(f"{action} --help").stdout
    assert f"    sprite-shadow {action} " in text
    assert [line for line in text.splitlines() if len(line) > 80] == []


def test_the_man_page_has_every_flag():
    page = STAGE / "share/man/man1/sprite-shadow.1"
    shown = subprocess.run(
        ["groff", "-k", "-man", "-ww", "-Tascii", "-P-cbou", page], capture_output=True, text=True
    )
    assert shown.stderr == ""
    assert flags_in_help("") <= set(re.findall(r"--[\w-]+", shown.stdout))


def complete(*words):
    (script,) = (STAGE / "share/bash-completion/completions").iterdir()
    code = """source "$0"; COMP_WORDS=(sprite-shadow "$@"); COMP_CWORD=$#
              _sprite_shadow; echo "${COMPREPLY[@]}" """
    return set(subprocess.check_output(["bash", "-c", code, script, *words], text=True).split())


def test_completion():
    assert complete("re") == {"recolor"}
    assert complete("cast", "--deliver", "") == {"baked", "separate", "appended"}
    assert complete("cast", "--deliver", "=", "s") == {"separate"}
    assert complete("cast", "--preset", "long") == {"long-left", "long-right"}
    for action in ACTIONS:
        assert complete(action, "--") == flags_in_help(action)


def test_quiet_verbose_and_dry_run():
    sheet()
    assert run("cast -n -o out sheet.png").stdout == "sheet.png -> out/sheet.png\n"
    assert not os.path.exists("out")
    assert "5 × 2 cells of 32 × 40; they grow" in run("cast -o out sheet.png").stdout
    assert "The edge is hard." in run("cast -v -o out sheet.png").stdout
    quiet = run("cast -q -o out sheet.png")
    assert quiet.stdout + quiet.stderr == ""


def test_the_progress_bar_shows_only_on_a_terminal():
    for name in "abc":
        hero(f"art/{name}.png")
    assert run("cast -o out art").stderr == ""
    screen, terminal = pty.openpty()
    subprocess.run([COMMAND, "cast", "-o", "out", "art"], stderr=terminal, check=True)
    shown = os.read(screen, 4096)
    assert b"] 2/3" in shown and shown.endswith(b"\r\x1b[K")


@pytest.mark.parametrize("locale", ["C", "de_DE.UTF-8"])
def test_the_locale_changes_no_byte(locale):
    hero("art/héros 英雄.png")
    words = "cast --reach-x 0.75 --blur=0.5 --suffix -é art -o"
    run(words, "plain")
    run(words, "local", env={"LC_ALL": locale})
    assert files("local") == files("plain")
    assert "héros 英雄-é.png" in files("local")


def test_the_number_of_jobs_changes_no_byte():
    sheet()
    for jobs in "14":
        run(f"cast --preset soft -j {jobs} -o {jobs} sheet.png")
    assert files("1") == files("4")
