"""Other people's art, as GIMP opens it."""

import numpy as np
import pytest

from gimp import art
from gimp.studio import add_filter, all_layers, cast, cast_frames, covered, load, on_canvas, seen


def assert_filled_cells_have_shadows(before, shadow, columns, rows):
    filled = [cell[..., 3].any() for cell in art.cells_of(before, columns, rows)]
    assert [cell.any() for cell in art.cells_of(on_canvas(shadow), columns, rows)] == filled


@pytest.mark.parametrize(
    "name, columns, rows",
    [("lpc-skeleton-4dir", 13, 21), ("caveman-jump-odd-cells", 6, 7)],
)
def test_a_sheet_needs_no_settings(shared_art, name, columns, rows):
    image = load(shared_art / "sheets" / f"{name}.png")
    assert_filled_cells_have_shadows(seen(image), cast(*image.get_layers()), columns, rows)


def test_the_groups_of_a_character_cast_one_shadow(shared_art):
    image = load(shared_art / "formats" / "female_mage.xcf")
    before = seen(image)
    shadow = cast(*[layer for layer in image.get_layers() if layer.get_visible()])
    assert len(list(all_layers(shadow.get_image().get_layers()))) == 47
    assert_filled_cells_have_shadows(before, shadow, 9, 13)
    shadow.set_visible(False)
    after = seen(shadow.get_image())
    assert np.array_equal(after[after[..., 3] > 0], before[before[..., 3] > 0])


def test_a_gif_keeps_its_frames(shared_art):
    layers = load(shared_art / "formats" / "bat-idle.gif").get_layers()
    frames = cast_frames(layers[0])
    for frame, layer in zip(frames, layers[::-1], strict=True):
        assert frame.is_indexed() and len(covered(frame)) > len(covered(layer))


def test_the_live_filter_shades_a_keyed_sheet_with_a_caption(shared_art):
    (layer,) = load(shared_art / "sheets" / "magenta-wolf-with-caption.png").get_layers()
    add_filter(layer, "spriteshadow:cast")
    shadows = (seen(layer.get_image()) == (0, 0, 0, 128)).all(axis=2)
    assert all(cell.any() for cell in art.cells_of(shadows, 5, 1))
