"""QEMU's Pi 3. It has no firmware, so this does the firmware's work with the card's files."""

import re
from collections.abc import Sequence
from pathlib import Path

from appliance import Appliance
from card import Card, run

WIDTH, HEIGHT = 800, 480
FRAMEBUFFER = 0x3C100000
DEPTHS = {"a8r8g8b8": 32, "r5g6b5": 16}  # the two that the firmware gives
RED_FIRST = {"a8r8g8b8": 0, "r5g6b5": 1}  # QEMU reads 32 bits from the low end, 16 from the high
SD_CARD, USB = 1, 4  # as the firmware numbers what it booted from

# The guest's clock counts instructions, so a busy host makes nothing in it time out.
HARDWARE = f"""
    qemu-system-aarch64 -M raspi3b -icount shift=0,sleep=on -nic none -display none
    -serial null -serial file:serial.log -device usb-kbd -device usb-tablet
    -global bcm2835-fb.xres={WIDTH} -global bcm2835-fb.yres={HEIGHT} -no-reboot
"""

# QEMU's watchdog has no timer: it resets the board as soon as it is started.
NO_WATCHDOG = ("systemd.watchdog_sec=0",)


def firmware_settings(card: Card, name: str = "config.txt") -> str:
    text = card.read(name).decode("utf-8-sig").replace("\r", "")
    return re.sub(r"(?m)^include (.*)", lambda line: firmware_settings(card, line[1]), text)


class Pi(Appliance):
    """`boot_mode` is what the firmware tells the kernel, if anything. `stick` is a card on USB."""

    def __init__(
        self,
        card: Card,
        kernel_arguments: Sequence[str] = NO_WATCHDOG,
        pixels: str = "a8r8g8b8",
        boot_mode: int | None = SD_CARD,
        stick: Card | None = None,
    ) -> None:
        super().__init__(card, kernel_arguments)
        self._pixels = pixels
        self._boot_mode = boot_mode
        self._stick = stick

    def _load(self, card: Card) -> None:
        """Leaves the files kernel, initramfs and tree in the folder."""
        settings = firmware_settings(card)
        named = dict(re.findall(r"^(kernel|initramfs)[= ](\S+)", settings, re.MULTILINE))
        for copy, name in {**named, "tree": "bcm2837-rpi-3-b.dtb"}.items():
            (self.folder / copy).write_bytes(card.read(name))
        tree = self.folder / "tree"
        for name in re.findall(r"^dtoverlay=(\S+)", settings, re.MULTILINE):
            (self.folder / "overlay").write_bytes(card.read(f"overlays/{name}.dtbo"))
            run("fdtoverlay", "-i", tree, "-o", tree, self.folder / "overlay")

    def _describe(self, tree: Path) -> None:
        """Adds what the firmware does. QEMU has too little of the rest for vc4."""
        node = "/chosen/framebuffer"
        stride = WIDTH * DEPTHS[self._pixels] // 8
        run("fdtput", "-p", "-t", "s", tree, node, "compatible", "simple-framebuffer")
        run("fdtput", "-t", "s", tree, node, "format", self._pixels)
        run("fdtput", "-t", "s", tree, "/soc/mailbox@7e00b840", "status", "disabled")
        for place, name, *values in (
            ("/chosen", "#address-cells", 1),
            ("/chosen", "#size-cells", 1),
            ("/chosen", "ranges"),
            (node, "reg", FRAMEBUFFER, stride * HEIGHT),
            (node, "width", WIDTH),
            (node, "height", HEIGHT),
            (node, "stride", stride),
        ):
            run("fdtput", "-t", "u", tree, place, name, *values)
        if self._boot_mode:
            run("fdtput", "-p", "-t", "u", tree, "/chosen/bootloader", "boot-mode", self._boot_mode)

    def boot(self, wait: bool = False) -> None:
        booted = self._stick if self._stick and self._boot_mode == USB else self.card
        self._load(booted)
        self._describe(self.folder / "tree")
        command_line = booted.read("cmdline.txt").decode().strip()
        arguments = [
            *("-kernel", "kernel", "-initrd", "initramfs", "-dtb", "tree"),
            *("-append", f"{command_line} {self.kernel_arguments}"),
            *("-global", f"bcm2835-fb.bpp={DEPTHS[self._pixels]}"),
            *("-global", f"bcm2835-fb.pixo={RED_FIRST[self._pixels]}"),
            *("-drive", f"file={self.card.path},if=sd,format=raw"),
        ]
        if self._stick:
            arguments += ["-drive", f"file={self._stick.path},if=none,format=raw,id=stick"]
            arguments += ["-device", "usb-storage,drive=stick"]
        self._start(HARDWARE, arguments)
