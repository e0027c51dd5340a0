"""Reads a machine's screen by holding it against the scenario runner's, after the same presses."""

import re
import subprocess
import time

from appliance import Appliance
from guest import BINARY
from PIL import Image, ImageChops

Box = tuple[int, int, int, int]
PAGES_MAX = 5
TO_NEXT_PAGE = 6  # from the page's number to its arrow, in heights of that text


def is_alike(one: Image.Image, other: Image.Image) -> bool:
    """ARM rounds the edge of a glyph a little differently."""
    return bool(ImageChops.difference(one, other).convert("L").getextrema()[1] < 32)


def find_text(pattern: str, listing: str) -> re.Match[str] | None:
    return re.search(rf"^(\d+) (\d+) (\d+) (\d+) {pattern}$", listing, re.MULTILINE)


class Twin:
    def __init__(self, machine: Appliance, configuration: str, *arranging: str) -> None:
        self._script = [
            "size {} {}".format(*machine.size),
            "exits power",
            "stick fine",
            "touchscreen",
            "use keyboard",
        ]
        self._configure(machine, configuration)
        self.follow(*arranging)

    def _configure(self, machine: Appliance, configuration: str) -> None:
        self._machine = machine
        self.follow("configuration", *configuration.splitlines(), "", "set kiosk on")

    def move_to(self, machine: Appliance, configuration: str) -> None:
        """A machine with a new card, which gets the old one's stick."""
        self.follow("new-card")
        self._configure(machine, configuration)

    def follow(self, *lines: str) -> None:
        self._script += lines

    def _run(self, *lines: str) -> str:
        script = "\n".join([*self._script, *lines, ""])
        return subprocess.check_output([BINARY.with_name("scenario")], input=script, text=True)

    def _draw(self, pattern: str) -> tuple[Box, Image.Image]:
        shot = self._machine.folder / "twin.png"
        listing = self._run("texts", f"shot {shot}")
        found = find_text(pattern, listing)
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

    def _tap_at(self, x: int, y: int) -> None:
        before = self._machine.screen()
        self._machine.swipe((x, y))
        self._machine.wait_for_screen(before.__ne__, f"an answer to a tap at {x}, {y}")
        self.follow(f"touch {x} {y}", "wait 50", "lift", "wait 1000")
        time.sleep(0.2)  # libinput takes a quicker click for a bounce

    def turn_to(self, pattern: str) -> None:
        """Turns a menu's pages until one has that text."""
        for _ in range(PAGES_MAX):
            if find_text(pattern, self._run("texts")):
                return
            _, top, right, bottom = self.see(r"\d / \d")
            self._tap_at(right + TO_NEXT_PAGE * (bottom - top), (top + bottom) // 2)

    def tap(self, *patterns: str) -> None:
        for pattern in patterns:
            self.turn_to(pattern)
            self._tap_at(*self.middle_of(pattern))
