"""Images whose layers are frames."""

import numpy as np
from PIL import Image, ImageSequence

from gimp import art
from gimp.art import MIRROR, area, block
from gimp.studio import (
    add_indexed,
    add_layer,
    call,
    cast,
    cast_frames,
    covered,
    file_at,
    load,
    new_image,
    open_indexed,
    raw,
    read,
    snapshot,
)

SOLID = MIRROR | {"opacity": 100.0}


def open_frames(frames):
    image = new_image(40, 40)
    return [add_layer(image, pixels, name=name) for name, pixels in frames.items()]


def shadow_in(frame):
    return {(x, y): 255 for y, x in np.argwhere((read(frame) == (0, 0, 0, 255)).all(axis=2))}


def test_frames_keep_their_timings_and_share_their_ground():
    layers = open_frames({"a (80ms)": block(), "b (120ms)": block(y=1), "c (80 ms)": block()})
    before = snapshot(layers[0].get_image())
    frames = cast_frames(layers[1], **SOLID)
    assert snapshot(layers[0].get_image()) == before
    assert frames[0].get_image().get_layers() == frames[::-1]
    names = [frame.get_name() for frame in frames]
    assert names == ["a (80ms) (replace)", "b (120ms) (replace)", "c (80ms) (replace)"]
    assert [shadow_in(frame) for frame in frames] == [area(10, y, 6, 12) for y in (16, 19, 16)]


def test_disposal_is_applied():
    arm = block(16, 4, 4, 2)
    layers = open_frames({"a (50ms)": block(), "b (50ms)(combine)": arm, "c (50ms)": block()})
    _, second, third = cast_frames(layers[0], **SOLID)
    assert shadow_in(second) == art.BLOCK_SHADOW | area(16, 26, 4, 2)
    assert shadow_in(third) == art.BLOCK_SHADOW


def test_layers_without_timings_are_frames_only_when_asked():
    layers = open_frames({"a": block(), "b": block(x=12)})
    assert len(cast_frames(layers[0], frames="layers")) == 2
    assert cast(layers[0]).get_image() == layers[0].get_image()


def test_a_gif_comes_out_as_the_canvas_shows_it(tmp_path):
    walk = [Image.fromarray(cell) for cell in art.cells_of(art.ranger_sheet(), 5, 2)[:3]]
    timings = [70, 140, 210]
    walk[0].save(
        tmp_path / "in.gif", save_all=True, append_images=walk[1:], duration=timings, disposal=2
    )
    frames = cast_frames(load(tmp_path / "in.gif").get_layers()[0], reach_x=1.0)
    file = file_at(tmp_path / "out.gif")
    call("file-gif-export", image=frames[0].get_image(), file=file, as_animation=True)
    played = ImageSequence.Iterator(Image.open(tmp_path / "out.gif"))
    for frame, timing, source, shown in zip(frames, timings, walk, played, strict=True):
        assert shown.info["duration"] == timing
        assert np.array_equal(art.shown(np.array(shown.convert("RGBA"))), art.shown(read(frame)))
        assert shadow_in(frame)
        assert len(covered(frame)) > np.count_nonzero(np.array(source)[..., 3])


def test_a_palette_without_room_still_bakes_the_shadow():
    colors = [(i, 0, 60) for i in range(256)]
    first = open_indexed(np.full((40, 40), 200), colors, block()[..., 3])
    add_indexed(first.get_image(), np.full((40, 40), 201), block()[..., 3])
    for frame, index in zip(cast_frames(first, frames="layers", **SOLID), (200, 201), strict=True):
        assert (raw(frame)[4:16, 10:16] == (index, 255)).all()
        assert (raw(frame)[16:28, 10:16] == (0, 255)).all()


def test_keyed_frames_stay_opaque_in_an_indexed_image():
    colors = [art.PINK[:3], art.RED[:3]]
    first = open_indexed(block()[..., 3] // 255, colors)
    add_indexed(first.get_image(), block(x=11)[..., 3] // 255)
    frame, _ = cast_frames(first, frames="layers", **SOLID)
    assert np.array_equal(read(frame), block(10, 16, color=(0, 0, 0, 255), on=read(first)))
