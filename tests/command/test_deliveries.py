"""`deliver`, `shadow-index`, `json`, `flip`, `sequence` and `stack`."""

import os
from pathlib import Path

import numpy as np
import png
import pytest
from command.support import CLEAR, SHADOW, at_origin, colors, entries, files, hero, read_indexed
from command.support import rgba, run, same, save, save_indexed, sheet, untrimmed, walk
from command.support import write_indexed
from PIL import Image, ImageOps
from sample_art import ranger

DEEP = (1002, 40001, 777, 65535)


def test_the_three_deliveries_agree():
    sheet()
    for deliver in ("baked", "separate", "appended"):
        run(f"cast --deliver {deliver} -o {deliver} sheet.png")
    sprites, shadows = Image.open("separate/sheet.png"), Image.open("separate/sheet-shadow.png")
    assert colors(shadows) == {CLEAR, SHADOW}
    assert same(Image.alpha_composite(shadows, sprites), "baked/sheet.png")
    assert np.array_equal(rgba("appended/sheet.png"), np.vstack([rgba(sprites), rgba(shadows)]))
    names = [entry["filename"] for entry in entries("appended/sheet.png")]
    assert names[10:] == [f"{name}-shadow" for name in names[:10]]


@pytest.mark.parametrize("index", [4, 200])
def test_shadow_index(index):
    before = save_indexed(ranger(), "in.png", first=16)
    run(f"cast --shadow-index {index} -o out.png in.png")
    after, palette = read_indexed("out.png")
    assert set(np.unique(after)) == set(np.unique(before)) | {index}
    assert np.array_equal(at_origin(after, "out.png", before.shape)[before > 0], before[before > 0])
    assert palette[:16] == read_indexed("in.png")[1][:16]


def test_a_shadow_index_that_the_body_uses_is_told():
    save_indexed(ranger(), "in.png")
    assert "already have index 2" in run("cast --shadow-index 2 -o out.png in.png").stderr
    assert run("cast --shadow-index 99 -o once.png in.png").stderr == ""
    assert run("cast --shadow-index 99 -o twice.png once.png").stderr == ""


@pytest.mark.parametrize("flag", ["--verbose", "--dry-run"])
def test_each_output_of_a_sequence_is_told_with_its_input(flag):
    for i, frame in enumerate(walk()):
        save(frame, f"art/{i}.png")
    told = run(f"cast --sequence --json never {flag} -o out art").stdout.splitlines()
    assert told[-5:] == [f"art/{i}.png -> out/{i}.png" for i in range(5)]


@pytest.mark.parametrize(
    "flags, written",
    [
        ("", True),
        ("--overflow clip", False),
        ("--overflow clip --json always", True),
        ("--json never", False),
    ],
)
def test_when_json_is_written(flags, written):
    hero()
    run(f"cast {flags} -o out hero.png")
    assert os.path.exists("out/hero.json") == written


def test_the_json_of_an_earlier_run_is_kept_true():
    size = hero().size
    run("cast -o out hero.png")
    assert "cut off" in run("cast --overflow clip -o out hero.png").stderr
    assert [frame.size for frame in untrimmed("out/hero.png")] == [size]


def test_pad_is_exact():
    width, height = hero().size
    run("cast --pad 1,2,30,4 -o out.png hero.png")
    assert Image.open("out.png").size == (width + 31, height + 6)
    assert entries("out.png")[0]["origin"] == {"x": 1, "y": 2}


def test_a_flip_does_not_turn_the_light():
    save(ImageOps.mirror(hero()), "mirrored.png")
    run("cast --flip horizontal -o a.png hero.png")
    run("cast -o b.png mirrored.png")
    assert same("a.png", "b.png")


@pytest.mark.parametrize("flags", ["", "--flip horizontal", "--preset soft"])
def test_a_sequence_is_cast_as_its_row_in_a_sheet(flags):
    sheet()
    for i, frame in enumerate(walk()):
        save(frame, f"art/jump{8 + i}.png")
    run(f"cast {flags} --pad 20,8,20,8 -o out sheet.png")
    run(f"cast {flags} --pad 20,8,20,8 --sequence -o out art")
    for i, cell in enumerate(list(untrimmed("out/sheet.png"))[5:]):
        assert same(f"out/jump{8 + i}.png", cell)


def test_numbered_files_get_one_hint():
    for i, frame in enumerate(walk()):
        save(frame, f"art/jump{i}.png")
    assert run("cast -o out art").stderr.count("“sequence”") == 1


