"""Plays from the scan-out by real key presses. With wrap on, none of it depends on timing."""

import time

from guest import Guest
from picture import CELLS, Board, find_board, mask
from PIL import Image
from process import Process
from waiting import wait_for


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


def go_on(guest: Guest, game: Process) -> bool:
    """Whether it is playing. A busy host can stall the guest until the game pauses: it resumes."""
    screens = [line for line in game.log().splitlines() if line.startswith("screen: ")]
    if screens[-1] == "screen: paused":
        guest.press("ret")
        wait_for(lambda: not game.log().endswith("screen: paused\n"), "the game to resume")
    return screens[-1] == "screen: play"


def eat(guest: Guest, game: Process, board: Board) -> None:
    """The snake runs to the right, and shifts a row at a time until it is in the food's."""
    food = guest.wait_for_screen(lambda picture: board.cells(picture, "accent"), "food")[0]

    def has_eaten() -> bool:
        go_on(guest, game)
        picture = guest.screen()
        foods = board.cells(picture, "accent")
        if len(foods) == 1 and foods != [food]:
            return True
        body = board.cells(picture, "body")
        rows = {row for _, row in body}
        if len(rows) == 1 and rows != {food[1]}:
            guest.press("down" if (food[1] - rows.pop()) % CELLS < CELLS / 2 else "up", "right")
            time.sleep(0.3)
        elif len(rows) > 1 and len({column for column, _ in body}) == 1:
            guest.press("right")
        return False

    wait_for(has_eaten, "the snake to eat", game.log)


def die(guest: Guest, game: Process) -> None:
    """Turning in circles, a snake of five cells soon bites itself."""

    def has_died() -> bool:
        go_on(guest, game)
        guest.press("up", "left", "down", "right")
        return "game over: " in game.log()

    wait_for(has_died, "the snake to die", game.log)
