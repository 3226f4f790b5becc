"""Whole calls in a running GIMP, beside GIMP's own filters.

Run as a program, it starts GIMP on a virtual display, which the Perspective script needs, and
imports itself there.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import private_gimp
import sample_art
from PIL import Image

PERSPECTIVE = "GIMP's Perspective shadow"
CELL, COLUMNS, ROWS, FRAMES = 64, 13, 21, 178


def figure(side):
    """The ranger on a square, with room for the shadow."""
    sprite = sample_art.ranger().resize((side // 2, side * 3 // 4), Image.Resampling.NEAREST)
    square = Image.new("RGBA", (side, side))
    square.paste(sprite, (side // 4, side // 8))
    return np.array(square)


def sheet(rows, frames):
    empty = np.zeros((CELL, CELL, 4), np.uint8)
    poses = [np.roll(figure(CELL), step, axis=1) for step in (0, 1, 2, 1)]
    cells = [
        poses[i % 4] if i % (COLUMNS * ROWS) < frames else empty for i in range(COLUMNS * rows)
    ]
    return np.vstack([np.hstack(cells[i : i + COLUMNS]) for i in range(0, len(cells), COLUMNS)])


def best_time(art, work, runs):
    """Milliseconds that `work` takes on a fresh layer."""
    from gimp.studio import Gimp, open_art

    times = []
    for _ in range(runs):
        layer = open_art(art)
        start = time.perf_counter()
        work(layer)
        times.append(time.perf_counter() - start)
        for image in Gimp.get_images():
            image.delete()
    return 1000 * min(times)


def rows():
    from gimp import studio

    def perspective(layer):
        # The first adjustment is the angle, and the fourth the blur.
        studio.call_on("script-fu-perspective-shadow", [layer], adjustment_4=0.0, toggle=False)

    def perspective_by_cell(layer):
        for index in range(FRAMES):
            row, column = divmod(index, COLUMNS)
            studio.select(layer.get_image(), column * CELL, row * CELL, CELL, CELL)
            perspective(layer)

    def filtered(operation, **properties):
        def work(layer):
            studio.add_filter(layer, operation, **properties)
            studio.Gimp.Layer.new_from_visible(layer.get_image(), layer.get_image(), "").delete()

        return work

    def snap(layer):
        studio.recolor(layer, snap="Default")

    def convert(layer):
        image, kind = layer.get_image(), studio.Gimp.ConvertPaletteType.CUSTOM
        image.convert_indexed(studio.Gimp.ConvertDitherType.NONE, kind, 0, False, False, "Default")

    for side, runs, goal in [(64, 7, 0), (1024, 5, 2), (4096, 2, 10)]:
        art = figure(side)
        ours, theirs = best_time(art, studio.cast, runs + 2), best_time(art, perspective, runs)
        yield f"One shadow, {side}²", "procedure", ours, PERSPECTIVE, theirs, goal

    one, ten = sheet(ROWS, FRAMES), sheet(10 * ROWS, FRAMES)
    ours, theirs = best_time(one, studio.cast, 5), best_time(one, perspective_by_cell, 1)
    yield f"A sheet of {FRAMES} frames", "procedure", ours, f"{PERSPECTIVE}, by cell", theirs, 100
    tenfold = best_time(ten, studio.cast, 2)
    yield f"A sheet of {10 * FRAMES} frames", "procedure", tenfold, "10 calls of ours", 10 * ours, 1

    art = figure(1024)
    ours = best_time(art, filtered("spriteshadow:cast", blur=4.0), 3)
    theirs = best_time(art, filtered("gegl:dropshadow", radius=4.0), 3)
    yield "A blurred shadow, rendered, 1024²", "live filter", ours, "Drop Shadow filter", theirs, 0
    art = figure(2048)
    ours, theirs = best_time(art, snap, 3), best_time(art, convert, 3)
    yield "Snap to a palette, 2048²", "procedure", ours, "Image ▸ Mode ▸ Indexed", theirs, 0


def measure():
    lines = ["\t".join(map(str, row)) + "\n" for row in rows()]
    Path(os.environ["BENCH_ROWS"]).write_text("".join(lines))


def main():
    here = Path(__file__).resolve().parent
    with tempfile.TemporaryDirectory() as folder, private_gimp.virtual_display() as display:
        results = Path(folder) / "rows"
        variables = private_gimp.environment(private_gimp.TEST_PROFILE)
        variables |= {"DISPLAY": display, "BENCH_ROWS": str(results)}
        variables["PYTHONPATH"] += f"{os.pathsep}{here}{os.pathsep}{here.parent}"
        code = "import bench_gimp; bench_gimp.measure()"
        command = private_gimp.console_command(private_gimp.PYTHON, code)
        run = subprocess.run(command, env=variables, capture_output=True, text=True)
        if not results.exists():
            sys.exit(run.stderr[-4000:])
        print(results.read_text(), end="")


if __name__ == "__main__":
    main()
