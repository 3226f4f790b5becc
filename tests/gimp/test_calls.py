"""How scripts pass settings."""

import pytest
from gi.repository import Gimp

from gimp.art import BLOCK_SHADOW, MIRROR, area, block
from gimp.studio import Refusal, call, cast, covered, open_art, read


def scheme(layer, procedure, arguments):
    target = f"#:image {layer.get_image().get_id()} #:drawables (vector {layer.get_id()})"
    call("plug-in-script-fu-eval", script=f"({procedure} {target} {arguments})")


def test_script_fu_casts():
    layer = open_art(block())
    scheme(layer, "plug-in-sprite-shadow", '#:style "drop" #:drop-x 5 #:color "#160034"')
    shadow = layer.get_image().get_layers()[1]
    assert covered(shadow) == area(15, 6, 6, 12)
    assert (read(shadow) == (0x16, 0x00, 0x34, 255)).all()


def test_script_fu_recolors_and_updates():
    layer = open_art(block())
    shadow = cast(layer, **MIRROR)
    scheme(layer, "plug-in-sprite-palette", '#:flip "horizontal" #:swap "#c82828=#010203"')
    scheme(layer, "plug-in-sprite-shadow-update", "")
    assert tuple(read(layer)[4, 24]) == (1, 2, 3, 255)
    assert covered(shadow) == area(24, 16, 6, 12)


def test_options_come_last_and_take_presets():
    shadow = cast(open_art(block()), reach_y=-3.0, options="--preset lpc --reach-x 0 --reach-y 1")
    assert covered(shadow) == BLOCK_SHADOW and shadow.get_opacity() == pytest.approx(60)
    assert (read(shadow) == (0x32, 0x21, 0x25, 255)).all()


@pytest.mark.parametrize(
    "options, hint",
    [("--style dorp", "drop"), ("--blurr 2", "--blur"), ("--deliver baked", "does not apply")],
)
def test_options_are_checked_strictly(options, hint):
    with pytest.raises(Refusal, match=hint):
        cast(open_art(block()), options=options)


def test_last_values_are_those_of_the_image():
    layer = open_art(block())
    name = "GimpProcedureConfigRun-plug-in-sprite-shadow-last"
    layer.get_image().attach_parasite(Gimp.Parasite.new(name, 0, b'(style "drop") (drop-x 7)\0'))
    assert covered(cast(layer, run_mode=Gimp.RunMode.WITH_LAST_VALS)) == area(17, 6, 6, 12)
