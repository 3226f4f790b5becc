"""Which files are read, and where their results go."""

import os
import shutil

import pytest
from command.support import files, hero, run, same


def pictures(folder):
    return sorted(name for name in files(folder) if not name.endswith(".json"))


def test_a_folder_keeps_its_structure_and_skips_the_output():
    for name in ("a.png", "deep/er/b.PNG", ".hidden/c.png"):
        hero(f"art/{name}")
    open("art/notes.txt", "w").close()
    os.symlink("..", "art/deep/loop")
    for _ in range(2):
        run("cast -o art/out art")
    assert pictures("art/out") == ["a.png", "deep/er/b.png"]


@pytest.mark.parametrize(
    "glob, found",
    [
        ("art/*.png", ["a.png", "ab.png"]),
        ("art/?.png", ["a.png"]),
        ("art/*/*.png", ["x/b.png"]),
        ("art/**/b.png", ["x/b.png", "x/y/b.png"]),
    ],
)
def test_globs(glob, found):
    for name in ("a", "ab", "x/b", "x/y/b"):
        hero(f"art/{name}.png")
    run("cast -o out", glob)
    assert pictures("out") == found


@pytest.mark.parametrize(
    "name",
    [
        'it\'s "so"',
        "a b",
        "英雄",
        "-dash",
        "100%s",
        "a*b",
        "new\nline",
        "v1.2",
        "x" * 250,
        "\udce9",
    ],
    ids=lambda name: ascii(name[:10]),
)
def test_any_name_works(name):
    hero()
    shutil.copy("hero.png", f"{name}.png")
    run("cast -o out -- hero.png", f"{name}.png")
    assert same(f"out/{name}.png", "out/hero.png")


def test_the_output_may_be_a_file():
    hero()
    run("cast --deliver separate -o new/lit.png hero.png")
    assert pictures("new") == ["lit-shadow.png", "lit.png"]


@pytest.mark.parametrize("output", ["art", "art/hero.png", "link", "hard"])
def test_no_input_is_overwritten(output):
    hero("art/hero.png")
    os.symlink("art", "link")
    os.mkdir("hard")
    os.link("art/hero.png", "hard/hero.png")
    before = files("art")
    assert "would overwrite the input" in run(f"cast -o {output} art/hero.png", status=1).stderr
    assert files("art") == before


def test_a_suffix_lets_outputs_lie_beside_inputs():
    hero()
    run("cast --suffix -lit -o . hero.png")
    assert pictures(".") == ["hero-lit.png", "hero.png"]


def test_colliding_outputs_fail_by_name_and_the_rest_are_done():
    for name in ("a/hero.png", "b/hero.png", "b/other.png"):
        hero(name)
    told = run("cast -o out a b", status=1).stderr
    assert "a/hero.png: " in told and "b/hero.png: " in told
    assert pictures("out") == ["other.png"]


def test_a_file_named_twice_is_done_once():
    hero()
    assert run("cast -n -o out hero.png ./hero.png").stdout.count("->") == 1


@pytest.mark.parametrize("name", ["missing.png", "missing.xcf", "none*.png", "empty", "pipe.png"])
def test_an_input_that_gives_nothing_fails(name):
    os.mkdir("empty")
    os.mkfifo("pipe.png")
    assert f"{name}: " in run("cast -o out", name, status=1).stderr
