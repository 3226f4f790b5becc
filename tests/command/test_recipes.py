"""The recipes of docs/batch.md, as they are printed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import sample_art
from command.support import CLEAR, TOP, colors, files, read_indexed, run, save_indexed, sheet
from PIL import Image
from private_gimp import COMMAND, program

RECIPES = dict(
    re.findall(
        r"^### (.*?)\n.*?^```\w+\n(.*?)^```", (TOP / "docs/batch.md").read_text(), re.M | re.S
    )
)


@pytest.fixture(autouse=True)
def art(empty_folder, tmp_path, monkeypatch):
    sheet("art/sheet.png")
    (tmp_path / "gimp-console").symlink_to(shutil.which(program("gimp-console")))
    monkeypatch.setenv("PATH", f"{COMMAND.parent}:{tmp_path}", prepend=":")
    return save_indexed(sample_art.ranger_sheet(), "art/indexed.png", first=16)


def follow(heading):
    subprocess.run(["sh", "-ec", RECIPES[heading]], check=True)


@pytest.mark.parametrize(
    "heading, flags", [("From Script-Fu", "--preset evening"), ("From Python", "")]
)
def test_gimp_console(heading, flags):
    follow(heading)
    run(f"cast --opacity 40 {flags} -o command art")
    assert files("build") == files("command")


def test_makefile():
    Path("Makefile").write_text(RECIPES["A Makefile"])
    Path("shadow.preset").write_text("opacity=40")
    subprocess.run(["make"], check=True)
    assert (0, 0, 0, 102) in colors("build/sheet.png")
    os.utime("build/sheet.png", (0, 0))
    assert subprocess.check_output(["make"]).count(b"sprite-shadow") == 1
    subprocess.run(["make", "--question"], check=True)


def test_factorio():
    follow("A separate solid sheet, as in Factorio")
    assert colors("build/sheet-shadow.png") == {CLEAR, (0, 0, 0, 255)}
    assert colors("build/sheet.png") == colors("art/sheet.png")


def test_openra(art):
    follow("Index 4, as in OpenRA")
    assert set(np.unique(read_indexed("build/indexed.png")[0])) == {4, *np.unique(art)}


def test_tiberian_sun(art):
    follow("Appended frames of index 1, as in Tiberian Sun")
    sprites, shadows = np.vsplit(read_indexed("build/indexed.png")[0], 2)
    assert np.array_equal(sprites[sprites > 0], art[art > 0])
    assert set(np.unique(shadows)) == {0, 1}


def test_godot():
    follow("A grid for Godot")
    before, after = (np.array(Image.open(f"{top}/sheet.png")) for top in ("art", "build"))
    cells = after.reshape(2, 40, 5, -1, 4)
    pad = (cells.shape[3] - 32) // 2
    middles = cells[:, :, :, pad:-pad].reshape(before.shape)
    assert np.array_equal(middles[before[..., 3] > 0], before[before[..., 3] > 0])


def test_team_colors():
    base = max(colors("art/sheet.png"))
    for name, text in {"base": bytes(base[:3]).hex(), "red": "ff0000", "blue": "0000ff"}.items():
        Path(f"{name}.hex").write_text(text)
    follow("Team colors")
    assert colors("build/sheet-red.png") ^ colors("art/sheet.png") == {base, (255, 0, 0, 255)}
    assert (0, 0, 255, 255) in colors("build/indexed-blue.png")
