"""Plays on the Pi from its scan-out. With wrap on, none of it depends on timing."""

from collections.abc import Callable

from pi import Pi
from picture import CELLS, find_board
from waiting import wait_for

Steer = Callable[..., None]
PATIENCE = 300
STEP = 25
STEPS_A_SHIFT = 3


def by_tablet(pi: Pi) -> Steer:
    middle = pi.wait_for_screen(find_board, "the board").centre((CELLS // 2, CELLS // 2))

    def steer(*directions: str) -> None:
        """One stroke, in small steps: the game takes a single leap for a stray sample."""
        places = [middle]
        for direction in directions:
            x, y = {"up": (0, -STEP), "down": (0, STEP), "right": (STEP, 0)}[direction]
            for _ in range(5):
                places.append((places[-1][0] + x, places[-1][1] + y))
        pi.swipe(*places)

    return steer


def grow(pi: Pi, steer: Steer) -> None:
    """Eats twice. The snake runs to the right, and shifts rows until it is in the food's."""
    board = pi.wait_for_screen(find_board, "the board")
    foods = set()
    since_steering = set()  # the bodies seen: the guest may be slow, so turns are not timed

    def has_grown() -> bool:
        picture = pi.screen()
        food, body = board.cells(picture, "accent"), board.cells(picture, "body")
        if len(food) != 1 or len(body) < 2:
            return False
        foods.add(food[0])
        since_steering.add(tuple(body))
        columns, rows = (set(along) for along in zip(*body, strict=True))
        if len(since_steering) > STEPS_A_SHIFT:
            if len(rows) == 1 and rows != {food[0][1]}:
                is_below = (food[0][1] - rows.pop()) % CELLS < CELLS / 2
                steer("down" if is_below else "up", "right")
                since_steering.clear()
            elif len(columns) == 1:
                steer("right")
                since_steering.clear()
        return len(foods) > 2

    wait_for(has_grown, "the snake to eat", pi.journal, PATIENCE)


def die(pi: Pi) -> int:
    """Turning in circles, a snake of five cells soon bites itself. Returns the score."""
    games = pi.journal().count("game over: ")

    def has_died() -> bool:
        pi.press("up", "left", "down", "right")
        return pi.journal().count("game over: ") > games

    wait_for(has_died, "the snake to die", pi.journal, PATIENCE)
    return int(pi.expect(r"game over: score=(\d+) cause=self", games + 1)[1])
