"""The project's own sample art."""

from PIL import Image, ImageDraw

INKS = {
    "#": "#2b2135",
    "g": "#2f7a5b",
    "G": "#4bab6e",
    "s": "#e8a878",
    "S": "#f8d2a2",
    "h": "#8a4a2c",
    "t": "#3d5aa0",
    "T": "#5b84d0",
    "b": "#5e3a28",
    "B": "#96623a",
    "y": "#f2c94c",
    "m": "#9fb0c4",
    "M": "#eef4fa",
    "r": "#c8404a",
    "R": "#ee6a5e",
}

BODY = """
.....................#..
...........##.......#M#.
..........#RR#......#M#.
.......####Rr#.....#MMm#
......#GGGG##......#Mmm#
.....#GGGGGGg#......#y#.
....#GGGGGGGgg#.....#B#.
...#GGGGGGGgggg#....#B#.
..#ggggggggggggg#...#B#.
...##hhSSSSSSh##....#B#.
....#hSS#SS#Ss#.....#B#.
....#hSS#SS#Ss#.....#B#.
.....#sSSSSSs#......#B#.
....###ssssss###....#B#.
...#rRRRRRRRRRrr#...#B#.
..#rr#TTTrRrTTt#t#..#B#.
..#r#TTTTTrTTTt#Tt##SS#.
.#rr#TTTTTTTTTt##TTtSs#.
.#r#T#TTTTTTTtt#.####B#.
.#r#S#bbbyybbbb#....#B#.
.#r#s#TTTTTTTtt#....#B#.
#rrr##TTTTtTTtt#....#B#.
#rr#.#ttt###ttt#....#B#.
"""

LEGS = {
    "stand": """
.##..#bb#...#bb#....#B#.
.....#bb#...#bb#....#B#.
.....#BB#...#BB#....#B#.
.....#BB#...#BB##...#B#.
....#BBb#...#BBBb#..#b#.
....#####...######...#..
""",
    "stride": """
.##.#bb#.....#bb#...#B#.
...#bb#......#bb#...#B#.
..#BB#........#BB#..#b#.
..#BB#........#BB##..#..
..#BBb#.......#BBBb#....
...####.......######....
""",
    "pass": """
.##...#bb#.#bb#.....#B#.
......#bb##bb#......#B#.
......#BB#BB#.......#b#.
......#BB#BBb#.......#..
......#BBB####..........
......######............
""",
}


def from_text(text: str) -> Image.Image:
    rows = text.split()
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, ink in enumerate(row):
            if ink != ".":
                pen.point((x, y), INKS[ink])
    return image


def ranger(legs: str = "stand") -> Image.Image:
    return from_text(BODY + LEGS[legs])


def ranger_sheet() -> Image.Image:
    """A walk and a jump, in cells of 32 × 40."""
    walk = [("stand", 0), ("stride", 0), ("pass", 0), ("stride", 0), ("stand", 0)]
    jump = [("stand", 0), ("pass", 4), ("stride", 9), ("pass", 4), ("stand", 0)]
    sheet = Image.new("RGBA", (5 * 32, 2 * 40))
    for row, animation in enumerate((walk, jump)):
        for column, (legs, height) in enumerate(animation):
            sheet.alpha_composite(ranger(legs), (column * 32 + 4, row * 40 + 10 - height))
    return sheet


def tree() -> Image.Image:
    image = Image.new("RGBA", (36, 44))
    pen = ImageDraw.Draw(image)
    trunk = [(15, 22), (20, 22), (20, 39), (23, 43), (12, 43), (15, 39)]
    pen.polygon(trunk, INKS["B"], INKS["#"])
    pen.line([(19, 30), (19, 40)], INKS["b"])
    tufts = [(0, 12, 17, 27), (18, 11, 35, 27), (6, 0, 29, 21), (9, 14, 26, 30)]
    for box in tufts:
        pen.ellipse(box, INKS["#"])
    for left, top, right, bottom in tufts:
        pen.ellipse((left + 1, top + 1, right - 1, bottom - 1), INKS["g"])
        pen.ellipse((left + 2, top + 2, right - 5, bottom - 6), INKS["G"])
    return image


def tower() -> Image.Image:
    """In 2:1 isometric view."""
    image = Image.new("RGBA", (33, 50))
    pen = ImageDraw.Draw(image)
    pen.polygon([(0, 18), (16, 26), (16, 49), (0, 41)], INKS["M"], INKS["#"])
    pen.polygon([(32, 18), (16, 26), (16, 49), (32, 41)], INKS["m"], INKS["#"])
    pen.polygon([(0, 18), (16, 0), (16, 26)], INKS["R"], INKS["#"])
    pen.polygon([(32, 18), (16, 0), (16, 26)], INKS["r"], INKS["#"])
    pen.polygon([(5, 33), (11, 36), (11, 46), (5, 43)], INKS["B"], INKS["#"])
    pen.polygon([(22, 30), (26, 28), (26, 34), (22, 36)], INKS["y"], INKS["#"])
    return image
