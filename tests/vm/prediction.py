"""What the core and the painter make of a scenario on the host, to hold the scan-out against."""

import re
import subprocess

from guest import BINARY, Guest
from PIL import Image


def follow(*lines: str) -> str:
    script = "\n".join([*lines, ""])
    return subprocess.check_output([BINARY.parent / "scenario"], input=script, text=True)


def predicted(guest: Guest, *lines: str) -> Image.Image:
    path = guest.folder / "predicted.png"
    follow(*lines, f"shot {path}")
    with Image.open(path) as picture:
        return picture.convert("RGB")


def downs_to(guest: Guest, text: str, *lines: str) -> list[str]:
    """The presses that bring a menu's focus to that row."""
    wanted = predicted(guest, *lines, f"focus {text}")
    for count in range(16):
        if predicted(guest, *lines, *["key KEY_DOWN"] * count) == wanted:
            return ["down"] * count
    raise AssertionError(f"Down never reaches {text!r}")


def box_of(pattern: str, *lines: str) -> tuple[int, int, int, int]:
    """Of the last text that matches, since a heading comes before a button of the same name."""
    listing = follow(*lines, "texts")
    found = re.findall(rf"^(\d+) (\d+) (\d+) (\d+) {pattern}$", listing, re.MULTILINE)
    assert found, f"no {pattern!r} in:\n{listing}"
    x, y, width, height = map(int, found[-1])
    return x, y, x + width, y + height


def centre_of(text: str, *lines: str) -> tuple[float, float]:
    left, top, right, bottom = box_of(re.escape(text), *lines)
    return (left + right) / 2, (top + bottom) / 2
