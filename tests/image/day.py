"""A machine's first day: settings from Notepad, six coins, two games, and a power cut."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pc
import snake
from appliance import Appliance
from card import Card
from guest import let_others_run
from machine import BOOT_TIMEOUT
from pi import Pi
from picture import shows_game
from raspios import RaspiOS
from twin import Twin
from waiting import wait_for

MACHINES: dict[str, tuple[str, Callable[..., Appliance]]] = {
    "pi": ("pi", Pi),
    "raspios": ("raspios", RaspiOS),
    "pc_bios_usb": ("pc", partial(pc.Pc, firmware=pc.BIOS, bus=pc.USB)),
    "pc_secure_boot_nvme": ("pc", partial(pc.Pc, firmware=pc.SECURE_BOOT, bus=pc.NVME)),
}

SETTINGS = """\
name = 민수네 오락실
coins_per_game = 2
wrap = on
initials = off
attract_after = 0
volume = loud
bind.coin = KEY_5
operator_pin = 1397
"""


@dataclass
class Day:
    card: Card
    boot_digest: str
    journal: str
    scores: list[int]
    showed_only_the_game: bool

    def assert_is_kept_on(self, card: Card) -> None:
        records = card.records()
        assert records["credits"] == 1
        assert records["scores"]["classic"][0]["score"] == max(self.scores)


def wait_for_game(machine: Appliance) -> bool:
    """Returns whether the screen was black until the game started."""
    was_black = True

    def look() -> bool:
        nonlocal was_black
        screen = machine.screen()
        was_black &= "kmsnake[" in machine.journal() or not screen.getbbox()
        time.sleep(0.5)
        return shows_game(screen)

    wait_for(look, "the game", machine.journal, BOOT_TIMEOUT)
    return was_black


def press_until_heard(machine: Appliance, key: str, action: str) -> None:
    presses = machine.journal().count(f": {action}\n")
    machine.press(key)
    machine.expect(f": {action}$", presses + 1)
    time.sleep(0.5)  # a quicker coin is a bounce


def spend_first_day(machine: Appliance) -> Day:
    """What it sees on the way, it asserts."""
    card = machine.card
    card.write_as_notepad("kmsnake.conf.txt", SETTINGS)
    boot_digest = card.boot_digest()
    with machine:
        was_black = wait_for_game(machine)
        machine.wait_for_controls()
        twin = Twin(machine, SETTINGS)
        twin.press("f2")
        twin.tap(*"1397", "OK")
        twin.open_status()
        twin.see(".*line 6.*")
        twin.press("esc")
        twin.tap("Close")
        twin.see("line 6 is faulty")

        for _ in range(6):
            press_until_heard(machine, "5", "coin")
        twin.follow("repeat 6 key KEY_5;wait 500")
        twin.tap("Start.*")
        machine.expect("screen: play$")
        snake.grow(machine, snake.by_tablet(machine))
        scores = [snake.die(machine)]

        def has_started() -> bool:
            press_until_heard(machine, "1", "start")
            return machine.journal().count("screen: countdown") > 1

        wait_for(has_started, "a second game", machine.journal)
        machine.expect("screen: play$", 2)
        snake.grow(machine, machine.press)
        scores.append(snake.die(machine))

        def is_saved() -> bool:
            table = card.records()["scores"]["classic"]
            return sorted(entry["score"] for entry in table) == sorted(scores)

        wait_for(is_saved, "the save", machine.journal)
        machine.cut_power()
    let_others_run()
    return Day(card, boot_digest, machine.journal(), scores, was_black)
