"""Every kind of image gives the same shadow."""

import numpy as np
import pytest
from gi.repository import Gegl, Gimp
from PIL import Image

from gimp import art
from gimp.art import BLOCK_SHADOW, MIRROR, block
from gimp.studio import (
    add_backdrop,
    add_indexed,
    add_layer,
    add_mask,
    cast,
    covered,
    open_art,
    open_indexed,
    palette_of,
    raw,
    save,
    seen,
    update,
)

PRECISIONS = ["U8_NON_LINEAR", "U8_LINEAR", "U16_NON_LINEAR", "U32_LINEAR", "FLOAT_LINEAR"]
WHITE, BLACK, PURPLE = (255, 255, 255), (0, 0, 0), (0x16, 0x00, 0x34)
SOLID = block()[..., 3]


@pytest.mark.parametrize("gray", [False, True])
@pytest.mark.parametrize("precision", PRECISIONS)
def test_depth_and_gray(precision, gray, log):
    layer = open_art(block())
    image = layer.get_image()
    add_backdrop(image, art.GRAY)
    if gray:
        image.convert_grayscale()
    if precision != PRECISIONS[0]:
        image.convert_precision(getattr(Gimp.Precision, precision))
    shadow = cast(layer, **MIRROR, color=Gegl.Color.new("#404040"))
    assert covered(shadow) == BLOCK_SHADOW
    assert seen(image)[20, 12] == pytest.approx((132, 132, 132, 255), abs=1)
    update(image)
    assert "painted" not in log.text()


@pytest.mark.parametrize("masked", [False, True])
def test_a_profile_shifts_neither_the_key_nor_the_color(masked):
    layer = open_art(block(on=art.blank(40, 40, art.GREEN))[..., :3])
    layer.get_image().set_color_profile(Gimp.ColorProfile.new_rgb_adobe())
    if masked:
        add_mask(layer, np.full((40, 40), 255))
    shadow = cast(layer, **MIRROR, key="#28c828", options="--color #c03020")
    assert covered(shadow) == BLOCK_SHADOW
    assert (raw(shadow) == (0xC0, 0x30, 0x20, 255)).all()


def test_gray_art_without_alpha_has_a_key():
    layer = open_art(block(on=art.blank(40, 40, art.GRAY))[..., :3])
    layer.get_image().convert_grayscale()
    assert covered(cast(layer, **MIRROR)) == BLOCK_SHADOW


def test_indexed_art_gets_a_checker_that_export_keeps(tmp_path):
    layer = open_indexed(SOLID // 255, [WHITE, art.RED[:3]], SOLID)
    shadow = cast(layer, **MIRROR)
    pixels = covered(shadow)
    assert len(pixels) == len(BLOCK_SHADOW) // 2 and pixels.items() <= BLOCK_SHADOW.items()
    assert len({(x + y) % 2 for x, y in pixels}) == 1
    assert shadow.get_opacity() == 100
    for name in ("art.png", "art.gif"):
        exported = Image.open(save(layer.get_image(), tmp_path / name)).convert("RGBA")
        assert np.array_equal(art.shown(np.array(exported)), art.shown(seen(layer.get_image())))


FULL = [(i, 0, 60) for i in range(256)]


@pytest.mark.parametrize(
    "colors, index, added",
    [([WHITE, WHITE, PURPLE], 2, []), ([WHITE, WHITE], 2, [PURPLE]), (FULL, None, [])],
)
def test_the_color_is_an_entry_else_a_new_one_else_the_nearest(colors, index, added, log):
    layer = open_indexed(SOLID // 255, colors, SOLID)
    shadow = cast(layer, **MIRROR, options="--color #160034")
    (used,) = {entry for entry, alpha in raw(shadow).reshape(-1, 2) if alpha}
    assert used == index if index else abs(int(used) - PURPLE[0]) < 16
    assert palette_of(layer.get_image()) == colors + added
    assert np.array_equal(raw(layer)[..., 0], SOLID // 255)
    update(layer.get_image())
    assert "painted" not in log.text()


def test_indexed_art_without_alpha_has_a_key():
    layer = open_indexed(SOLID // 255, [art.PINK[:3], WHITE])
    assert covered(cast(layer, **MIRROR, opacity=100.0)) == BLOCK_SHADOW


GRASS = [(80, 160, 60), (40, 80, 30)]


def test_blending_in_an_indexed_palette_adds_no_color(log):
    colors = [*GRASS, art.RED[:3]]
    image = open_indexed(np.zeros((40, 40)), colors).get_image()
    shadow = cast(add_indexed(image, np.full((40, 40), 2), SOLID), **MIRROR, blend="palette")
    assert covered(shadow) == BLOCK_SHADOW and shadow.get_opacity() == 100
    assert (raw(shadow) == (1, 255)).all()
    assert palette_of(image) == colors
    update(image)
    assert "painted" not in log.text()


def test_blending_in_the_palette_takes_the_colors_of_an_rgb_backdrop():
    image = open_art(block(0, 0, 2, 2, (*GRASS[1], 255), art.blank(40, 40, (*GRASS[0], 255))))
    image = image.get_image()
    cast(add_layer(image, block()), **MIRROR, blend="palette")
    assert (seen(image)[16:28, 10:16, :3] == GRASS[1]).all()
