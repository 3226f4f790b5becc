"""Grids, atlases and islands."""

import json

import numpy as np
import pytest
from gi.repository import Gimp

from gimp import art
from gimp.art import MIRROR, blank, block, cells_of, trimmed
from gimp.studio import (
    add_backdrop,
    add_group,
    add_layer,
    add_mask,
    cast,
    covered,
    new_image,
    on_canvas,
    open_art,
    open_indexed,
    palette_of,
    raw,
    read,
    select,
    size_of,
    snapshot,
    update,
)

LONG = {"reach_x": 1.5, "reach_y": -0.5}
CELLS = {"cell_width": 32, "cell_height": 40}


def shadow_alone(frame, **settings):
    return trimmed(read(cast(open_art(frame), frames="whole", **settings))[..., 3])


def test_cells_grow_in_a_new_image_and_each_is_cast_alone(log):
    layer = open_art(art.ranger_sheet())
    before = snapshot(layer.get_image())
    shadow = cast(layer, **LONG)
    assert snapshot(layer.get_image()) == before
    assert shadow.get_image() != layer.get_image() and shadow.get_image().get_file() is None
    assert "5 × 2 cells of 32 × 40; they grow" in log.text()
    frames = cells_of(art.ranger_sheet(), 5, 2)
    for index, cell in enumerate(cells_of(on_canvas(shadow), 5, 2)[:8]):
        alone = shadow_alone(frames[index], **LONG, ground="fixed", ground_y=39)
        assert np.array_equal(trimmed(cell), alone)


def test_shadows_that_fit_stay_in_the_image():
    layer = open_art(art.ranger_sheet())
    shadow = cast(layer, reach_x=0.0)
    assert shadow.get_image() == layer.get_image() and size_of(layer.get_image()) == (160, 80)
    assert all(cell.any() for cell in cells_of(on_canvas(shadow), 5, 2))


def test_a_jump_leaves_its_shadow_on_the_ground():
    shadow = cast(open_art(art.ranger_sheet()), reach_x=0.0, reach_y=1.0)
    tops = [np.nonzero(cell)[0].min() for cell in cells_of(on_canvas(shadow), 5, 2)[5:]]
    assert [top - tops[0] for top in tops] == [0, 4, 9, 4, 0]


def test_a_grid_belongs_to_the_canvas_even_if_its_layer_is_cropped():
    whole = cast(open_art(art.ranger_sheet()), **LONG, **CELLS)
    layer = add_layer(new_image(160, 80), art.ranger_sheet()[5:-1, 3:-2], (3, 5))
    assert np.array_equal(on_canvas(cast(layer, **LONG, **CELLS)), on_canvas(whole))


def padded(sheet, value=0):
    """The ranger's sheet with two more columns on either side of each cell."""
    sides = [(0, 0), (2, 2)] + [(0, 0)] * (sheet.ndim - 2)
    return np.hstack([np.pad(part, sides, constant_values=value) for part in np.hsplit(sheet, 5)])


@pytest.mark.parametrize("channels", [3, 4])
def test_the_new_image_keeps_layers_groups_and_masks_apart(channels):
    image = new_image(160, 80)
    add_backdrop(image, art.GRAY[:channels])
    group = add_group(image)
    body = add_layer(image, art.ranger_sheet(), name="body", parent=group)
    hat = add_layer(image, blank(4, 2, art.BLUE), (44, 8), "hat", group)
    hat.set_lock_content(True)
    stripes = np.tile(np.repeat([255, 0], [30, 2]), (80, 5))
    add_mask(body, stripes)
    add_mask(group, np.full((80, 160), 255))
    before = snapshot(image)
    shadow = cast(group, **CELLS, pad="2,0,2,0")
    assert snapshot(image) == before
    new_group, second, backdrop = shadow.get_image().get_layers()
    new_hat, new_body = new_group.get_children()
    assert (second, new_hat.get_name(), new_body.get_name()) == (shadow, "hat", "body")
    assert np.array_equal(read(new_body), padded(art.ranger_sheet()))
    assert np.array_equal(raw(new_body.get_mask())[..., 0], padded(stripes, 255))
    assert (raw(new_group.get_mask()) == 255).all()
    assert covered(new_hat) == art.area(50, 8, 4, 2)
    assert size_of(backdrop) == (180, 80) and (read(backdrop) == art.GRAY).all()


@pytest.mark.parametrize("precision", ["U8_NON_LINEAR", "U16_NON_LINEAR", "FLOAT_LINEAR"])
def test_sprites_move_bit_for_bit(precision):
    layer = open_art(art.ranger_sheet())
    if precision != "U8_NON_LINEAR":
        layer.get_image().convert_precision(getattr(Gimp.Precision, precision))
    sprites, _ = cast(layer, pad="2,0,2,0").get_image().get_layers()
    assert np.array_equal(raw(sprites), padded(raw(layer)))


