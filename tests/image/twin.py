"""Reads a machine's screen by holding it against the scenario runner's, after the same presses."""

import re
import subprocess
import time

from appliance import Appliance
from guest import BINARY
from PIL import Image, ImageChops

Box = tuple[int, int, int, int]


def is_alike(one: Image.Image, other: Image.Image) -> bool:
    """ARM rounds the edge of a glyph a little differently."""
    return bool(ImageChops.difference(one, other).convert("L").getextrema()[1] < 32)


class Twin:
    def __init__(self, machine: Appliance, configuration: str, *arranging: str) -> None:
        self._machine = machine
        self._script = [
            "size {} {}".format(*machine.size),
            "exits power",
            "touchscreen",
            "use keyboard",
        ]
        self._script += ["configuration", *configuration.splitlines(), ""]
        self._script += ["set kiosk on", *arranging]

    def follow(self, *lines: str) -> None:
        self._script += lines

    def _draw(self, pattern: str) -> tuple[Box, Image.Image]:
        shot = self._machine.folder / "twin.png"
        script = "\n".join([*self._script, "texts", f"shot {shot}", ""])
        listing = subprocess.check_output([BINARY.with_name("scenario")], input=script, text=True)
        found = re.search(rf"^(\d+) (\d+) (\d+) (\d+) {pattern}$", listing, re.MULTILINE)
        assert found, f"no {pattern!r} in:\n{listing}"
        x, y, width, height = map(int, found.groups()[:4])
        box = x, y, x + width, y + height
        with Image.open(shot) as picture:
            return box, picture.convert("RGB").crop(box)

    def see(self, pattern: str) -> Box:
        """Waits until the machine shows the text that matches, in the same place."""
        box, text = self._draw(pattern)
        self._machine.wait_for_screen(
            lambda screen: is_alike(screen.crop(box), text), repr(pattern)
        )
        return box

    def press(self, *keys: str) -> None:
        """By QEMU's names."""
        self._machine.press(*keys)
        self.follow(*(f"key KEY_{'ENTER' if key == 'ret' else key.upper()}" for key in keys))

    def open_status(self) -> None:
        """From the operator's menu."""
        self.tap("Status.*")

    def middle_of(self, pattern: str) -> tuple[int, int]:
        left, top, right, bottom = self.see(pattern)
        return (left + right) // 2, (top + bottom) // 2

    def tap(self, *patterns: str) -> None:
        for pattern in patterns:
            x, y = self.middle_of(pattern)
            before = self._machine.screen()
            self._machine.swipe((x, y))
            self._machine.wait_for_screen(before.__ne__, f"an answer to {pattern!r}")
            self.follow(f"touch {x} {y}", "wait 50", "lift", "wait 1000")
            time.sleep(0.2)  # libinput takes a quicker click for a bounce
