"""Makes the pictures of the docs from the project's own art, with the real command and dialog."""

import subprocess
import tempfile
from pathlib import Path

import private_gimp
import sample_art
from PIL import Image, ImageDraw, ImageFont

GRASS = "#7aa858"
INK = "#1d2a14"
PRESETS = "classic rotated long-left long-right noon evening soft blob drop flyer wesnoth lpc"
Tile = tuple[str, Image.Image]


def cast(art: Image.Image, flags: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        art.save(f"{folder}/in.png")
        command = [str(private_gimp.COMMAND), "cast", "-q", *flags.split(), "-o", "out.png"]
        subprocess.run([*command, "in.png"], cwd=folder, check=True)
        return Image.open(f"{folder}/out.png").convert("RGBA")


def contact_sheet(tiles: list[Tile], columns: int, zoom: int) -> Image.Image:
    tiles = [(label, tile.crop(tile.getbbox())) for label, tile in tiles]
    width = (max(tile.width for _, tile in tiles) + 4) * zoom
    height = (max(tile.height for _, tile in tiles) + 4) * zoom + 24
    sheet = Image.new("RGBA", (width * columns, height * -(-len(tiles) // columns)), GRASS)
    font = ImageFont.truetype("DejaVuSans.ttf", 13)
    for index, (label, tile) in enumerate(tiles):
        x, y = index % columns * width, index // columns * height
        large = tile.resize((tile.width * zoom, tile.height * zoom), Image.Resampling.NEAREST)
        corner = x + (width - large.width) // 2, y + (height - 24 - large.height) // 2
        sheet.alpha_composite(large, corner)
        ImageDraw.Draw(sheet).text((x + width // 2, y + height - 14), label, INK, font, "mm")
    return sheet.convert("RGB")


def pictures() -> dict[str, Image.Image]:
    ranger, tree, tower = sample_art.ranger(), sample_art.tree(), sample_art.tower()
    looks = [
        "--edge smooth",
        "--edge dither",
        "--edge dither --fade 100",
        "--blur 1",
        "--penumbra 3",
        "--taper 0.4",
        "--body round",
        "--reach-y 0.4",
    ]
    hours = (6.6, 8, 10, 12, 14, 16, 17.4, 19)
    bases = ["--reach-x 1", *(f"--ground base {light}" for light in ("--reach-x 1", "--hour 9"))]
    tiles = {
        "before-after": ([("before", ranger), ("after", cast(ranger, ""))], 2, 8),
        "presets": ([(name, cast(ranger, f"--preset {name}")) for name in PRESETS.split()], 4, 2),
        "day": ([(f"--hour {hour}", cast(tree, f"--hour {hour}")) for hour in hours], 4, 1),
        "looks": ([(flags, cast(tree, flags)) for flags in looks], 4, 3),
        "isometric": ([(flags, cast(tower, flags)) for flags in bases], 3, 3),
        "sheet": ([("", cast(sample_art.ranger_sheet(), ""))], 1, 3),
    }
    return {name: contact_sheet(*arguments) for name, arguments in tiles.items()}


def photograph_dialog() -> str:
    """Runs inside GIMP."""
    import desktop

    canvas = desktop.Canvas(sample_art.ranger())
    dialog = canvas.open_dialog(*desktop.SHADOW_MENU)
    dialog.settled()
    desktop.screenshot(dialog.window).save("docs/pictures/dialog.png", optimize=True)
    dialog.close("alt+c")
    canvas.close()
    return ""


def main() -> None:
    Path("docs/pictures").mkdir(exist_ok=True)
    for name in ("ranger", "ranger_sheet", "tree", "tower"):
        getattr(sample_art, name)().save(f"docs/art/{name.replace('_', '-')}.png")
    for name, picture in pictures().items():
        picture.save(f"docs/pictures/{name}.png", optimize=True)
    private_gimp.run_in_window(Path(__file__), "photograph_dialog")


if __name__ == "__main__":
    main()
