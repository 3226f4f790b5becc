"""Thin figures in one colour, as placeholder art has them."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from command.support import rgba, run, same, save

INK = (200, 40, 40, 255)
WIDTH, HEIGHT, FLOOR = 32, 40, 30


def stick_figures(heights, middle=12, posed=False):
    image = Image.new("RGBA", (WIDTH * len(heights), HEIGHT))
    draw = ImageDraw.Draw(image)
    for i, height in enumerate(heights):
        x, y = WIDTH * i + middle, FLOOR - height
        draw.ellipse([x - 2, y - 20, x + 2, y - 16], INK)
        draw.line([x, y - 16, x, y - 7], INK)
        hands, stride = (y - 13 - height // 2, 3 + height // 3) if posed else (y - 13, 3)
        draw.line([x - 4, hands, x, y - 13, x + 4, hands], INK)
        draw.line([x - stride, y - 1, x, y - 7, x + stride, y - 1], INK)
    return image


@pytest.mark.parametrize("frame", range(3))
@pytest.mark.parametrize("steel", [INK, (220, 220, 255, 255)])
def test_a_blade_does_not_move_the_ground_of_a_thin_figure(frame, steel):
    image = stick_figures([0, 0, 0])
    x = WIDTH * frame
    ImageDraw.Draw(image).line([x + 16, FLOOR - 13, x + 26, FLOOR + 6], steel)
    save(image, "slash.png")
    run("cast --cell 32x40 -o auto.png slash.png")
    run(f"cast --cell 32x40 --ground-y {FLOOR} -o fixed.png slash.png")
    assert same("auto.png", "fixed.png")


def test_a_thin_figure_that_moves_its_limbs_still_jumps():
    save(stick_figures([0, 4, 10, 4, 0], posed=True), "jump.png")
    run("cast --cell 32x40 -o auto.png jump.png")
    run(f"cast --cell 32x40 --ground-y {FLOOR} -o fixed.png jump.png")
    assert same("auto.png", "fixed.png")


def test_unrelated_thin_objects_stand_on_their_own_feet():
    image = stick_figures([0, 0, 0])
    draw = ImageDraw.Draw(image)
    draw.rectangle([WIDTH, 0, 2 * WIDTH - 1, HEIGHT], (0, 0, 0, 0))
    draw.ellipse([WIDTH + 8, 4, WIDTH + 18, 23], outline=INK)
    save(image, "things.png")
    run("cast --cell 32x40 -o auto.png things.png")
    run("cast --cell 32x40 --ground feet -o feet.png things.png")
    assert same("auto.png", "feet.png")


@pytest.mark.parametrize("heights", [[0] * 2, [0] * 3, [0] * 4, [0] * 6, [0, 4, 10, 4, 0]])
@pytest.mark.parametrize("middle", [12, 16])
def test_thin_figures_at_an_even_pitch_are_a_grid(heights, middle):
    save(stick_figures(heights, middle), "row.png")
    run("cast -o found.png row.png")
    run("cast --cell 32x40 -o given.png row.png")
    assert same("found.png", "given.png")


@pytest.mark.parametrize("hour", [6, 18])
def test_the_sun_on_the_horizon_is_down(hour):
    image = save(stick_figures([0]), "hero.png")
    assert "sun is down" in run(f"cast --hour {hour} -o out.png hero.png").stderr
    assert np.array_equal(rgba("out.png"), rgba(image))


@pytest.mark.parametrize("feathers", [INK, (250, 220, 60, 255)])
def test_a_body_between_detached_wings_is_one_sprite(feathers):
    image = Image.new("RGBA", (64, 48))
    image.paste(INK, (26, 14, 38, 44))
    image.paste(feathers, (6, 14, 20, 24))
    image.paste(feathers, (44, 14, 58, 24))
    save(image, "angel.png")
    run("cast -o auto.png angel.png")
    run("cast --frames whole -o whole.png angel.png")
    assert same("auto.png", "whole.png")


@pytest.mark.parametrize("painted", [128, 153])
def test_a_ghosts_painted_shadow_casts_nothing(painted):
    ghost = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(ghost).rectangle([15, 6, 24, 29], (220, 230, 255, 204))
    art = Image.new("RGBA", ghost.size)
    ImageDraw.Draw(art).ellipse([10, 27, 29, 34], (0, 0, 0, painted))
    save(ghost, "alone.png")
    save(Image.alpha_composite(art, ghost), "painted.png")
    run("cast --baked replace --deliver separate -o out alone.png painted.png")
    alone, beside = (rgba(f"out/{name}-shadow.png")[..., 3] > 0 for name in ("alone", "painted"))
    assert np.array_equal(alone, beside)


def test_a_reach_beside_a_sun_preset_wins():
    save(stick_figures([0]), "in.png")
    run("cast --preset noon --reach-x 1 -o beside.png in.png")
    run("cast --reach-x 1 -o plain.png in.png")
    assert same("beside.png", "plain.png")
