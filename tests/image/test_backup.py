"""Each board saves to a USB stick, and a newly flashed card restores from it, by touch alone."""

import pytest
from day import MACHINES, press_until_heard
from PIL import Image
from twin import Twin
from usb_stick import UsbStick
from waiting import wait_for

pytestmark = pytest.mark.long

NEW = "operator_pin = 1111\nattract_after = 0\n"
OLD = NEW + "name = Cafe\ncoins_per_game = 1\nbind.coin = KEY_5\n"
RESTORE_BUTTON = r"Restore(?=\n.* Back$)"  # the heading has the same word
TEAL = (0, 128, 128)


def open_menu(machine, twin, stick):
    machine.wait_for_controls()
    stick.plug_into(machine.machine)
    wait_for(stick.count_reads, "the kernel to read the stick", machine.journal)
    machine.hold_corner()
    twin.follow("key KEY_F2")
    twin.tap(*"1111", "OK")


@pytest.mark.parametrize(
    ("name", "file_system"), [("pi", "vfat"), ("raspios", "vfat"), ("pc_bios_usb", "exfat")]
)
def test_a_new_card_takes_over_from_an_old_one(flashed, copy_of, tmp_path, name, file_system):
    board, boot = MACHINES[name]
    stick = UsbStick(tmp_path / "stick", file_system)
    old, new = copy_of(flashed(board)), copy_of(flashed(board))
    old.write("kmsnake.conf", OLD.encode("utf-16"))
    new.write_as_notepad("kmsnake.conf", NEW)
    Image.new("RGB", (64, 64), TEAL).save(tmp_path / "logo.png")
    old.write("logo.png", (tmp_path / "logo.png").read_bytes())

    with boot(old) as machine:
        machine.expect("logo: /boot/firmware/logo.png")
        machine.wait_for_screen(lambda screen: TEAL in screen.getdata(), "the logo")
        machine.wait_for_controls()
        press_until_heard(machine, "5", "coin")
        twin = Twin(machine, OLD)
        open_menu(machine, twin, stick)
        twin.tap("Save to a USB stick")
        machine.expect("stick: save: done: Cafe-")
        twin.see("You may pull the stick out")

    with boot(new) as machine:
        twin.move_to(machine, NEW)
        open_menu(machine, twin, stick)
        twin.tap("Restore from a USB stick", RESTORE_BUTTON, "Yes, do it", "Keep")
        machine.expect("stick: restore: done: ")
        wait_for(lambda: b"\nbind.coin = KEY_5\n" in new.state(), "the save")
    assert new.records()["credits"] == 1
