"""The actions `pack` and `unpack`."""

from pathlib import Path

import numpy as np
import pytest
from command.support import colors, files, read_indexed, run, same, save, save_atlas, save_indexed
from command.support import sheet, walk, write_json
from PIL import Image


def round_trip(words):
    run(f"pack -o set.sps {words}")
    run("unpack -o out set.sps")


def test_a_sheet():
    sheet()
    round_trip("sheet.png")
    assert len(files("out")) == 10
    for i, frame in enumerate(walk()):
        assert same(f"out/set/sheet-{5 + i}.png", frame)


def test_a_trimmed_and_rotated_atlas():
    save_atlas("in.png", walk(), "hash", trim=True, rotate=True)
    round_trip("in.png")
    for i, frame in enumerate(walk()):
        assert same(f"out/set/jump {i}.png", frame)


@pytest.mark.parametrize("flags", ["", "--sequence"])
def test_files_of_any_size_and_an_empty_one(flags):
    frames = [*walk(), walk()[0].resize((16, 20), Image.NEAREST), Image.new("RGBA", (5, 3))]
    for i, frame in enumerate(frames):
        save(frame, f"art/{i}.png")
    round_trip(f"{flags} art")
    for i, frame in enumerate(frames):
        assert same(f"out/set/{i}.png", frame)


def test_indices_are_kept():
    indices = save_indexed(walk()[0], "in.png", first=40)
    round_trip("in.png")
    after, palette = read_indexed("out/set/in.png")
    assert np.array_equal(after, indices) and palette == read_indexed("in.png")[1]


def test_too_many_colors_need_the_setting():
    save(
        Image.fromarray(np.random.default_rng(4).integers(9, 256, (32, 32, 4), np.uint8)), "in.png"
    )
    assert "Set “colors”" in run("pack --frames whole -o set.sps in.png", status=1).stderr
    round_trip("--frames whole --colors 128 in.png")
    assert 64 < len(colors("out/set/in.png")) <= 128


def test_names_become_safe_and_distinct():
    atlas = save_atlas("in.png", walk())
    for entry, name in zip(atlas["frames"], ["../up", "/a:b", "con", "Same", "same"]):
        entry["filename"] = name
    write_json("in.png", atlas)
    round_trip("in.png")
    names = ["_._up", "_a_b", "_con", "Same", "same-4"]
    assert set(files("out")) == {f"set/{name}.png" for name in names}


@pytest.mark.parametrize("length", [0, 10, 200, -1])
def test_a_set_cut_short_is_refused(length):
    sheet()
    run("pack -o set.sps sheet.png")
    Path("set.sps").write_bytes(Path("set.sps").read_bytes()[:length])
    assert "sprite set" in run("unpack -o out set.sps", status=1).stderr
