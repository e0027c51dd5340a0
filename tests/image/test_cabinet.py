"""A card's life: its first day, a power cut, an upgrade, a forgotten PIN, and closing time."""

import re
import time
import zipfile
from dataclasses import dataclass

import pytest
import snake
from card import DATA, UPGRADE, Card, run
from guest import let_others_run
from machine import BOOT_TIMEOUT
from pi import Pi
from picture import shows_game
from twin import Twin
from waiting import wait_for

SETTINGS = """\
name = 민수네 오락실
coins_per_game = 2
wrap = on
initials = off
attract_after = 0
volume = loud
"""


@dataclass
class Day:
    card: Card
    boot_digest: str
    journal: str
    scores: list[int]


def see_nothing_before_the_game(pi):
    def look():
        screen = pi.screen()
        if "kmsnake[" not in pi.journal():
            assert not screen.getbbox(), f"something is on the screen\n{pi.journal()}"
        time.sleep(0.5)
        return screen.getbbox() and shows_game(screen)

    wait_for(look, "the game", pi.journal, BOOT_TIMEOUT)


def press_until_heard(pi, key, action):
    presses = pi.journal().count(f": {action}\n")
    pi.press(key)
    pi.expect(f": {action}$", presses + 1)
    time.sleep(0.5)  # a quicker coin is a bounce


@pytest.fixture(scope="module")
def first_day(new_card, tmp_path_factory):
    """Ends with a power cut. What it sees on the way, it asserts."""
    card = new_card.copy(tmp_path_factory.mktemp("cabinet") / "card.img")
    card.write_as_notepad("kmsnake.conf.txt", SETTINGS)
    boot_digest = card.boot_digest()
    with Pi(card) as pi:
        see_nothing_before_the_game(pi)
        pi.wait_for_controls()
        twin = Twin(pi, SETTINGS)
        twin.press("f2")
        twin.see("Choose a PIN.*")
        twin.tap(*"1397", "OK", *"1397", "OK")
        twin.open_status()
        twin.see(".*line 6.*")
        twin.press("esc", "esc")
        twin.tap("Close")
        twin.see("민수네 오락실")

        for _ in range(6):
            press_until_heard(pi, "5", "coin")
        twin.follow("repeat 6 key KEY_5;wait 500")
        twin.tap("Start.*")
        pi.expect("screen: play$")
        snake.grow(pi, snake.by_tablet(pi))
        scores = [snake.die(pi)]

        def has_started():
            press_until_heard(pi, "1", "start")
            return pi.journal().count("screen: countdown") > 1

        wait_for(has_started, "a second game", pi.journal)
        pi.expect("screen: play$", 2)
        snake.grow(pi, pi.press)
        scores.append(snake.die(pi))
        wait_for(lambda: len(card.records()["scores"]["classic"]) == 2, "the save", pi.journal)
        pi.cut_power()
        day = Day(card, boot_digest, pi.journal(), scores)
    let_others_run()
    yield day
    card.path.unlink()


def assert_is_kept(card, day):
    records = card.records()
    assert records["credits"] == 1
    assert records["scores"]["classic"][0]["score"] == max(day.scores)


def test_the_tablet_and_the_keyboard_each_play_a_game(first_day):
    assert min(first_day.scores) >= 2
    assert re.search(r"input: QEMU .*Keyboard: right", first_day.journal)


def test_no_unit_fails_and_the_game_complains_only_of_the_faulty_line(first_day):
    assert "Started kmsnake.service" in first_day.journal
    assert not re.findall(r".*(?:Failed to start|Failed with result).*", first_day.journal)
    assert "/boot/firmware/kmsnake.conf.txt:6: " in first_day.journal
    assert not re.findall(r".*(?:damaged|cannot save|is locked).*", first_day.journal)


def test_six_coins_less_two_games_and_the_best_score_survive_the_power_cut(first_day):
    assert_is_kept(first_day.card, first_day)


def test_play_leaves_every_byte_of_the_boot_partition(first_day):
    assert first_day.card.boot_digest() == first_day.boot_digest


def assert_was_unmounted(card):
    facts = run("dumpe2fs", "-h", card.data_copy()).decode()
    assert re.search(r"^Filesystem state: +clean$", facts, re.MULTILINE)
    assert "needs_recovery" not in facts
    run("e2fsck", "-fn", card.data_copy())


@pytest.mark.long
def test_an_upgrade_keeps_all_a_new_pin_opens_and_the_menu_restarts_and_shuts_down(first_day, card):
    card.overwrite(DATA, first_day.card.partition(DATA))
    settings = SETTINGS.replace("volume = loud", "operator_pin = 2580")
    card.write_as_notepad("kmsnake.conf", settings)
    card.write_as_notepad("mazes/01-hall.maze", "name = Hall\n.........\n")
    with zipfile.ZipFile(UPGRADE) as upgrade:
        for name in upgrade.namelist():
            card.write(name, b"of another version")
    card.upgrade()

    with Pi(card) as pi:
        for choice, reason in (("Restart", "guest-reset"), ("Shut down", "guest-shutdown")):
            pi.wait_for_controls()
            twin = Twin(pi, settings, "repeat 2 key KEY_5;wait 500", "wait 5000")
            twin.see(".*[Cc]redit.*1.*")
            twin.press("f2")
            twin.tap(*"2580", "OK", choice)
            pi.swipe(twin.middle_of("Yes.*"))
            assert pi.machine.wait_for_shutdown() == reason
            assert "damaged" not in pi.journal()
            assert "/boot/firmware/mazes/01-hall.maze:2: " in pi.journal()
            pi.cut_power()
            assert_was_unmounted(card)
            assert_is_kept(card, first_day)
            if choice == "Restart":
                pi.boot()
