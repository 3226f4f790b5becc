"""The batch job beside ImageMagick: whole processes, from PNG files to PNG files."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import private_gimp
import sample_art
from PIL import Image

SPRITES = 1000
CORES = os.cpu_count()
COMMAND = str(private_gimp.COMMAND)
ONE_THREAD = os.environ | {"MAGICK_THREAD_LIMIT": "1"}

# The classic shadow in a cell of 128 × 64. mogrify cannot clone an image, so it is let off with the
# shadow alone, where we also draw the sprite over it.
PAD = ["--pad", "32,0,32,0", "--json", "never", "--edge", "smooth"]
SHADOW = [
    *("-channel", "RGB", "-evaluate", "set", "0", "-channel", "A", "-evaluate", "multiply", "0.5"),
    *("+channel", "-virtual-pixel", "transparent", "-filter", "point"),
    *("-define", "distort:viewport=128x64+0+0", "-distort", "AffineProjection", "1,0,-.5,.5,64,32"),
]


def milliseconds(*commands, runs, fresh=True, env=None):
    """The best time of the commands, started together; they write into out/."""
    best = float("inf")
    for _ in range(runs):
        if fresh:
            shutil.rmtree("out", ignore_errors=True)
            os.mkdir("out")
        start = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        processes = [subprocess.Popen(command, env=env, **quiet) for command in commands]
        statuses = [process.wait() for process in processes]
        best = min(best, 1000 * (time.perf_counter() - start))
        assert not any(statuses), commands[0][:8]
    return best


def result(name):
    """Premultiplied, so that what is invisible does not count."""
    return np.array(Image.open(Path("out", name)).convert("RGBA").convert("RGBa"), float)


def check(ours, theirs, mean_error):
    assert ours.shape == theirs.shape and abs(ours - theirs).mean() <= mean_error


def row(*cells):
    print(*cells, sep="\t", flush=True)


def make_sprites():
    os.mkdir("art")
    for i in range(SPRITES):
        figure = sample_art.ranger(("stand", "stride", "pass")[i % 3])
        figure = figure.crop(figure.getbbox()).resize((30 + i % 19, 44 + i % 17), Image.NEAREST)
        sprite = Image.new("RGBA", (64, 64))
        sprite.paste(figure, (8, 64 - figure.height))
        sprite.save(f"art/{i}.png")
    return [f"art/{i}.png" for i in range(SPRITES)]


def many_sprites(paths):
    work, last = f"{SPRITES:,} sprites of 64 × 64", Path(paths[-1]).name
    mogrify = ["magick", "mogrify", "-path", "out", *SHADOW]
    shares = (mogrify + paths[core::CORES] for core in range(CORES))
    theirs = milliseconds(*shares, runs=2, env=ONE_THREAD)
    shadow = Image.open(Path("out", last)).convert("RGBA")
    shadow.alpha_composite(Image.open(paths[-1]), (32, 0))
    shadow.save("out/baked.png")
    peer, wanted = f"{CORES} × magick mogrify", result("baked.png")

    cast = [COMMAND, "cast", *PAD, "-o", "out", "art"]
    row(work, "command", milliseconds(cast, runs=3), peer, theirs, 5)
    check(result(last), wanted, 0.5)
    again = milliseconds(cast, runs=3, fresh=False)
    row(f"{work}, outputs up to date", "command", again, peer, theirs, 5)
    changed = min(milliseconds([*cast, "--opacity", n], runs=1, fresh=False) for n in ("48", "49"))
    row(f"{work}, outputs replaced", "command", changed, peer, theirs, 5)

    call = f'(plug-in-sprite-shadow-batch #:input "art" #:output "out" #:options "{" ".join(PAD)}")'
    console = private_gimp.console_command(private_gimp.SCHEME, call)
    profile = private_gimp.environment(private_gimp.TEST_PROFILE)
    row(
        work,
        "gimp-console, with start-up",
        milliseconds(console, runs=3, env=profile),
        peer,
        theirs,
        1,
    )
    check(result(last), wanted, 0.5)


def one_sprite(path):
    theirs = milliseconds(["magick", "mogrify", "-path", "out", *SHADOW, path], runs=20)
    ours = milliseconds([COMMAND, "cast", *PAD, "-o", "out", path], runs=20)
    row("One sprite of 64 × 64", "command", ours, "magick mogrify", theirs, 2)


def make_picture(side):
    """Opaque, and shaded so that it has many colours."""
    ground = Image.new("RGBA", (side, side), "#203040")
    ground.alpha_composite(sample_art.tower().resize((side, side), Image.BICUBIC))
    ground.convert("RGB").save("in.png")


def recolor(side):
    make_picture(side)
    inks = sample_art.ranger().convert("RGB").getcolors()
    strip = Image.new("RGB", (len(inks), 1))
    strip.putdata([color for _, color in inks])
    strip.save("palette.png")
    jobs = [
        # The two measure nearness in different colour spaces, so a few colours go elsewhere.
        (["--snap", "palette.png"], "-remap", ["+dither", "-remap", "palette.png"], 12),
        (["--swap", "#203040=#ff0000"], "-opaque", ["-fill", "#ff0000", "-opaque", "#203040"], 0),
    ]
    runs = 20 if side < 256 else 4
    for flags, operator, peer_flags, mean_error in jobs:
        theirs = milliseconds(["magick", "in.png", *peer_flags, "out/in.png"], runs=runs)
        wanted = result("in.png")
        command = [COMMAND, "recolor", "--key", "none", *flags, "-o", "out", "in.png"]
        ours = milliseconds(command, runs=runs)
        check(result("in.png"), wanted, mean_error)
        row(f"{flags[0][2:]}, {side} × {side}", "command", ours, f"magick {operator}", theirs, 5)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        paths = make_sprites()
        many_sprites(paths)
        one_sprite(paths[0])
        for side in (64, 1024):
            recolor(side)


if __name__ == "__main__":
    main()
