"""A stand-in for Raspberry Pi OS Lite, which Debian's archive does not have.

It has the vendor's layout and file names. Its kernel is Debian's under another release name, so
that only the modules on partition 2 fit it.
"""

import gzip
import lzma
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from card import WORK, Card, built, run
from pi import NO_WATCHDOG, Pi

DISK_ID = "7a5b10c5"
TABLE = f"""
    label-id: 0x{DISK_ID}
    start=8MiB, size=512MiB, type=c
    start=520MiB, size=160MiB, type=83
"""
CONFIG = "dtparam=audio=on\nauto_initramfs=1\ndtoverlay=vc4-kms-v3d\narm_64bit=1\n"
CMDLINE = (
    f"console=serial0,115200 console=tty1 root=PARTUUID={DISK_ID}-02 rootfstype=ext4 "
    "fsck.repair=yes rootwait resize\n"
)
# The vendor's kernel has these built in. squashfs is a module there too.
BUILT_IN = """
    bcm2835 bcm2835_wdt crc32c_generic ext4 vfat nls_cp437 nls_ascii loop
    phy-generic dwc2 usbhid hid-generic evdev usb-storage sd_mod
""".split()


def releases() -> tuple[str, str]:
    """Debian's, and the stand-in's, which is as long."""
    [modules] = WORK.glob("kernel/lib/modules/*")
    return modules.name, modules.name.replace("arm64", "rpiv8")


def make_card(path: Path) -> Card:
    """Freshly flashed, and with our zip copied onto it."""
    debians, ours = releases()
    run("truncate", "--size=1G", path)
    run("sfdisk", "--quiet", path, given=TABLE.encode())
    run("mkfs.vfat", "-n", "bootfs", "-F", 32, "-s", 1, "--offset", 8 << 11, path, 512 << 10)
    with tempfile.TemporaryDirectory() as folder:
        system = Path(folder)
        shutil.copytree(WORK / "kernel/lib/modules" / debians, system / "usr/lib/modules" / ours)
        for name in ("etc/rpi-issue", "usr/lib/firmware/blob", "var/lib/dpkg/status"):
            (system / name).parent.mkdir(parents=True)
            (system / name).write_text("the vendor's\n")
        place = f"offset={520 << 20}"
        run("mke2fs", "-qF", "-t", "ext4", "-b", 4096, "-d", system, "-E", place, path, "160M")

    card = Card(path, "raspios")
    kernel = (WORK / f"kernel/boot/vmlinuz-{debians}").read_bytes()
    card.write("kernel8.img", gzip.compress(kernel.replace(debians.encode(), ours.encode()), 1))
    card.write("bcm2710-rpi-3-b.dtb", (WORK / "boot/bcm2837-rpi-3-b.dtb").read_bytes())
    card.write("config.txt", CONFIG.encode())
    card.write("cmdline.txt", CMDLINE.encode())
    for name in ("initramfs8", "initramfs_2712"):
        card.write(name, b"the vendor's")
    card.unzip(built("raspios.zip"))
    return card


def built_in_drivers() -> bytes:
    """An archive to go in front of our initramfs. Its program loads them, and then runs ours."""
    asking = ["-C", "/dev/null", "-d", WORK / "kernel", "-S", releases()[0], "-aD", *BUILT_IN]
    paths = dict.fromkeys(re.findall(r"^insmod (\S+)", run("modprobe", *asking).decode(), re.M))
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "built-in")
        files.mkdir()
        script = ["#!/bin/sh"]
        for path in map(Path, paths):
            (files / path.stem).write_bytes(lzma.decompress(path.read_bytes()))
            script.append(f"/bin/busybox insmod /built-in/{path.stem}")
        (files / "init").write_text("\n".join([*script, 'exec /init "$@"\n']))
        (files / "init").chmod(0o755)
        names = "\n".join(["built-in", *(f"built-in/{file.name}" for file in files.iterdir())])
        return run("cpio", "--quiet", "-o", "-H", "newc", "-D", folder, given=names.encode())


class RaspiOS(Pi):
    glyph = (8, 16)

    def __init__(self, card: Card, kernel_arguments: Sequence[str] = (), **options: Any) -> None:
        arguments = [*NO_WATCHDOG, "rdinit=/built-in/init", "console=ttyS1", *kernel_arguments]
        super().__init__(card, arguments, **options)

    def _load(self, card: Card) -> None:
        (self.folder / "kernel").write_bytes(card.read("kernel8.img"))
        (self.folder / "tree").write_bytes(card.read("bcm2710-rpi-3-b.dtb"))
        (self.folder / "initramfs").write_bytes(built_in_drivers() + card.read("initramfs8"))
