"""The work that bench_gimp.py times. It runs inside GIMP."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import sample_art
from gi.repository import Gegl, Gimp
from gimp import studio
from PIL import Image

PERSPECTIVE = "GIMP's Perspective shadow"
CELL, COLUMNS, ROWS, FRAMES = 64, 13, 21, 178
COSTLY_SETTINGS = (
    "--blur 100",
    "--penumbra 100 --fade 50",
    "--rotate 45 --taper 2",
    "--hour 16.5",
    "--ground base --edge dither",
)


@dataclass
class Case:
    """`open` gives a layer. `ours` and `peer` each work on it in a fresh copy of its image. A peer
    that another row has checked need not be checked again."""

    work: str
    open: Callable
    ours: Callable
    peer_name: str = ""
    peer: Callable | None = None
    goal: float = 2
    runs: int = 7
    peer_runs: int = 3
    interface: str = "procedure"
    checks_peer: bool = True


def figure(side):
    """The ranger on a square, with room for the shadow."""
    sprite = sample_art.ranger().resize((side // 2, side * 3 // 4), Image.Resampling.NEAREST)
    square = Image.new("RGBA", (side, side))
    square.paste(sprite, (side // 4, side // 8))
    return np.array(square)


def open_figure(side):
    return studio.open_art(figure(side))


def open_foliage(side):
    """One bush with antialiased leaves, about 12 pixels across, that cover half of it."""
    heights = np.random.default_rng(1).integers(256, size=(side // 8, side // 8), dtype=np.uint8)
    relief = Image.fromarray(heights).resize((side, side), Image.Resampling.BICUBIC)
    bush = Image.new("RGBA", relief.size, sample_art.INKS["T"])
    bush.putalpha(relief.point(lambda height: min(max(16 * (height - 120), 0), 255)))
    return studio.open_art(np.array(bush))


def open_indexed(side):
    layer = open_figure(side)
    convert_indexed(layer, Gimp.ConvertPaletteType.GENERATE, 16)
    return layer


def open_with_stale_shadow(side):
    layer = open_figure(side)
    studio.cast(layer)
    studio.write(layer, figure(side)[:, ::-1])
    return layer


def open_sheet(times):
    empty = np.zeros((CELL, CELL, 4), np.uint8)
    poses = [np.roll(figure(CELL), step, axis=1) for step in (0, 1, 2, 1)]
    cells = [poses[i % 4] if i < FRAMES else empty for i in range(COLUMNS * ROWS)]
    rows = [np.hstack(cells[i : i + COLUMNS]) for i in range(0, len(cells), COLUMNS)]
    return studio.open_art(np.vstack(rows * times))


def open_file(path):
    return studio.open_art(np.array(Image.open(path).convert("RGBA")))


def perspective(layer):
    # The first adjustment is the angle, and the fourth the blur.
    studio.call_on("script-fu-perspective-shadow", [layer], adjustment_4=0.0, toggle=False)


def perspective_by_cell(layer):
    alpha = studio.read(layer)[..., 3]
    filled = alpha.reshape(-1, CELL, alpha.shape[1] // CELL, CELL).any(axis=(1, 3))
    for row, column in np.argwhere(filled):
        studio.select(layer.get_image(), column * CELL, row * CELL, CELL, CELL)
        perspective(layer)


def convert_indexed(layer, kind, colors=0):
    dither = Gimp.ConvertDitherType.NONE
    layer.get_image().convert_indexed(dither, kind, colors, False, False, "Default")


def render_filtered(operation, layer, **properties):
    studio.add_filter(layer, operation, **properties)
    image = layer.get_image()
    image.insert_layer(Gimp.Layer.new_from_visible(image, image, "rendered"), None, 0)


def exchange_color(layer, old, new):
    colors = {"from_color": Gegl.Color.new(old), "to_color": Gegl.Color.new(new)}
    studio.add_filter(layer, "gegl:color-exchange", **colors)
    layer.merge_filters()


def shadows():
    for side, goal in (64, 2), (1024, 2), (4096, 10):
        art = partial(open_figure, side)
        runs = {"runs": 5, "peer_runs": 2} if side > 1024 else {"runs": 15, "peer_runs": 5}
        yield Case(f"One shadow, {side}²", art, studio.cast, PERSPECTIVE, perspective, goal, **runs)
    for options in COSTLY_SETTINGS:
        work, ours = f"One shadow, 4096², {options}", partial(studio.cast, options=options)
        art = partial(open_figure, 4096)
        yield Case(work, art, ours, "the plain call", studio.cast, 0.5, 3, checks_peer=False)
    plain = partial(studio.cast, options="--frames whole")
    for options in "--rotate 45 --taper 2", "--hour 16.5":
        work = f"One shadow, foliage of 4096², {options}"
        ours = partial(studio.cast, options=f"--frames whole {options}")
        art = partial(open_foliage, 4096)
        yield Case(work, art, ours, "the plain call", plain, 0.5, 3, checks_peer=False)
    yield Case("One shadow, indexed, 1024²", partial(open_indexed, 1024), studio.cast)
    yield Case(
        "Update one shadow, 1024²",
        partial(open_with_stale_shadow, 1024),
        lambda layer: studio.update(layer.get_image()),
    )


def sheets():
    by_cell = {"peer_name": f"{PERSPECTIVE}, by cell", "peer": perspective_by_cell}
    by_cell |= {"goal": 100, "runs": 9, "peer_runs": 1, "checks_peer": False}
    yield Case(f"A sheet of {FRAMES} frames", partial(open_sheet, 1), studio.cast, **by_cell)
    if shared := os.environ.get("SPRITE_SHADOW_SHARED"):
        art = partial(open_file, next(Path(shared, "art").rglob("lpc-skeleton-4dir.png")))
        yield Case("The LPC skeleton sheet", art, studio.cast, **by_cell)
    yield Case(f"A sheet of {10 * FRAMES} frames", partial(open_sheet, 10), studio.cast, runs=3)


def recolorings():
    kinds, tunic = Gimp.ConvertPaletteType, sample_art.INKS["T"]
    indexed = "Image ▸ Mode ▸ Indexed"
    for work, options, peer_name, peer in (
        ("Snap", "--snap Default", indexed, partial(convert_indexed, kind=kinds.CUSTOM)),
        (
            "Reduce to 4 colors",
            "--colors 4",
            indexed,
            partial(convert_indexed, kind=kinds.GENERATE, colors=4),
        ),
        (
            "Swap",
            f"--swap {tunic}=#ff0000",
            "Color Exchange",
            partial(exchange_color, old=tunic, new="#ff0000"),
        ),
        (
            "Gray",
            "--gray 100",
            "Desaturate",
            lambda layer: layer.desaturate(Gimp.DesaturateMode.LUMA),
        ),
    ):
        ours = partial(studio.recolor, options=options)
        yield Case(f"{work}, 2048²", partial(open_figure, 2048), ours, peer_name, peer, runs=5)


def live_filters():
    for side in 64, 1024, 2048:
        yield Case(
            f"A blurred shadow, rendered, {side}²",
            partial(open_figure, side),
            partial(render_filtered, "spriteshadow:cast", blur=4.0),
            "Drop Shadow filter",
            partial(render_filtered, "gegl:dropshadow", radius=4.0),
            runs=3,
            interface="live filter",
        )


def cases():
    """Filters go first, while GIMP has no freed memory that would hide their peak."""
    return [*live_filters(), *shadows(), *sheets(), *recolorings()]
