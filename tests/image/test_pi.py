"""The Pi image's other ways to boot. Each test is a boot."""

import pytest
import snake
from card import WORK, Card, built
from day import press_until_heard
from pi import NO_WATCHDOG, USB, Pi
from picture import shows_game
from twin import Twin
from waiting import wait_for

pytestmark = pytest.mark.long

OLD_IMAGE = WORK.with_name("old") / "kmsnake_1.2.1_pi.img.xz"
PAID = "coins_per_game = 1\nbind.coin = KEY_5\nattract_after = 0\n"


def test_a_new_card_offers_a_pin_on_16_bit_pixels_and_one_line_adds_the_switches(card):
    config = card.read("config.txt").decode().replace("\r", "")
    card.write_as_notepad("config.txt", config.replace("#dtoverlay=", "dtoverlay="))
    with Pi(card, pixels="r5g6b5") as pi:
        pi.expect(": keyboard: Header switches$")
        pi.expect(": keyboard: QEMU")
        pi.wait_for_controls()
        twin = Twin(pi, "")
        twin.press("f2")
        twin.see("Choose a PIN.*")
        twin.tap(*"1397", "OK", *"1397", "OK")
        twin.see("Bookkeeping")
        assert "/boot/firmware" not in pi.journal()


def test_of_two_disks_the_one_that_booted_is_used_and_the_other_is_unchanged(new_card, copy_of):
    card, stick = copy_of(new_card), copy_of(new_card)
    stick.write_as_notepad("kmsnake.conf", PAID)
    with Pi(card, boot_mode=USB, stick=stick) as pi:
        pi.wait_for_controls()
        pi.wait_for_screen(shows_game, "the title")
        press_until_heard(pi, "5", "coin")
        wait_for(lambda: stick.records()["credits"] == 1, "the save", pi.journal)
    assert card.digest() == new_card.digest()


def test_two_disks_and_a_firmware_that_does_not_say_which_ask_for_one_to_go(new_card, copy_of):
    card, stick = copy_of(new_card), copy_of(new_card)
    with Pi(card, boot_mode=None, stick=stick) as pi:
        pi.wait_for_words("Two drives hold kmsnake.", "", "Switch off, remove one of them,")
    assert card.digest() == stick.digest() == new_card.digest()


def test_another_boards_zip_says_so_on_the_screen(card):
    card.unzip(built("pc_upgrade.zip"))
    with Pi(card) as pi:
        pi.wait_for_words("That zip was for another machine.")


def test_a_card_flashed_with_1_2_1_takes_the_upgrade_and_keeps_its_scores(tmp_path, copy_of):
    card = copy_of(Card.flash(tmp_path / "old.img", image=OLD_IMAGE))
    (tmp_path / "old.img").unlink()
    settings = PAID + "wrap = on\ninitials = off\n"
    card.write_as_notepad("kmsnake.conf", settings)
    with Pi(card, [*NO_WATCHDOG, "usbcore.autosuspend=-1"], pixels="r5g6b5") as pi:
        pi.wait_for_controls()
        for key, action in (("5", "coin"), ("5", "coin"), ("1", "start")):
            press_until_heard(pi, key, action)
        pi.expect("screen: play$")
        snake.grow(pi, pi.press)
        score = snake.die(pi)
        wait_for(lambda: card.records()["scores"]["classic"], "the save", pi.journal)

    card.upgrade()
    with Pi(card, boot_mode=None) as pi:
        pi.wait_for_controls()
        press_until_heard(pi, "5", "coin")
        wait_for(lambda: card.records()["credits"] == 2, "the next save", pi.journal)
        assert "damaged" not in pi.journal()
    assert [entry["score"] for entry in card.records()["scores"]["classic"]] == [score]
