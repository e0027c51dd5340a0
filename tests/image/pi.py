"""QEMU's Pi 3. It has no firmware, so this takes the kernel and the rest off the card."""

import base64
import re
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from card import Card, run
from guest import Guest, sole_guest
from machine import BOOT_TIMEOUT, Machine
from PIL import Image
from waiting import wait_for

WIDTH, HEIGHT = 800, 480
FRAMEBUFFER = 0x3C100000
TABLET_RANGE = 0x7FFF

# The guest's clock counts instructions, so a busy host makes nothing in it time out.
HARDWARE = f"""
    qemu-system-aarch64 -M raspi3b -icount shift=0,sleep=on -nic none -display none
    -serial null -serial file:serial.log -device usb-kbd -device usb-tablet
    -global bcm2835-fb.xres={WIDTH} -global bcm2835-fb.yres={HEIGHT}
    -global bcm2835-fb.bpp=32 -global bcm2835-fb.pixo=0
    -no-reboot
"""

VERBOSE = """
[Service]
ExecStart=
ExecStart=/usr/bin/kmsnake --backend=display --set kiosk=on --verbose
"""
KERNEL_ARGUMENTS = [
    "usbcore.autosuspend=-1",  # QEMU's USB never wakes a device
    "systemd.journald.forward_to_console",
    "systemd.set_credential_binary=systemd.unit-dropin.kmsnake.service:"
    + base64.b64encode(VERBOSE.encode()).decode(),
]
# QEMU's watchdog has no timer: it resets the board as soon as it is started.
NO_WATCHDOG = ("systemd.watchdog_sec=0",)


def adapt_device_tree(tree: Path) -> None:
    """Describes the framebuffer, as the firmware does. QEMU has too little of the rest for vc4."""
    node = "/chosen/framebuffer"
    run("fdtput", "-p", "-t", "s", tree, node, "compatible", "simple-framebuffer")
    run("fdtput", "-t", "s", tree, node, "format", "x8r8g8b8")
    run("fdtput", "-t", "s", tree, "/soc/mailbox@7e00b840", "status", "disabled")
    for place, name, *values in (
        ("/chosen", "#address-cells", 1),
        ("/chosen", "#size-cells", 1),
        ("/chosen", "ranges"),
        (node, "reg", FRAMEBUFFER, WIDTH * HEIGHT * 4),
        (node, "width", WIDTH),
        (node, "height", HEIGHT),
        (node, "stride", WIDTH * 4),
    ):
        run("fdtput", "-t", "u", tree, place, name, *values)


class Pi(Guest):
    """A guest with a screen, a keyboard and a tablet, but no agent: the card is as it is shipped.

    Its journal comes by the serial port.
    """

    def __init__(self, card: Card, kernel_arguments: Sequence[str] = NO_WATCHDOG) -> None:
        super().__init__(kernel_arguments=" ".join([*KERNEL_ARGUMENTS, *kernel_arguments]))
        self.card = card
        self.folder = card.path.parent

    def __enter__(self) -> "Pi":
        with ExitStack() as stack:
            stack.enter_context(sole_guest())
            self._machine = None
            stack.callback(self.cut_power)
            self.boot()
            self._cleanup = stack.pop_all()
        return self

    def boot(self, wait: bool = False) -> None:
        config = self.card.read("config.txt").decode()
        named = dict(re.findall(r"^(kernel|initramfs)[= ](\S+)", config, re.MULTILINE))
        for copy, name in {**named, "tree": "bcm2837-rpi-3-b.dtb"}.items():
            (self.folder / copy).write_bytes(self.card.read(name))
        adapt_device_tree(self.folder / "tree")
        (self.folder / "serial.log").write_bytes(b"")
        command_line = self.card.read("cmdline.txt").decode().strip()
        arguments = [
            *("-kernel", "kernel", "-initrd", "initramfs", "-dtb", "tree"),
            *("-append", f"{command_line} {self.kernel_arguments}"),
            *("-drive", f"file={self.card.path},if=sd,format=raw"),
        ]
        self._machine = Machine(arguments, self.folder, HARDWARE)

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

    def first_frame(self) -> float:
        """In the guest's seconds from the start of its kernel."""
        return float(self.expect(r"\[ *([\d.]+)\] kmsnake\[\d+\]: first frame: ")[1])

    def wait_for_controls(self) -> None:
        self.expect(": keyboard: ")
        self.expect(": touchscreen: ")

    def swipe(self, *places: tuple[int, int]) -> None:
        """Presses the tablet at the first pixel, and lets go at the last."""
        for place, down in [*((place, True) for place in places), (places[-1], False)]:
            events = [
                {"type": "abs", "data": {"axis": axis, "value": at * TABLET_RANGE // size}}
                for axis, at, size in zip("xy", place, (WIDTH, HEIGHT), strict=True)
            ]
            button = {"type": "btn", "data": {"button": "left", "down": down}}
            self.qmp("input-send-event", events=[*events, button])
            time.sleep(0.03)