def test_the_shadow_of_another_layer_follows_into_the_new_image(log):
    image = new_image(160, 80)
    first, second = [add_layer(image, art.ranger_sheet(), name=name) for name in "ab"]
    cast(first, reach_x=0.0, **CELLS)
    grown = cast(second, pad="2,0,2,0").get_image()
    before = on_canvas(grown.get_layer_by_name("a shadow"))
    update(grown)
    assert np.array_equal(on_canvas(grown.get_layer_by_name("a shadow")), before)
    assert "left as they are" not in log.text()


def test_a_keyed_sheet_grows_in_its_key():
    layer = open_art(art.placed(art.ranger_sheet(), 0, 0, blank(160, 80, art.PINK))[..., :3])
    _, sprites = cast(layer, pad="2,0,2,0").get_image().get_layers()
    wanted = art.placed(padded(art.ranger_sheet()), 0, 0, blank(180, 80, art.PINK))
    assert np.array_equal(read(sprites), wanted)


def test_an_indexed_sheet_keeps_its_indices():
    alpha = art.ranger_sheet()[..., 3]
    indices = np.indices(alpha.shape).sum(axis=0) % 3 * (alpha > 0)
    layer = open_indexed(indices, [(9, 9, 200)] * 3, alpha)
    grown = cast(layer, pad="2,0,2,0").get_image()
    assert np.array_equal(raw(grown.get_layers()[0]), padded(np.dstack([indices, alpha])))
    assert palette_of(grown) == [(9, 9, 200)] * 3 + [(0, 0, 0)]
    assert len(palette_of(layer.get_image())) == 3


def open_atlas(folder):
    """Two trimmed frames that touch, the second one turned."""
    frames = [
        {
            "filename": name,
            "frame": {"x": x, "y": 0, "w": 6, "h": 12},
            "rotated": rotated,
            "trimmed": True,
            "spriteSourceSize": {"x": 5, "y": 4, "w": 6, "h": 12},
            "sourceSize": {"w": 16, "h": 16},
        }
        for name, x, rotated in [("red", 0, False), ("blue", 6, True)]
    ]
    (folder / "atlas.json").write_text(json.dumps({"frames": frames}))
    layer = open_art(block(6, 0, 12, 6, art.BLUE, block(0, 0, on=blank(18, 12))))
    return layer, {"atlas": str(folder / "atlas.json")}


def open_islands(_):
    layer = open_art(block(21, 9, color=art.BLUE, on=block(3, 2, on=blank(30, 22))))
    return layer, {"frames": "islands"}


@pytest.mark.parametrize("open_sheet", [open_atlas, open_islands])
def test_loose_frames_are_repacked_each_with_its_shadow(open_sheet, tmp_path, log):
    layer, settings = open_sheet(tmp_path)
    shadow = cast(layer, **MIRROR, **settings)
    sprites = shadow.get_image().get_layers()[0]
    wanted = {}
    for color in (art.RED, art.BLUE):
        top, left = np.argwhere((read(sprites) == color).all(axis=2)).min(axis=0)
        wanted |= art.area(left, top + 12, 6, 12)
    assert covered(shadow, sprites) == wanted
    update(shadow.get_image())
    assert covered(shadow, sprites) == wanted and "left as they are" not in log.text()


@pytest.mark.parametrize(
    "settings",
    [
        LONG,
        MIRROR,
        {"pad": "3,1,9,2"},
        {"blur": 2.0},
        {"pad": "21,2,21,2", "edge": "dither"},
        {"pad": "22,3,22,3", "edge": "dither", "ground": "fixed", "ground_y": 38},
        {"frames": "islands", "reach_x": 2.0},
        {"frames": "islands", "pad": "21,2,21,2"},
    ],
)
def test_a_grown_sheet_updates_in_place(settings, log):
    shadow = cast(open_art(art.ranger_sheet()), **settings)
    before = snapshot(shadow.get_image())
    update(shadow.get_image())
    assert snapshot(shadow.get_image()) == before and "left as they are" not in log.text()


def test_a_new_image_from_a_selection_updates_that_part_alone(log):
    layer = open_art(art.ranger_sheet())
    select(layer.get_image(), 0, 0, 160, 40)
    shadow = cast(layer, **LONG, **CELLS)
    before = on_canvas(shadow)
    assert before[:40].any() and not before[40:].any()
    update(shadow.get_image())
    assert np.array_equal(on_canvas(shadow), before) and "left as they are" not in log.text()


def test_running_again_on_a_grown_sheet_replaces_the_shadow():
    shadow = cast(open_art(art.ranger_sheet()), **LONG)
    again = cast(shadow.get_image().get_layers()[0], reach_x=3.0)
    assert [layer.get_name() for layer in again.get_image().get_layers()] == ["art", "art shadow"]
    assert len(shadow.get_image().get_layers()) == 2
