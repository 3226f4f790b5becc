import time

import pytest
import sample_art
from desktop import SHADOW_MENU, Canvas, focus, press, windows
from gi.repository import Gimp

FIRST_PRESET = (452, 160)


@pytest.fixture
def open_art():
    """Opens art in GIMP's window. A failed test must not leave its dialog for the next."""
    canvases = []

    def open_one(art):
        canvases.append(Canvas(art))
        return canvases[-1]

    yield open_one
    for window in windows("--classname", "^sprite-shadow$"):
        focus(window)
        press("Escape", "Escape")
    for canvas in canvases:
        canvas.close()
    for image in Gimp.get_images():
        image.clean_all()


@pytest.fixture
def canvas(open_art):
    return open_art(sample_art.ranger())


@pytest.fixture
def open_classic():
    """Opens the shadow dialog with the first preset, whatever the test before left in it."""

    def open_on(canvas):
        dialog = canvas.open_dialog(*SHADOW_MENU)
        dialog.settled()
        press("alt+p")
        time.sleep(0.4)
        dialog.click(*FIRST_PRESET)
        dialog.settled()
        return dialog

    return open_on
