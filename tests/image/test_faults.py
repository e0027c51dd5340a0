"""A card that is damaged, or upgraded by halves. Each test is a boot."""

import gzip
import re
import zlib

import pytest
from card import DATA, SECTOR, run
from pi import Pi
from picture import find_board
from twin import Twin
from waiting import wait_for

pytestmark = pytest.mark.long

LINES = b"format = 2\noperator_pin = 1397\ncredits = 7\n"
STATE = LINES + b"end = %08x\n" % zlib.crc32(LINES)
STILL = "attract_after = 0\n"
LOCKED = "the operator menu is locked"


@pytest.fixture
def used_card(card, tmp_path):
    (tmp_path / "state").write_bytes(STATE)
    card.change_data("rm state", f"write {tmp_path}/state state", "sif state uid 900")
    card.write_as_notepad("kmsnake.conf", STILL)
    return card


def play(pi):
    pi.wait_for_controls()
    pi.press("1")
    pi.expect("screen: play$")
    pi.wait_for_screen(find_board, "the board")


def see_status(pi, disk, words, settings=STILL):
    pi.wait_for_controls()
    twin = Twin(pi, settings + "operator_pin = 1397", f"disk {disk}", "reboot")
    twin.press("f2")
    twin.tap(*"1397", "OK")
    twin.open_status()
    twin.see(words)


def test_a_zeroed_data_partition_gives_a_game_a_locked_menu_and_a_place_to_save(used_card):
    used_card.overwrite(DATA, bytes(len(used_card.partition(DATA))))
    with Pi(used_card) as pi:
        play(pi)
        assert "the data partition was damaged, and the state is lost" in pi.journal()
        assert LOCKED in pi.journal()
        saved = b"\noperator_pin = lost\n"
        wait_for(lambda: saved in used_card.debugfs("cat state"), "a save", pi.journal)


def test_a_lost_superblock_is_repaired_with_the_pin_and_credits_and_status_says_so(used_card):
    used_card.overwrite(DATA, bytes(2048))
    with Pi(used_card) as pi:
        see_status(pi, "repaired", ".*was repaired")
    assert used_card.records()["credits"] == 7


def test_a_state_whose_file_system_is_gone_is_rescued_with_its_pin_and_credits(used_card):
    size = len(used_card.partition(DATA))
    used_card.overwrite(DATA, STATE.center(size, b"\0"))
    with Pi(used_card) as pi:
        see_status(pi, "repaired", ".*was repaired")
    assert used_card.records()["credits"] == 7


def test_a_card_whose_repair_destroys_the_state_boots_with_its_credits(used_card):
    """With no descriptor of the first group, e2fsck makes new tables where the files lay."""
    damaged = bytearray(used_card.partition(DATA))
    damaged[4 * SECTOR : 5 * SECTOR] = bytes(SECTOR)
    used_card.overwrite(DATA, bytes(damaged))
    settings = STILL + "coins_per_game = 1\nbind.coin = KEY_5\n"
    used_card.write_as_notepad("kmsnake.conf", settings)
    with Pi(used_card) as pi:
        play(pi)
        assert "rescued a state" in pi.journal()
        assert LOCKED not in pi.journal()
        saved = b"\ncredits = 6\n"
        wait_for(lambda: saved in used_card.debugfs("cat state"), "a save", pi.journal)


def test_a_missing_data_partition_gives_a_game_and_a_locked_menu(used_card):
    run("sfdisk", "--quiet", "--delete", used_card.path, 2)
    before = used_card.partition(DATA)
    with Pi(used_card) as pi:
        play(pi)
        assert "the data partition is missing" in pi.journal()
        assert LOCKED in pi.journal()
    assert used_card.partition(DATA) == before


def test_another_file_system_is_left_alone_and_status_gives_the_fix(used_card):
    foreign = used_card.data_copy()
    run("mkfs.vfat", foreign)
    used_card.overwrite(DATA, foreign.read_bytes())
    used_card.write_as_notepad("kmsnake.conf", STILL + "operator_pin = 1397\n")
    with Pi(used_card) as pi:
        see_status(pi, "missing", ".*card again")
    assert used_card.partition(DATA) == foreign.read_bytes()


def another_kernel(card):
    kernel = gzip.decompress(card.read("vmlinuz"))
    release = re.search(rb"Linux version (\S+)", kernel)[1]
    other = kernel.replace(release, release.replace(b"arm64", b"older"))
    card.write("vmlinuz", gzip.compress(other, 1))


def another_root(card):
    packed = card.path.with_name("root.squashfs")
    packed.write_bytes(card.read(packed.name))
    run("mksquashfs", __file__, packed, "-quiet", "-no-progress", "-no-recovery")
    card.write(packed.name, packed.read_bytes())


@pytest.mark.parametrize("leave_behind", [another_kernel, another_root])
def test_an_upgrade_that_was_copied_in_part_says_so_on_the_screen(card, leave_behind):
    leave_behind(card)
    with Pi(card) as pi:
        pi.wait_for_words("The upgrade is not complete.")


def test_systemd_starts_the_hardware_watchdog(card):
    """QEMU's has no timer, and resets the board at once. Every other boot turns it off."""
    with Pi(card, kernel_arguments=()) as pi:
        assert pi.machine.wait_for_shutdown() == "guest-reset"
        assert "kmsnake[" not in pi.journal()
