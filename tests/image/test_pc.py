"""What only the stick must do."""

import re
from array import array

import pytest
from card import Card, built
from pc import SATA, Pc

pytestmark = pytest.mark.long

BOTH = ["pc_bios_usb", "pc_secure_boot_nvme"]
WAV_HEADER = 44


@pytest.fixture
def stick(flashed, copy_of):
    return copy_of(flashed("pc"))


def test_under_a_bios_the_game_draws_on_the_boot_loaders_framebuffer(first_day_of):
    assert set(re.findall(r"first frame: (\S+)", first_day_of("pc_bios_usb").journal)) == {"fb0"}


def test_under_secure_boot_the_kernel_is_locked_down_and_loads_the_displays_driver(first_day_of):
    journal = first_day_of("pc_secure_boot_nvme").journal
    assert "Kernel is locked down from EFI Secure Boot" in journal
    assert " Virtual-1 800x600" in journal


@pytest.mark.parametrize("name", BOTH)
def test_a_second_disk_with_the_same_labels_is_unchanged(first_day_of, new_card, name):
    assert Card(first_day_of(name).card.path.with_name("other.img")).digest() == new_card.digest()


def test_a_sound_card_that_starts_muted_is_heard(first_day_of):
    sound = first_day_of("pc_bios_usb").card.path.with_name("speaker.wav").read_bytes()
    assert max(array("h", sound[WAV_HEADER : len(sound) // 2 * 2])) > 500


def test_a_stick_and_a_disk_that_both_hold_the_game_ask_for_one_to_go(flashed, stick, copy_of):
    disk = copy_of(flashed("pc"))
    with Pc(stick, other=disk) as pc:
        pc.wait_for_words("Two drives hold kmsnake.", "", "Switch off, remove one of them,")
    assert disk.digest() == flashed("pc").digest()


def test_another_boards_zip_on_a_sata_disk_says_so_on_the_screen(stick):
    stick.unzip(built("pi_upgrade.zip"))
    with Pc(stick, bus=SATA) as pc:
        pc.wait_for_words("That zip was for another machine.")


@pytest.mark.parametrize(
    ("name", "glyph"), [("pc-root.squashfs", (16, 32)), ("pc-vmlinuz", (9, 16))]
)
def test_a_file_that_was_copied_in_part_says_so_on_the_screen(stick, name, glyph):
    """GRUB speaks for a kernel that cannot start, in the BIOS's letters."""
    stick.write(name, stick.read(name)[: 4 << 20])
    with Pc(stick) as pc:
        pc.glyph = glyph
        pc.wait_for_words("The upgrade is not complete.")
