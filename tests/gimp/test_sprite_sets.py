"""Opening and exporting .sps files."""

import numpy as np
import pytest

from gimp import art
from gimp.studio import (
    Refusal,
    add_indexed,
    add_layer,
    call,
    file_at,
    load,
    new_image,
    open_art,
    open_indexed,
    raw,
    read,
    save,
)

NOISE = np.random.default_rng(1).integers(0, 256, (32, 32, 3), np.uint8)


def export(image, path, **settings):
    call("file-sprite-set-export", image=image, file=file_at(path), **settings)
    return path


def frames_of(path):
    return load(path).get_layers()[::-1]


def test_a_sheet_comes_back_as_a_layer_for_each_cell(tmp_path):
    frames = frames_of(save(open_art(art.ranger_sheet()).get_image(), tmp_path / "a.sps"))
    for frame, cell in zip(frames, art.cells_of(art.ranger_sheet(), 5, 2), strict=True):
        assert frame.is_indexed() and np.array_equal(art.shown(read(frame)), cell)


def test_a_second_round_trip_gives_the_same_bytes(tmp_path):
    first = save(open_art(art.ranger_sheet()).get_image(), tmp_path / "a.sps")
    second = save(load(first), tmp_path / "b.sps")
    assert second.read_bytes() == first.read_bytes()


def test_frames_keep_names_timings_and_partial_alpha(tmp_path):
    image = new_image(40, 40)
    wanted = {"idle (80ms)": art.block(), "ghost (250ms)": art.block(x=3, color=(1, 2, 3, 99))}
    for name, pixels in wanted.items():
        add_layer(image, pixels, name=name)
    frames = frames_of(save(image, tmp_path / "a.sps"))
    for frame, (name, pixels) in zip(frames, wanted.items(), strict=True):
        assert frame.get_name() == f"{name} (replace)"
        assert np.array_equal(art.shown(read(frame)), pixels)


@pytest.mark.parametrize("names", [["art"], ["a (80ms)", "b (80ms)"]])
def test_equal_colors_keep_their_indices(names, tmp_path):
    alpha = art.block()[..., 3]
    indices = np.indices(alpha.shape).sum(axis=0) % 3
    image = open_indexed(indices, [(9, 9, 200)] * 3, alpha).get_image()
    image.get_layers()[0].set_name(names[0])
    for name in names[1:]:
        add_indexed(image, indices, alpha).set_name(name)
    for frame in frames_of(save(image, tmp_path / "a.sps")):
        assert np.array_equal(raw(frame)[alpha > 0, 0], indices[alpha > 0])


def test_too_many_colors_are_refused_unless_reduced(tmp_path):
    image = open_art(NOISE).get_image()
    with pytest.raises(Refusal, match="256"):
        export(image, tmp_path / "a.sps")
    assert not (tmp_path / "a.sps").exists()
    (frame,) = frames_of(export(image, tmp_path / "a.sps", colors=16))
    assert 1 < len(np.unique(raw(frame)[..., 0])) <= 16


def test_a_file_that_is_cut_short_is_refused(tmp_path):
    path = save(open_art(art.ranger()).get_image(), tmp_path / "a.sps")
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(Refusal, match="damaged"):
        call("file-sprite-set-load", file=file_at(path))
