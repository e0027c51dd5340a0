"""A guest that boots a card as it is shipped, and so has no agent."""

import base64
import re
import time
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import Self

from card import Card
from guest import Guest, sole_guest
from machine import BOOT_TIMEOUT, Machine
from PIL import Image
from waiting import wait_for

TABLET_RANGE = 0x7FFF
GLYPH = (16, 32)

VERBOSE = """
[Service]
ExecStart=
ExecStart=/usr/bin/kmsnake --backend=display --set kiosk=on --verbose
"""
KERNEL_ARGUMENTS = [
    "systemd.journald.forward_to_console",
    "systemd.set_credential_binary=systemd.unit-dropin.kmsnake.service:"
    + base64.b64encode(VERBOSE.encode()).decode(),
]


def spells(screen: Image.Image, row: int, text: str, glyph: tuple[int, int]) -> bool:
    """Whether the console's cells are alike where the letters are alike, and only there."""
    width, height = glyph
    lefts = range(2 * width, (2 + len(text)) * width, width)
    cells = [screen.crop((x, row * height, x + width, (row + 1) * height)).tobytes() for x in lefts]
    return len(set(zip(cells, text, strict=True))) == len(set(cells)) == len(set(text))


class Appliance(Guest):
    """It has a screen, a keyboard and a tablet. Its journal comes by the serial port."""

    glyph = GLYPH

    def __init__(self, card: Card, kernel_arguments: Sequence[str] = ()) -> None:
        super().__init__(kernel_arguments=" ".join([*KERNEL_ARGUMENTS, *kernel_arguments]))
        self.card = card
        self.folder = card.path.parent

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(sole_guest())
            self._machine = None
            stack.callback(self.cut_power)
            self.boot()
            self._cleanup = stack.pop_all()
        return self

    def _start(self, hardware: str, arguments: Sequence[str]) -> None:
        (self.folder / "serial.log").write_bytes(b"")
        self._machine = Machine([*arguments, *self.qemu_arguments], self.folder, hardware)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Of the screen, once the game has it."""
        self.first_frame()
        return self.screen().size

    def wait_for_words(self, *lines: str) -> None:
        """Until the initramfs has stopped with a message that begins so."""

        def says_so() -> bool:
            screen = self.screen()
            return all(spells(screen, 2 + i, line, self.glyph) for i, line in enumerate(lines))

        wait_for(says_so, repr(lines), self.journal, BOOT_TIMEOUT)

    def screen(self) -> Image.Image:
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path))
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def journal(self) -> str:
        """Of this boot. Each line begins with the guest's time."""
        return (self.folder / "serial.log").read_text(errors="replace")

    def expect(self, pattern: str, count: int = 1) -> re.Match[str]:
        """Waits until the journal has that so many times, and returns the last."""

        def look() -> re.Match[str] | None:
            found = list(re.finditer(pattern, self.journal(), re.MULTILINE))
            return found[count - 1] if len(found) >= count else None

        return wait_for(look, repr(pattern), self.journal, BOOT_TIMEOUT)

    def time_of(self, pattern: str) -> float:
        """Of a line of the game's log, in the guest's seconds from the start of its kernel."""
        return float(self.expect(rf"\[ *([\d.]+)\] kmsnake\[\d+\]: {pattern}")[1])

    def first_frame(self) -> float:
        return self.time_of("first frame: ")

    def wait_for_controls(self) -> None:
        self.expect(": keyboard: ")
        self.expect(": touchscreen: ")

    def _point(self, place: tuple[int, int], down: bool) -> None:
        events = [
            {"type": "abs", "data": {"axis": axis, "value": at * TABLET_RANGE // size}}
            for axis, at, size in zip("xy", place, self.size, strict=True)
        ]
        button = {"type": "btn", "data": {"button": "left", "down": down}}
        self.qmp("input-send-event", events=[*events, button])
        time.sleep(0.03)

    def hold_corner(self) -> None:
        """Until the keypad comes."""
        self._point((4, 4), down=True)
        self.expect("screen: pin$")
        self._point((4, 4), down=False)

    def swipe(self, *places: tuple[int, int]) -> None:
        """Presses the tablet at the first pixel, and lets go at the last."""
        for place in places:
            self._point(place, down=True)
        self._point(places[-1], down=False)
