"""docs/setup.md from Install on, with the commands read from the page itself."""

import re
import struct
from pathlib import Path

import pytest
from image import USER
from kiosk import Kiosk

GUIDE = (Path(__file__).parents[2] / "docs/setup.md").read_text()
CMDLINE = "/boot/firmware/cmdline.txt"
STICK_SECTORS = 64 * 2048


def commands(heading):
    section = GUIDE.split(f"# {heading}\n")[1].split("\n##")[0]
    blocks = re.findall(r"^```sh\n(.*?)^```$", section, re.MULTILINE | re.DOTALL)
    assert blocks
    return blocks


def follow(guest, heading, system="Raspberry Pi OS"):
    [function] = commands(system)
    for block in commands(heading):
        guest.run(f"cd\n{function}\n{block}", user=USER, timeout=300)


def allow_sudo(guest):
    guest.write(f"/etc/sudoers.d/{USER}", f"{USER} ALL=(ALL) NOPASSWD: ALL\n", 0o440)


def make_stick(path):
    """QEMU's arguments for a USB stick with one empty partition."""
    partition = struct.pack("<4xB3xII", 0x0C, 2048, STICK_SECTORS - 2048)
    with path.open("wb") as file:
        file.write(bytes(446) + partition + bytes(48) + b"\x55\xaa")
        file.truncate(STICK_SECTORS * 512)
    drive = f"file={path},format=raw,if=none,id=stick"
    return ["-device", "qemu-xhci", "-drive", drive, "-device", "usb-storage,drive=stick"]


def boot_as_a_pi(guest):
    """The guest has no firmware to read cmdline.txt."""
    [guest.kernel_arguments] = guest.read(CMDLINE).decode().splitlines()
    guest.reboot()


@pytest.mark.long
def test_on_debian_the_guides_arguments_add_to_those_that_are_there(guest):
    allow_sudo(guest)
    guest.write("/etc/default/grub", 'GRUB_CMDLINE_LINUX="old"\n')
    guest.run("ln -s /bin/true /usr/sbin/update-grub")  # the guest has no boot loader
    for system in ("Debian on a Pi", "Debian on a PC") * 2:
        follow(guest, "Boot quietly", system)
    quiet = commands("Boot quietly")[0].split()[1:]
    [line] = guest.read("/etc/default/raspi-extra-cmdline").decode().splitlines()
    assert line.split() == quiet * 2
    assert guest.run(". /etc/default/grub; echo $GRUB_CMDLINE_LINUX").split() == ["old", *quiet * 2]


@pytest.mark.long
def test_the_guides_read_only_root_keeps_a_best_score(package, guest, tmp_path):
    kiosk = Kiosk(guest, package)
    guest.run("rm /usr/local/bin/kmsnake")
    allow_sudo(guest)
    guest.write(CMDLINE, "rootwait\n")
    guest.copy(package, f"/home/{USER}/build/{package.name}")
    guest.qemu_arguments = make_stick(tmp_path / "stick.img")
    boot_as_a_pi(guest)

    follow(guest, "Install")
    kiosk.wait_for_game()
    kiosk.log_verbosely()
    follow(guest, "Boot quietly")
    follow(guest, "Make the root read-only")
    boot_as_a_pi(guest)
    assert guest.run("findmnt -no FSTYPE /") == "overlay\n"
    assert "No problem found" in guest.run("kmsnake doctor --system")
    best = kiosk.play_for_a_score()
    guest.run("touch /forgotten; sync /forgotten")

    guest.cut_power()
    guest.boot()
    kiosk.wait_for_game()
    assert guest.status("test -e /forgotten")[0] == 1
    assert kiosk.best() == best

    guest.cut_power()
    guest.qemu_arguments = []  # the stick is lost
    guest.boot()
    kiosk.wait_for_game()
    status, report = guest.status("kmsnake doctor --system")
    assert status == 1
    assert "overlay" in report
