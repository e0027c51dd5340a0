"""The drop-in for Raspberry Pi OS, on a stand-in for its card. Partition 2 is the owner's."""

import re
import tempfile
import zlib
from pathlib import Path

import pytest
from card import DATA, run
from day import press_until_heard
from picture import shows_game
from raspios import CMDLINE, RaspiOS, releases
from waiting import wait_for

pytestmark = pytest.mark.long

# What the Imager's customisation adds for Raspberry Pi OS 12.
FIRST_RUN = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)


@pytest.fixture
def card(flashed, copy_of):
    return copy_of(flashed("raspios"))


def owners_files(card):
    """Each name outside our folder, with its mode and owner, and a file's date and bytes."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        card.debugfs(f"rdump / {folder}")
        for path in Path(folder).rglob("*"):
            facts = path.stat()
            content = (facts.st_mtime, hash(path.read_bytes())) if path.is_file() else None
            files[str(path.relative_to(folder))] = (facts.st_mode, facts.st_uid, content)
    assert "usr/lib/firmware/blob" in files
    return {name: files[name] for name in files if not re.match("var/lib/kmsnake(/|$)", name)}


def test_a_day_of_play_changes_no_file_outside_our_folder(first_day_of, flashed):
    assert owners_files(first_day_of("raspios").card) == owners_files(flashed("raspios"))


def test_a_customised_card_on_which_the_package_ran_goes_on_from_its_state(card, tmp_path):
    """The package's user has another number."""
    card.write("cmdline.txt", (CMDLINE.strip() + FIRST_RUN).encode())
    card.write_as_notepad("kmsnake.conf", "coins_per_game = 1\nbind.coin = KEY_5\n")
    lines = b"format = 2\noperator_pin = 1397\ncredits = 7\n"
    (tmp_path / "state").write_bytes(lines + b"end = %08x\n" % zlib.crc32(lines))
    card.change_data(
        *("mkdir var/lib/kmsnake", "cd var/lib/kmsnake", f"write {tmp_path}/state state"),
        *("sif . uid 105", "sif state uid 105", "sif state mode 0100600"),
    )
    with RaspiOS(card, boot_mode=None) as pi:
        pi.wait_for_controls()
        press_until_heard(pi, "5", "coin")
        wait_for(lambda: card.records()["credits"] == 8, "the save", pi.journal)


def test_a_folder_with_no_state_has_lost_it(card):
    card.change_data("mkdir var/lib/kmsnake")
    with RaspiOS(card) as pi:
        pi.expect("the state is lost")


def test_damage_that_is_not_safe_to_mend_is_left_and_the_game_plays_without_saving(card):
    card.change_data("unlink etc/rpi-issue", "set_super_value state 2")
    before = owners_files(card)
    with RaspiOS(card) as pi:
        pi.expect("the data partition is missing")
        pi.first_frame()
        pi.wait_for_screen(shows_game, "the title")
    assert owners_files(card) == before
    assert b"kmsnake" not in card.debugfs("ls var/lib")


def lose_partition_2(card):
    run("sfdisk", "--quiet", "--delete", card.path, 2)


def lose_the_file_system(card):
    card.overwrite(DATA, bytes(4096))


def lose_the_modules(card):
    card.change_data(f"unlink usr/lib/modules/{releases()[1]}")


def lose_the_root(card):
    card.delete("raspios-root.squashfs")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lose_partition_2, "The card's partition 2 is missing,"),
        (lose_the_file_system, "Partition 2 cannot be read."),
        (lose_the_modules, "Partition 2 has no drivers for"),
        (lose_the_root, "The upgrade is not complete."),
    ],
)
def test_a_card_that_cannot_start_says_why_and_is_unchanged(card, harm, words):
    harm(card)
    before = card.digest()
    with RaspiOS(card) as pi:
        pi.wait_for_words(words)
    assert card.digest() == before