def test_frames_of_a_sequence_keep_their_own_palettes():
    before = [save_indexed(frame, f"art/{i}.png", first=i + 1) for i, frame in enumerate(walk())]
    run("cast --sequence -o out art")
    for i, indices in enumerate(before):
        after, palette = read_indexed(f"out/{i}.png")
        assert palette == read_indexed(f"art/{i}.png")[1] + [SHADOW]
        after = at_origin(after, f"out/{i}.png", indices.shape)
        assert np.array_equal(after[indices > 0], indices[indices > 0])


@pytest.mark.parametrize("flag", ["--sequence", "--stack"])
def test_files_of_two_sizes_are_refused(flag):
    hero()
    sheet()
    assert "need one size" in run(f"cast {flag} -o out hero.png sheet.png", status=1).stderr


def save_parts():
    body = hero("body.png")
    spear = Image.new("RGBA", body.size)
    spear.paste("gold", (10, 0, 12, body.height))
    save(spear, "spear.png")
    save(Image.alpha_composite(body, spear), "whole.png")


def test_a_stack_casts_one_shadow():
    save_parts()
    run("cast -o whole-lit.png whole.png")
    run("cast --stack --json never -o out body.png spear.png")
    assert list(files("out")) == ["body.png"]
    assert same("out/body.png", "whole-lit.png")


def test_the_separate_parts_of_a_stack_share_a_layout():
    save_parts()
    run("cast -o whole-lit.png whole.png")
    run("cast --stack --deliver separate -o out body.png spear.png")
    picture = Image.open("out/body-shadow.png")
    for part in ("body", "spear"):
        picture.alpha_composite(Image.open(f"out/{part}.png"))
    assert same(picture, "whole-lit.png")


def test_a_stack_keeps_equal_entries_apart():
    palette = [CLEAR, (200, 0, 0, 255), (200, 0, 0, 255)]
    legs, head = np.zeros((2, 12, 12), int)
    legs[4:, 4:8], head[:6, 3:9] = 1, 2
    write_indexed("legs.png", legs, palette)
    write_indexed("head.png", head, palette)
    run("cast --stack -o out.png legs.png head.png")
    body = np.maximum(legs, head)
    after = at_origin(read_indexed("out.png")[0], "out.png", body.shape)
    assert np.array_equal(after[body > 0], body[body > 0])


def test_a_stack_keeps_sixteen_bits():
    for name, column in (("left.png", 2), ("right.png", 3)):
        pixels = np.zeros((8, 8, 4), int)
        pixels[1:7, column] = (1000 + column, 40001, 777, 65535)
        png.from_array(pixels.reshape(8, 32).tolist(), "RGBA;16").save(name)
    run("cast --stack --overflow clip -o out.png left.png right.png")
    row = list(list(png.Reader(bytes=Path("out.png").read_bytes()).read()[2])[1])
    assert row[8:16] == [1002, 40001, 777, 65535, 1003, 40001, 777, 65535]


def save_deep_post(path, size):
    pixels = np.zeros((size[1], size[0], 4), int)
    pixels[2:-2, 1] = DEEP
    png.from_array(pixels.reshape(size[1], -1).tolist(), "RGBA;16").save(path)


def deep_colors(path):
    _, _, rows, info = png.Reader(bytes=Path(path).read_bytes()).read()
    assert info["bitdepth"] == 16
    return {tuple(pixel) for pixel in np.array([list(row) for row in rows]).reshape(-1, 4).tolist()}


def test_frames_of_a_sequence_keep_their_own_depths():
    body = hero("art/0.png")
    save_deep_post("art/1.png", body.size)
    save_indexed(body, "art/2.png")
    run("cast --sequence -o out art")
    assert DEEP in deep_colors("out/1.png")
    assert png.Reader(bytes=Path("out/0.png").read_bytes()).read()[3]["bitdepth"] == 8
    assert colors("out/0.png") == colors(body) | {SHADOW}
    assert read_indexed("out/2.png")[1] == read_indexed("art/2.png")[1] + [SHADOW]
    assert same("out/0.png", "out/2.png")


def test_a_stack_has_the_depth_of_its_deepest_part():
    body = hero("body.png")
    save_deep_post("post.png", body.size)
    run("cast --stack -o out.png body.png post.png")
    widened = {tuple(257 * channel for channel in color) for color in colors(body)}
    assert deep_colors("out.png") >= widened | {DEEP}
