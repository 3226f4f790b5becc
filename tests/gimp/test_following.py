"""A shadow remembers how it was made."""

import numpy as np
import pytest
from gi.repository import Gimp

from gimp import art
from gimp.art import BLOCK_SHADOW, MIRROR, area, block
from gimp.studio import (
    add_filter,
    add_group,
    add_layer,
    add_mask,
    cast,
    covered,
    load,
    new_image,
    open_art,
    raw,
    read,
    save,
    seen,
    select,
    update,
    write,
)

MOVED, MOVED_SHADOW = block(x=20), area(20, 16, 6, 12)


@pytest.fixture
def pair():
    layer = open_art(block())
    return layer, cast(layer, **MIRROR)


def paint_on(shadow):
    pixels = raw(shadow)
    pixels[0, 0] = art.BLUE
    write(shadow, pixels)


@pytest.mark.parametrize("through", ["nothing", "xcf", "duplicate"])
def test_update_follows_a_renamed_source(pair, through, tmp_path):
    image = pair[0].get_image()
    pair[0].set_name("hero")
    if through != "nothing":
        image = load(save(image, tmp_path / "a.xcf")) if through == "xcf" else image.duplicate()
    layer, shadow = image.get_layers()
    write(layer, MOVED)
    update(image)
    assert covered(shadow) == MOVED_SHADOW


def test_update_follows_a_moved_source(pair):
    pair[0].set_offsets(-4, 3)
    update(pair[0].get_image())
    assert covered(pair[1], pair[0]) == BLOCK_SHADOW


def test_update_keeps_name_mask_and_opacity(pair):
    layer, shadow = pair
    shadow.set_name("dusk")
    shadow.set_opacity(30)
    add_mask(shadow, np.full((12, 6), 77))
    write(layer, block(width=9))
    update(layer.get_image())
    assert covered(shadow) == area(10, 16, 9, 12)
    assert (shadow.get_name(), shadow.get_opacity()) == ("dusk", pytest.approx(30))
    assert (raw(shadow.get_mask())[..., 0] == [77] * 6 + [255] * 3).all()


def test_update_ignores_the_selection_and_locked_alpha(pair):
    layer, shadow = pair
    shadow.set_lock_alpha(True)
    select(layer.get_image(), 0, 0, 3, 3)
    write(layer, MOVED)
    update(layer.get_image())
    assert covered(shadow) == MOVED_SHADOW


def test_update_skips_and_names_painted_and_orphaned_shadows(log):
    image = new_image(40, 40)
    layers = [add_layer(image, block(), name=name) for name in ("painted", "gone", "sound")]
    shadows = [cast(layer, **MIRROR) for layer in layers]
    paint_on(shadows[0])
    for layer in layers:
        write(layer, MOVED)
    image.remove_layer(layers[1])
    update(image)
    assert [covered(shadow) for shadow in shadows] == [BLOCK_SHADOW, BLOCK_SHADOW, MOVED_SHADOW]
    assert "“painted shadow”: It was painted on" in log.text()
    assert "“gone shadow”: The layer that cast it is gone" in log.text()


def test_resizing_a_shadow_is_no_painting(pair):
    pair[1].resize_to_image_size()
    write(pair[0], MOVED)
    update(pair[0].get_image())
    assert covered(pair[1]) == MOVED_SHADOW


def test_a_memo_from_a_newer_version_is_left_alone(pair, log):
    memo = Gimp.Parasite.new("sprite-shadow", 1, list(b"[Shadow]\nversion=99\n"))
    pair[1].attach_parasite(memo)
    write(pair[0], MOVED)
    update(pair[0].get_image())
    assert covered(pair[1]) == BLOCK_SHADOW and "newer version" in log.text()


@pytest.mark.parametrize("chosen", [[0], [1], [0, 1]])
def test_running_again_replaces(pair, chosen):
    shadow = cast(*[pair[i] for i in chosen], style="drop", opacity=80.0)
    assert pair[0].get_image().get_layers() == [pair[0], shadow]
    assert covered(shadow) == area(12, 6, 6, 12) and shadow.get_opacity() == pytest.approx(80)


def test_the_shadow_changes_sides_when_the_art_gains_or_loses_a_key():
    layer = open_art(block(on=art.blank(40, 40, art.PINK)))
    cast(layer, key="none", overflow="clip")
    shadow = cast(layer, **MIRROR)
    assert layer.get_image().get_layers() == [shadow, layer]
    write(layer, block())
    update(layer.get_image())
    assert layer.get_image().get_layers() == [layer, shadow]


def test_running_again_keeps_a_painted_shadow_hidden(pair):
    paint_on(pair[1])
    shadow = cast(pair[0], style="drop")
    assert pair[0].get_image().get_layers() == [pair[0], shadow, pair[1]]
    assert not pair[1].get_visible() and tuple(read(pair[1])[0, 0]) == art.BLUE


@pytest.mark.parametrize("duplicate_image", [False, True])
def test_a_duplicated_source_gets_a_shadow_of_its_own(pair, duplicate_image):
    image = pair[0].get_image()
    twin = pair[0].copy()
    image.insert_layer(twin, None, 0)
    write(twin, MOVED)
    cast(twin, **MIRROR)
    image = image.duplicate() if duplicate_image else image
    update(image)
    assert [covered(each) for each in image.get_layers()[1::2]] == [MOVED_SHADOW, BLOCK_SHADOW]


def test_a_duplicated_group_brings_its_shadow_along():
    image = new_image(40, 40)
    group = add_group(image)
    shadow = cast(add_layer(image, block(), parent=group), **MIRROR)
    twin = group.copy()
    image.insert_layer(twin, None, 0)
    write(twin.get_children()[0], MOVED)
    update(image)
    assert (covered(twin.get_children()[1]), covered(shadow)) == (MOVED_SHADOW, BLOCK_SHADOW)


def test_sprites_selected_in_turn_keep_a_shadow_each():
    layer = open_art(block(x=26, on=block()))
    shadows = []
    for left in (0, 20):
        select(layer.get_image(), left, 0, 20, 20)
        shadows.append(cast(layer, **MIRROR))
    Gimp.Selection.none(layer.get_image())
    update(layer.get_image())
    assert [covered(shadow) for shadow in shadows] == [BLOCK_SHADOW, area(26, 16, 6, 12)]


def test_a_filter_on_the_shadow_stays_and_is_no_painting(pair):
    layer, shadow = pair
    add_filter(shadow, "gegl:invert-gamma")
    write(layer, MOVED)
    update(layer.get_image())
    assert covered(shadow) == MOVED_SHADOW
    assert tuple(seen(layer.get_image())[20, 22]) == (255, 255, 255, 128)


def test_a_change_of_precision_is_no_painting():
    layer = open_art(block())
    shadow = cast(layer, **MIRROR, options="--color #160034")
    write(layer, MOVED)
    layer.get_image().convert_precision(Gimp.Precision.FLOAT_LINEAR)
    update(layer.get_image())
    assert covered(shadow) == MOVED_SHADOW
