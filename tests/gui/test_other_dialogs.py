import sample_art
from desktop import focus, pixels_of, press, wait_for, windows
from gi.repository import Gimp
from gui.results import state_of
from PIL import Image, ImageColor

PALETTE_MENU = ("alt+c", "m", "l")
FIRST_SWATCH = (574, 85)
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


def test_a_swatch_chooses_its_replacement(canvas):
    dialog = canvas.open_dialog(*PALETTE_MENU)
    press("alt+w", "ctrl+a", "BackSpace")
    dialog.click(*FIRST_SWATCH)
    focus(wait_for(lambda: windows("--name", "^Replace #"), "the color dialog")[0])
    dialog.enter("n", "0000ff")
    press("alt+o")
    focus(dialog.window)
    dialog.close("alt+o")
    outline = ImageColor.getrgb(sample_art.INKS["#"])
    assert (0, 0, 255) in colors_of(canvas.layer) and outline not in colors_of(canvas.layer)


def test_a_flip_that_turns_the_canvas_is_one_undo_step(canvas):
    before = state_of(canvas.image)
    procedure = Gimp.get_pdb().lookup_procedure("plug-in-sprite-palette")
    config = procedure.create_config()
    config.set_property("image", canvas.image)
    config.set_core_object_array("drawables", [canvas.layer])
    config.set_property("options", "--flip rotate-90 --gray 100")
    procedure.run(config)
    assert state_of(canvas.image)[:2] == (before[1], before[0])
    canvas.press("ctrl+z")
    wait_for(lambda: state_of(canvas.image) == before, "the undo")


def test_the_batch_dialog_writes_a_folder(canvas, tmp_path):
    (tmp_path / "art").mkdir()
    sample_art.tree().save(tmp_path / "art" / "tree.png")
    dialog = canvas.open_dialog(*BATCH_MENU)
    dialog.enter("i", str(tmp_path / "art"))
    dialog.enter("u", str(tmp_path / "out"))
    dialog.close("alt+o")
    assert Image.open(tmp_path / "out" / "tree.png").width > sample_art.tree().width
