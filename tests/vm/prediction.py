"""What the core and the painter make of a scenario on the host, to hold the scan-out against."""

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


def centre_of(text: str, *lines: str) -> tuple[float, float]:
    for line in follow(*lines, "texts").splitlines():
        if line.split(" ", 4)[4:] == [text]:
            x, y, width, height = map(int, line.split()[:4])
            return x + width / 2, y + height / 2
    raise AssertionError(f"no {text!r} on screen")
