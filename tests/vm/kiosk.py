"""The Debian package in the guest, and its service. The fixture `kiosk` has booted into it."""

import json
import re
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

from guest import Guest
from picture import Cell, find_board, shows_game
from process import Process
from waiting import wait_for

GUEST_PACKAGE = "/root/kmsnake.deb"
CONSOLE = "tty10"

VERBOSE = """
    mkdir -p /etc/systemd/system/kmsnake.service.d
    sed -n 's/^ExecStart=.*/[Service]\\nExecStart=\\n& --verbose/p' \\
        /lib/systemd/system/kmsnake.service > /etc/systemd/system/kmsnake.service.d/verbose.conf
"""


def build_package() -> Path:
    command = ["make", "-C", str(Path(__file__).parents[2]), "deb"]
    made = subprocess.run(command, text=True, capture_output=True)
    written = re.search(r"^kmsnake: wrote (.*)", made.stdout, re.MULTILINE)
    assert written, made.stdout + made.stderr
    return Path(written[1])


class Kiosk:
    def __init__(self, guest: Guest, package: Path) -> None:
        self.guest = guest
        self._package = package

    def install(self, installer: str = "dpkg -i") -> str:
        """Returns what the installer printed."""
        self.guest.copy(self._package, GUEST_PACKAGE)
        return self.guest.run(f"{installer} {GUEST_PACKAGE}", timeout=300)

    def log_verbosely(self) -> None:
        """From the next boot or daemon-reload."""
        self.guest.run(VERBOSE)

    def follow_log(self) -> Process:
        """The service's journal from the start of this boot, as it grows."""
        return self.guest.spawn("exec journalctl -b -u kmsnake -o cat -n all -f")

    def log(self) -> str:
        return self.guest.run("journalctl -b -u kmsnake -o short-monotonic")

    def show(self, name: str) -> str:
        """A property of the unit."""
        return self.guest.run(f"systemctl show --value -p {name} kmsnake").strip()

    def pid(self) -> int:
        return int(self.show("MainPID"))

    def restart(self, settings: str) -> Process:
        """Restarts it with that configuration file, and returns its log, read up to the title."""
        self.guest.write("/etc/kmsnake.conf", settings)
        self.guest.run("systemctl restart kmsnake")
        run = self.show("InvocationID")
        log = self.guest.spawn(f"exec journalctl _SYSTEMD_INVOCATION_ID={run} -o cat -n all -f")
        log.expect("^screen: title")
        wait_for(lambda: ": keyboard: " in log.log(), "the keyboard to be read", log.log)
        return log

    def front_console(self) -> str:
        return self.guest.read("/sys/class/tty/tty0/active").decode().strip()

    def wait_for_game(self) -> None:
        wait_for(lambda: self.front_console() == CONSOLE, "the game's console", self.log)
        self.guest.wait_for_screen(shows_game, "the game")

    def records(self) -> Any:
        """What is saved, as `kmsnake scores --json` has it."""
        return json.loads(self.guest.run("kmsnake scores --system --json 2>/dev/null"))

    def best(self) -> int:
        return max((entry["score"] for entry in self.records()["scores"]["classic"]), default=0)

    def _look(self) -> tuple[Cell, int] | None:
        """The food and the snake's row, while the snake lies in one row."""
        picture = self.guest.screen()
        if not (board := find_board(picture)):
            return None
        food = board.cells(picture, "accent")
        body = board.cells(picture, "body")
        if len(food) == 1 and len(body) >= 2 and len({row for _, row in body}) == 1:
            return food[0], body[0][1]
        return None

    def play_for_a_score(self) -> int:
        """Eats, ends the game, and returns the best score that is then saved.

        With wrap the snake circles in its row, and two turns at once move it by exactly one row,
        so no key depends on the guest's speed.
        """
        log = self.restart("wrap = on\ninitials = off\n")
        self.guest.press("1")
        log.expect("^screen: play")
        first, row = wait_for(self._look, "the snake")
        food = first
        while food == first:
            if row != food[1]:
                self.guest.press("down" if row < food[1] else "up", "right")
            food, row = wait_for(partial(self._look_for_news, food, row), "a move", log.log)
        self.guest.run("systemctl restart kmsnake")
        assert self.best() > 0, log.log()
        return self.best()

    def _look_for_news(self, food: Cell, row: int) -> tuple[Cell, int] | None:
        seen = self._look()
        return None if seen == (food, row) else seen
