import sample_art
from desktop import pixels_of, wait_for
from gui.results import state_of
from PIL import Image, ImageColor

PALETTE_MENU = ("alt+c", "m", "l")
BATCH_MENU = ("alt+f", "b")


def colors_of(layer):
    return {color[:3] for _, color in pixels_of(layer).getcolors() if color[3]}


def test_the_palette_dialog_swaps_in_one_undo_step(canvas):
    before, colors = state_of(canvas.image), colors_of(canvas.layer)
    tunic = sample_art.INKS["T"]
    dialog = canvas.open_dialog(*PALETTE_MENU)
    dialog.enter("w", f"{tunic}=#ff0000")
    dialog.close("alt+o")
    assert colors_of(canvas.layer) == colors - {ImageColor.getrgb(tunic)} | {(255, 0, 0)}
    after = state_of(canvas.image)
    canvas.press("ctrl+z")
    wait_for(lambda: state_of(canvas.image) == before, "the undo")
    canvas.press("ctrl+y")
    wait_for(lambda: state_of(canvas.image) == after, "the redo")


def test_the_batch_dialog_writes_a_folder(canvas, tmp_path):
    (tmp_path / "art").mkdir()
    sample_art.tree().save(tmp_path / "art" / "tree.png")
    dialog = canvas.open_dialog(*BATCH_MENU)
    dialog.enter("i", str(tmp_path / "art"))
    dialog.enter("u", str(tmp_path / "out"))
    dialog.close("alt+o")
    assert Image.open(tmp_path / "out" / "tree.png").width > sample_art.tree().width
