"""Reads the game off a picture of the screen."""

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageChops

CELLS = 20
TOLERANCE = 8  # what RGB565 loses

Cell = tuple[int, int]

PAPER = (Path(__file__).parents[2] / "src/gfx/theme.c").read_text().split("theme_night")[0]
THEME = dict(re.findall(r"(?:\[COLOUR_|BANDS\()(\w+)(?:\] = \{|, )0x(\w{6})", PAPER))

# A picture cannot tell apart roles that look alike: "dark" is also text, buttons and heads.
# A snake's colour is that of its first band, which is all that a short one has.
PALETTE = {
    name: tuple(bytes.fromhex(THEME[role]))
    for name, role in {
        "page": "PAGE",
        "field": "FIELD",
        "dark_square": "FIELD_DARK",
        "seam": "SEAM",
        "dark": "FRAME",
        "body": "BODY",
        "rival": "RIVAL",
        "accent": "FOOD",
        "black": "BLACK",
    }.items()
}


def colour_at(picture: Image.Image, x: int, y: int) -> str | None:
    """The pixel's name in the palette, if it has one."""
    pixel = picture.getpixel((x, y))
    distance, name = min(
        (max(abs(a - b) for a, b in zip(pixel, rgb, strict=True)), name)
        for name, rgb in PALETTE.items()
    )
    return name if distance <= TOLERANCE else None


def mask(picture: Image.Image, colour: str) -> Image.Image:
    """255 where the picture has that colour, and 0 elsewhere."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, PALETTE[colour]))
    red, green, blue = difference.split()
    largest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return largest.point(lambda value: 255 if value <= TOLERANCE else 0)


def share(picture: Image.Image, colour: str) -> float:
    """How much of the picture has that colour, from 0 to 1."""
    return float(mask(picture, colour).histogram()[255] / (picture.width * picture.height))


def share_of_field(picture: Image.Image) -> float:
    """Both kinds of square, counted together since a pixel may be near either."""
    both = ImageChops.lighter(mask(picture, "field"), mask(picture, "dark_square"))
    return float(both.histogram()[255] / (picture.width * picture.height))


def shows_game(picture: Image.Image) -> bool:
    """Some screen of the game, and not a console."""
    return share(picture, "page") + share_of_field(picture) > 0.2 and share(picture, "dark") > 0.002


def between_rules(lines: Image.Image) -> tuple[int, int] | None:
    """The rows that lie between the two longest thin horizontal lines of a mask."""
    width, height = lines.size
    data = lines.tobytes()
    runs = [max(map(len, data[y * width : (y + 1) * width].split(b"\0"))) for y in range(height)]
    rules = []
    # Two degrees of length, so that a wide button level with a rule does not thicken it.
    degrees = [sum(run > part * min(width, height) for part in (0.4, 0.7)) for run in runs]
    for long, group in groupby(range(height), degrees.__getitem__):
        rows = list(group)
        if long and len(rows) < height / 40:
            rules.append((runs[rows[len(rows) // 2]], rows[0], rows[-1] + 1))
    if len(rules) < 2:
        return None
    upper, lower = sorted(sorted(rules)[-2:], key=lambda rule: rule[1])
    return upper[2], lower[1]


@dataclass(frozen=True)
class Board:
    """The inside of the board's frame. Cells are (column, row) as the picture has them."""

    left: int
    right: int
    top: int
    bottom: int

    def centre(self, cell: Cell) -> tuple[int, int]:
        return (
            int(self.left + (cell[0] + 0.5) * (self.right - self.left) / CELLS),
            int(self.top + (cell[1] + 0.5) * (self.bottom - self.top) / CELLS),
        )

    def colour(self, picture: Image.Image, cell: Cell) -> str | None:
        return colour_at(picture, *self.centre(cell))

    def cells(self, picture: Image.Image, colour: str) -> list[Cell]:
        """The food is "accent", and the snake "body"."""
        every = [(column, row) for row in range(CELLS) for column in range(CELLS)]
        return [cell for cell in every if self.colour(picture, cell) == colour]


def joined_dashes(picture: Image.Image) -> Image.Image:
    """A mask of the frame that wraps, with its gaps closed."""
    dashes = mask(picture, "seam")
    width, height = picture.size
    along = [dashes.resize(size, Image.Resampling.BOX) for size in ((1, height), (width, 1))]
    rows, columns = (
        line.point(lambda mean, span=span: 255 * (mean * span > 255 * min(width, height) / 4))
        for line, span in zip(along, picture.size, strict=True)
    )
    return ImageChops.lighter(rows.resize(picture.size), columns.resize(picture.size))


def find_board(picture: Image.Image) -> Board | None:
    return framed_by(mask(picture, "dark")) or framed_by(joined_dashes(picture))


def framed_by(frame: Image.Image) -> Board | None:
    rows = between_rules(frame)
    columns = between_rules(frame.transpose(Image.Transpose.TRANSPOSE))
    return Board(*columns, *rows) if rows and columns else None
