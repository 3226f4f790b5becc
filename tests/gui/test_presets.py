import os
import subprocess
from pathlib import Path

import sample_art
from desktop import press, type_text, wait_for
from gui.results import settings_of, shadow_of
from private_gimp import COMMAND


def test_choosing_a_preset_fills_the_fields(canvas, open_classic):
    dialog = open_classic(canvas)
    dialog.enter("t", "90")
    press("alt+p", "Right", "Right", "Return")
    dialog.close("alt+o")
    settings = settings_of(shadow_of(canvas.image))
    assert (settings["reach-x"], settings["reach-y"], settings["opacity"]) == ("-1", "-0.95", "50")


def cast_by_command(folder, *flags):
    sample_art.ranger().save(folder / "in.png")
    subprocess.run([COMMAND, "cast", *flags, "-o", "out.png", "in.png"], cwd=folder, check=True)
    return (folder / "out.png").read_bytes()


def test_presets_are_saved_replaced_and_deleted(canvas, open_classic, tmp_path):
    saved = Path(os.environ["XDG_CONFIG_HOME"]) / "sprite-shadow/presets/dusk%2F2.preset"
    dialog = open_classic(canvas)
    dialog.enter("x", "2")
    press("alt+p", "alt+n")
    type_text("dusk/2")
    press("Return")
    wait_for(saved.exists, "the preset")
    by_name = cast_by_command(tmp_path, "--preset", "dusk/2")
    assert by_name == cast_by_command(tmp_path, "--reach-x", "2")

    press("Escape")
    dialog.enter("x", "-2")
    press("alt+p", "alt+n", "Return")
    wait_for(lambda: "reach-x=-2" in saved.read_text(), "the replacement")
    press("alt+d")
    wait_for(lambda: not saved.exists(), "the deletion")
    press("Escape")
    dialog.close("alt+c")
