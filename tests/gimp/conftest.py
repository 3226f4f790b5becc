import os
import re
from pathlib import Path

import pytest
from gi.repository import Gegl, Gimp

from gimp.studio import Log

SHARED = Path(os.environ.get("SPRITE_SHADOW_SHARED", Path(__file__).parents[3] / "shared"))

# GIMP closes a plug-in's pipe once it has the result, so libgimp's goodbye may find it broken.
COMPLAINT = re.compile(".*(?:CRITICAL|WARNING|Calling error|fatal error)(?!.*gimp_flush).*")


@pytest.fixture(scope="session", autouse=True)
def client():
    Gegl.init(None)
    Gimp.get_plug_in().set_pdb_error_handler(Gimp.PDBErrorHandler.PLUGIN)


@pytest.fixture(autouse=True)
def log():
    """Fails any test in which GIMP or the plug-in complains of a programming error."""
    messages = Log()
    yield messages
    for image in Gimp.get_images():
        image.delete()
    if complaints := COMPLAINT.findall(messages.text()):
        pytest.fail("\n".join(complaints), pytrace=False)


@pytest.fixture
def shared_art():
    if not (SHARED / "art").is_dir():
        pytest.skip("Other people's art is not part of the project; see SPRITE_SHADOW_SHARED.")
    return SHARED / "art"
