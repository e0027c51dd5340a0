"""Plays from the scan-out by real key presses. With wrap on, none of it depends on timing."""

import re
import time

from guest import Guest
from picture import CELLS, Board, Cell, find_board, mask
from PIL import Image
from process import Process
from waiting import wait_for

STALL = 1.0
TICK = 0.05
WITNESS = f"""
import threading, time
ticks = [time.monotonic()]

def tick():
    while True:
        time.sleep({TICK})
        ticks.append(time.monotonic())

def take_ticks():
    taken, ticks[:] = [*ticks, time.monotonic()], [time.monotonic()]
    return taken

threading.Thread(target=tick, daemon=True).start()
"""


def wait_for_keyboard(game: Process) -> None:
    wait_for(lambda: ": keyboard: " in game.log_while_running(), "the keyboard", game.log)


def start_playing(guest: Guest, game: Process) -> Board:
    """From the title, or from a pause."""
    wait_for_keyboard(game)
    guest.press("ret")
    game.expect("^screen: play$")
    return guest.wait_for_screen(find_board, "the board")


def head_box(picture: Image.Image, board: Board) -> tuple[int, int, int, int] | None:
    """Left, top, right and bottom. None while the head is at an edge, where it may be cut."""
    cell = (board.right - board.left) // CELLS
    edge = cell // 2
    left, top = board.left + edge, board.top + edge
    inside = mask(picture.crop((left, top, board.right - edge, board.bottom - edge)), "dark")
    box = inside.getbbox()
    if not box or min(box[:2]) == 0 or box[2] == inside.width or box[3] == inside.height:
        return None
    if max(box[2] - box[0], box[3] - box[1]) > cell + 2:
        return None
    return left + box[0], top + box[1], left + box[2], top + box[3]


class Player:
    """Plays on through the pauses that a busy host causes, and fails at any other.

    The game pauses when it has not run for a second. A thread in the guest, which only sleeps and
    notes the time, shows whether the whole guest stood still. Make a Player before play begins.
    """

    def __init__(self, guest: Guest, game: Process) -> None:
        self._guest = guest
        self._game = game
        guest.execute(WITNESS)

    def _screens(self) -> list[str]:
        return re.findall(r"^screen: (\w+)$", self._game.log_while_running(), re.MULTILINE)

    def _take_longest_stall(self) -> float:
        """The most seconds that five sleeps in a row have taken, since this was last asked."""
        ticks = self._guest.evaluate("take_ticks()")
        return max(ticks[i] - ticks[max(i - 5, 0)] for i in range(len(ticks)))

    def go_on(self, stopped_for: float = 0) -> bool:
        """Whether it is playing. `stopped_for` is how long the caller has just held the game."""
        screens = self._screens()
        if screens[-1] == "paused":
            # The game's second may include a sleep of one step, so this one includes a few too.
            stall = max(self._take_longest_stall(), stopped_for + 5 * TICK)
            assert stall > STALL, f"it paused, though the guest ran on:\n{self._game.log()}"
            self._guest.press("p")  # keys that were meant for the snake may have moved the menu
            wait_for(lambda: self._screens() != screens, "the game to resume", self._game.log)
        return screens[-1] == "play"

    def start(self) -> Board:
        """From the title."""
        wait_for_keyboard(self._game)
        self._take_longest_stall()  # the start-up's excuses nothing
        self._guest.press("ret")
        wait_for(self.go_on, "play", self._game.log)
        return self._guest.wait_for_screen(
            lambda picture: find_board(picture) if self.go_on() else None, "the board"
        )

    def eat(self, board: Board) -> None:
        """The snake runs to the right, and shifts a row at a time until it is in the food's."""
        guest = self._guest

        def only_food(picture: Image.Image) -> Cell | None:
            """The crumbs and the points of the last one have its colour."""
            foods = board.cells(picture, "accent") if self.go_on() else []
            return foods[0] if len(foods) == 1 else None

        food = guest.wait_for_screen(only_food, "food")

        def has_eaten() -> bool:
            picture = guest.screen()
            if not self.go_on():
                return False
            foods = board.cells(picture, "accent")
            if len(foods) == 1 and foods != [food]:
                return True
            body = board.cells(picture, "body")
            rows = {row for _, row in body}
            if len(rows) == 1 and rows != {food[1]}:
                is_below = (food[1] - rows.pop()) % CELLS < CELLS / 2
                guest.press("down" if is_below else "up", "right")
                time.sleep(0.3)
            elif len(rows) > 1 and len({column for column, _ in body}) == 1:
                guest.press("right")
            return False

        wait_for(has_eaten, "the snake to eat", self._game.log)

    def die(self) -> None:
        """Turning in circles, a snake of five cells soon bites itself."""

        def has_died() -> bool:
            if self.go_on():
                self._guest.press("up", "left", "down", "right")
            return "game over: " in self._game.log()

        wait_for(has_died, "the snake to die", self._game.log)
