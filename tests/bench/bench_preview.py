"""Drags the shadow's tip in the real dialog. The time runs from the change of a setting to the end
of the drawing that shows it, and is set beside the 16 ms that one frame may take."""

import statistics
from pathlib import Path

import private_gimp
import sample_art
from PIL import Image

FRAME_MS = 16


def sheet():
    """As many frames as a full LPC sheet, and as large."""
    art = Image.new("RGBA", (13 * 64, 21 * 64))
    for index in range(178):
        figure = sample_art.ranger(("stand", "stride", "pass")[index % 3])
        row, column = index % 21, index // 21
        figure = figure.resize((40, 48), Image.Resampling.NEAREST)
        art.alpha_composite(figure, (column * 64 + 12, row * 64 + 14))
    return art


def giant():
    return sample_art.ranger().resize((4096, 4096), Image.Resampling.BILINEAR)


def drag_times(dialog):
    import desktop

    view = dialog.settled()
    reach = view["tip"] * view["zoom"] // view["step"] // 2
    tip = view["feet_x"] + reach, view["feet_y"] - reach
    start = len(dialog.drawings())
    desktop.drag(tip, (tip[0] - 80, tip[1] + 20), steps=40, pause=0.06)
    dialog.settled()
    return [drawing["delay"] / 1000 for drawing in dialog.drawings()[start:] if drawing["delay"]]


def measure():
    """Runs inside GIMP."""
    import desktop

    rows = []
    for work, art, blur in (
        ("Drag, sheet of 178 frames", sheet(), None),
        ("Drag, 4096²", giant(), None),
        ("Drag with blur 8, 4096²", giant(), "8"),
    ):
        canvas = desktop.Canvas(art)
        dialog = canvas.open_dialog(*desktop.SHADOW_MENU)
        dialog.settled()
        if blur:
            dialog.enter("b", blur)
        median = statistics.median(drag_times(dialog))
        rows.append(f"{work}\tpreview\t{median}\tone frame at 60 Hz\t{FRAME_MS}\t1\n")
        dialog.close("alt+c")
        canvas.close()
    return "".join(rows)


if __name__ == "__main__":
    print(private_gimp.run_in_window(Path(__file__), "measure"), end="")
