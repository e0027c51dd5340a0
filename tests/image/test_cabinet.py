"""Each board's life: its first day, a power cut, an upgrade, a forgotten PIN, and closing time."""

import re
import zipfile

import pytest
from card import built, run
from day import MACHINES, SETTINGS
from twin import Twin

# CI has time for one boot.
EVERY_MACHINE = [
    pytest.param(name, marks=[] if name == "pi" else [pytest.mark.long]) for name in MACHINES
]


@pytest.fixture(scope="module", params=EVERY_MACHINE)
def first_day(request, first_day_of):
    return first_day_of(request.param)


def test_a_pi_shows_nothing_before_the_game(first_day_of):
    assert first_day_of("pi").showed_only_the_game


def test_the_tablet_and_the_keyboard_each_play_a_game(first_day):
    assert min(first_day.scores) >= 2
    keyboard = "AT Translated Set 2 keyboard" if first_day.card.board == "pc" else "USB Keyboard"
    assert re.search(rf"input: .*{keyboard}: right", first_day.journal)


def test_no_unit_fails_and_the_game_complains_only_of_the_faulty_line(first_day):
    assert "Started kmsnake.service" in first_day.journal
    assert not re.findall(r".*(?:Failed to start|Failed with result).*", first_day.journal)
    assert "/boot/firmware/kmsnake.conf.txt:6: " in first_day.journal
    assert len(set(re.findall(r"kmsnake: (/boot/firmware\S+)", first_day.journal))) == 1
    assert not re.findall(r"kmsnake\[.*(?:damaged|cannot save|is locked).*", first_day.journal)


def test_six_coins_less_two_games_and_the_best_score_survive_the_power_cut(first_day):
    first_day.assert_is_kept_on(first_day.card)


def test_play_leaves_every_byte_of_the_boot_partition(first_day):
    assert first_day.card.boot_digest() == first_day.boot_digest


def assert_was_unmounted(card):
    facts = run("dumpe2fs", "-h", card.data_copy()).decode()
    assert re.search(r"^Filesystem state: +clean$", facts, re.MULTILINE)
    assert "needs_recovery" not in facts
    run("e2fsck", "-fn", card.data_copy())


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "choice", "reason"),
    [
        ("pi", "Restart", "guest-reset"),
        ("pi", "Shut down", "guest-shutdown"),
        ("raspios", "Shut down", "guest-shutdown"),
        ("pc_bios_usb", "power button", "guest-shutdown"),
        ("pc_secure_boot_nvme", "power button", "guest-shutdown"),
    ],
)
def test_an_upgrade_keeps_all_a_new_pin_opens_and_the_machine_stops_cleanly(
    first_day_of, copy_of, name, choice, reason
):
    day = first_day_of(name)
    card = copy_of(day.card)
    settings = SETTINGS.replace("volume = loud\n", "").replace("1397", "2580")
    card.write_as_notepad("kmsnake.conf.txt", settings)
    # The game warns of a name that its font lacks, and so shows that it has read the maze.
    card.write_as_notepad("mazes/01-hall.maze", "name = 廊\n" + "..........\n" * 10)
    with zipfile.ZipFile(built(f"{card.board}_upgrade.zip")) as upgrade:
        for file in upgrade.namelist():
            card.write(file, b"of another version")
    card.upgrade()

    with MACHINES[name][1](card) as machine:
        machine.wait_for_controls()
        a_game = ["key KEY_1", "grow 5", "stop", "wait 5000"]
        twin = Twin(machine, settings, "repeat 4 key KEY_5;wait 500", *a_game)
        machine.expect("/boot/firmware/mazes/01-hall.maze: warning: ")
        twin.see("민수네 오락실")
        twin.see(".*[Cc]redit.*1.*")
        twin.press("f2")
        twin.tap(*"2580", "OK")
        if choice == "power button":
            twin.see("Bookkeeping")
            machine.qmp("system_powerdown")
        else:
            twin.tap(choice)
            machine.swipe(twin.middle_of("Yes.*"))
        assert machine.machine.wait_for_shutdown() == reason
        assert "damaged" not in machine.journal()
    assert_was_unmounted(card)
    day.assert_is_kept_on(card)
