"""The action `recolor`."""

from pathlib import Path

import numpy as np
import pytest
from command.support import colors, files, hero, read_indexed, rgba, run, same, save, save_atlas
from command.support import save_indexed, untrimmed, walk, write_indexed
from PIL import Image, ImageColor, ImageDraw, ImageOps
from sample_art import ranger

FLIPS = {
    "horizontal": Image.Transpose.FLIP_LEFT_RIGHT,
    "vertical": Image.Transpose.FLIP_TOP_BOTTOM,
    "rotate-90": Image.Transpose.ROTATE_270,
    "rotate-180": Image.Transpose.ROTATE_180,
    "rotate-270": Image.Transpose.ROTATE_90,
    "transpose": Image.Transpose.TRANSPOSE,
    "transverse": Image.Transpose.TRANSVERSE,
}


def row_of(*names):
    image = Image.new("RGBA", (len(names) + 1, 1))
    image.putdata([ImageColor.getcolor(name, "RGBA") for name in names])
    return image


def test_swaps_do_not_chain_and_a_stray_pixel_is_listed():
    save(row_of("#f00", "#00f", "#0f0", "#111", "#222", "#33333380", "#fe0000"), "in.png")
    swapped = ["#00f", "#f00", "#111", "#222", "#333", "#44444480"]
    words = "recolor in.png --swap #f00=#00f,#00f=#f00,#0f0=#111,#111=#222,#222=#333,#333=#444"
    told = run(f"{words} -o strict.png").stderr
    assert "#fe0000 is close to #ff0000 but was left: 1 pixel, at 6, 0" in told
    assert same("strict.png", row_of(*swapped, "#fe0000"))
    assert run(f"{words} --tolerance 1 -o loose.png").stderr == ""
    assert same("loose.png", row_of(*swapped, "#00f"))


def test_index_ranges():
    palette = [(0, 0, 0, 0)] + [(40 * i, 0, 0, 255) for i in range(1, 5)]
    write_indexed("in.png", np.array([[0, 1, 2, 3, 4]]), palette)
    run("recolor --swap 1-2=3-4 -o out.png in.png")
    assert rgba("out.png")[0, :, 0].tolist() == [0, 120, 160, 120, 160]


def test_team_colors_for_a_folder():
    save(row_of("#f0f", "#808", "#123"), "art/units/tank.png")
    indices = save_indexed(row_of("#f0f", "#808", "#123"), "art/flag.png")
    for name, text in {"base": "f0f\n808", "red": "f00\n800", "blue": "00f\n008"}.items():
        Path(f"{name}.hex").write_text(text)
    run("recolor --from base.hex --to red.hex --to blue.hex -o out art")
    assert len(files("out")) == 4
    for stem in ("units/tank", "flag"):
        assert same(f"out/{stem}-red.png", row_of("#f00", "#800", "#123"))
        assert same(f"out/{stem}-blue.png", row_of("#00f", "#008", "#123"))
    assert np.array_equal(read_indexed("out/flag-red.png")[0], indices)


@pytest.mark.parametrize("most", [1, 2, 16, 256])
def test_colors_reduces_and_leaves_alpha(most):
    pixels = np.random.default_rng(3).integers(1, 256, (40, 40, 4), np.uint8)
    save(Image.fromarray(pixels), "in.png")
    run(f"recolor --colors {most} -o out.png in.png")
    assert most / 2 < len({color[:3] for color in colors("out.png")}) <= most
    assert np.array_equal(rgba("out.png")[..., 3], pixels[..., 3])


def test_colors_that_fit_stay_exact():
    hero()
    run("recolor --colors 64 -o out.png hero.png")
    assert same("out.png", "hero.png")


@pytest.mark.parametrize(
    "flags, result",
    [("--tint #808080", "#804008"), ("--bits rgb444", "#ff8811"), ("--snap two.hex", "#ff0000")],
)
def test_tones(flags, result):
    Path("two.hex").write_text("0000ff\nff0000")
    save(row_of("#ff8010"), "in.png")
    run(f"recolor {flags} -o out.png in.png")
    assert same("out.png", row_of(result))


def test_gray_spares_the_color_key():
    keyed = Image.new("RGB", ranger().size, "magenta")
    keyed.paste(ranger(), mask=ranger())
    save(keyed, "in.png")
    run("recolor --gray 100 -o out.png in.png")
    assert {c for c in colors("out.png") if len(set(c[:3])) > 1} == {(255, 0, 255, 255)}


@pytest.mark.parametrize("flip", FLIPS)
def test_each_frame_of_an_atlas_flips_in_its_place(flip):
    save_atlas("in.png", walk(), trim=True, rotate=True)
    run(f"recolor --flip {flip} -o out.png in.png")
    for before, after in zip(walk(), untrimmed("out.png"), strict=True):
        assert same(before.transpose(FLIPS[flip]), after)


def test_an_empty_frame_flips_too():
    save(Image.new("RGBA", (4, 6)), "art/void.png")
    hero("art/hero.png")
    run("recolor --flip transpose -o out art")
    assert Image.open("out/void.png").size == (6, 4)
    assert same("out/hero.png", ImageOps.mirror(ranger().rotate(-90, expand=True)))


def test_turning_a_sheets_cells_keeps_the_credit_below_them():
    sheet = Image.new("RGBA", (4 * 48, 32 + 10), (255, 0, 255, 255))
    for column in range(4):
        sheet.alpha_composite(ranger(), (column * 48 + 12, 2))
    for x in range(2, 42, 5):
        ImageDraw.Draw(sheet).line([(x, 34), (x, 40), (x + 3, 40), (x + 3, 34)], "white")
    save(sheet, "in.png")
    run("recolor --cell 48x32 --flip rotate-90 -o out.png in.png")
    turned = Image.open("out.png")
    assert turned.width == 4 * 32
    assert same(
        turned.crop((0, turned.height - 10, 64, turned.height)), sheet.crop((0, 32, 64, 42))
    )
