"""The non-destructive filter."""

import numpy as np
import pytest
from gi.repository import Gegl, Gimp

from gimp import art
from gimp.art import BLOCK_SHADOW, MIRROR, area, block
from gimp.studio import (
    add_backdrop,
    add_filter,
    add_group,
    add_layer,
    cast,
    covered,
    load,
    new_image,
    open_art,
    read,
    recolor,
    save,
    seen,
    select,
    write,
)


def add_live(layer, **settings):
    return add_filter(layer, "spriteshadow:cast", **settings)


def shaded(image):
    """The pixels of a half-black shadow on nothing."""
    return {(x, y): 255 for y, x in np.argwhere((seen(image) == (0, 0, 0, 128)).all(axis=2))}


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"style": "blob", "lift": 4},
        {"light": "sun", "hour": 8.0},
        {"edge": "dither", "rotate": 70.0, "taper": 2.0},
        {"blur": 1.0, "penumbra": 2.0, "fade": 50.0, "reach_y": 0.8},
    ],
)
def test_it_shows_what_the_procedure_makes(settings):
    still, live = [add_layer(new_image(200, 200), art.ranger(), (90, 90)) for _ in range(2)]
    cast(still, **settings)
    add_live(live, **settings)
    wanted, shown = [art.shown(seen(layer.get_image())).astype(int) for layer in (still, live)]
    assert np.abs(wanted - shown).max() <= 1
    assert np.array_equal(read(live), art.ranger())


def test_a_sheet_keeps_its_cells():
    still, live = open_art(art.ranger_sheet()), open_art(art.ranger_sheet())
    cast(still, overflow="clip")
    add_live(live)
    assert shaded(live.get_image()) == shaded(still.get_image()) != {}


def test_it_follows_painting():
    layer = open_art(art.blank(40, 40))
    add_live(layer, **MIRROR)
    assert not seen(layer.get_image())[..., 3].any()
    write(layer, block())
    assert shaded(layer.get_image()) == BLOCK_SHADOW
    select(layer.get_image(), 10, 16, 6, 2)
    layer.edit_fill(Gimp.FillType.WHITE)
    assert shaded(layer.get_image()) == area(10, 18, 6, 14)


def test_it_survives_xcf(tmp_path):
    layer = open_art(block())
    settings = {"edge": "dither", "ground": "fixed", "ground_y": 18, "frames": "islands"}
    add_live(layer, **MIRROR, **settings, color=Gegl.Color.new("#160034"), key="none")
    reopened = load(save(layer.get_image(), tmp_path / "live.xcf"))
    assert (seen(reopened) == (0x16, 0x00, 0x34, 255)).all(axis=2).sum() == 36
    assert np.array_equal(seen(reopened), seen(layer.get_image()))


def test_it_darkens_a_backdrop():
    layer = open_art(block())
    add_backdrop(layer.get_image(), art.GRAY)
    layer.set_composite_space(Gimp.LayerColorSpace.RGB_NON_LINEAR)
    add_live(layer, **MIRROR)
    assert tuple(seen(layer.get_image())[20, 12]) == (100, 100, 100, 255)


@pytest.mark.parametrize("kind", ["gray", "indexed", "deep", "profile"])
def test_other_kinds_of_image(kind):
    layer = open_art(block())
    image = layer.get_image()
    {
        "gray": image.convert_grayscale,
        "indexed": lambda: image.convert_indexed(0, 0, 4, False, False, ""),
        "deep": lambda: image.convert_precision(Gimp.Precision.FLOAT_LINEAR),
        "profile": lambda: image.set_color_profile(Gimp.ColorProfile.new_rgb_adobe()),
    }[kind]()
    before = seen(image)
    add_live(layer, **MIRROR)
    assert {(x, y) for y, x in np.argwhere(seen(image)[..., 3] == 128)} == BLOCK_SHADOW.keys()
    assert np.array_equal(seen(image)[4:16, 10:16], before[4:16, 10:16])


def test_a_key_becomes_transparency_even_without_an_alpha_channel():
    layer = open_art(block(on=art.blank(40, 40, art.PINK))[..., :3])
    add_live(layer, **MIRROR)
    wanted = block(10, 16, color=(0, 0, 0, 128), on=block())
    assert np.array_equal(art.shown(seen(layer.get_image())), wanted)


def test_it_reaches_past_its_layer_also_after_recoloring():
    layer = add_layer(new_image(40, 40), block()[2:16, 8:18], (8, 2))
    add_live(layer, **MIRROR)
    recolor(layer, gray=100.0)
    assert shaded(layer.get_image()) == BLOCK_SHADOW


@pytest.mark.parametrize("in_group", [False, True])
def test_the_procedure_leaves_a_live_shadow_out(in_group):
    image = new_image(40, 40)
    group = add_group(image) if in_group else None
    layer = add_layer(image, block()[2:18, 8:18], (8, 2), parent=group)
    live = add_live(layer, reach_x=2.0, opacity=100.0)
    assert covered(cast(group or layer, **MIRROR)) == BLOCK_SHADOW
    assert live.get_visible()


def test_it_stays_whole_when_the_procedure_grows_the_canvas():
    layer = add_layer(new_image(40, 40), block()[2:16, 8:18], (8, 2))
    add_live(layer, **MIRROR)
    cast(layer, reach_x=4.0).set_visible(False)
    assert layer.get_image().get_width() > 40 and shaded(layer.get_image()) == BLOCK_SHADOW
