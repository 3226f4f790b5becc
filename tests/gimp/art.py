"""Art whose right shadow is easy to state."""

import numpy as np
import sample_art

RED, GREEN, BLUE = (200, 40, 40, 255), (40, 200, 40, 255), (40, 40, 200, 255)
GRAY, PINK = (200, 200, 200, 255), (252, 0, 246, 255)

# Straight toward the viewer at full length: the shadow is the mirror image in the ground line.
MIRROR = {"reach_x": 0.0, "reach_y": 1.0}


def blank(width, height, color=(0, 0, 0, 0)):
    return np.full((height, width, 4), color, np.uint8)


def block(x=10, y=4, width=6, height=12, color=RED, on=None):
    art = blank(40, 40) if on is None else on.copy()
    art[y : y + height, x : x + width] = color
    return art


def area(x, y, width, height, alpha=255):
    """A rectangle as covered() gives it."""
    return {(i, j): alpha for i in range(x, x + width) for j in range(y, y + height)}


BLOCK_SHADOW = area(10, 16, 6, 12)


def ranger():
    return np.array(sample_art.ranger())


def ranger_sheet():
    return np.array(sample_art.ranger_sheet())


def placed(art, x, y, on):
    canvas = on.copy()
    part = canvas[y : y + art.shape[0], x : x + art.shape[1]]
    part[art[..., 3] > 0] = art[art[..., 3] > 0]
    return canvas


def cells_of(sheet, columns, rows):
    return [cell for row in np.split(sheet, rows) for cell in np.split(row, columns, axis=1)]


def trimmed(values):
    """Without the rows and columns around it that are all zero."""
    rows, columns = np.nonzero(values)[:2]
    return values[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def shown(art):
    """Without the colours that hide under alpha 0."""
    return art * (art[..., 3:] > 0)
