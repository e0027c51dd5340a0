"""Plays on a machine from its scan-out. With wrap on, none of it depends on timing."""

from collections.abc import Callable

from appliance import Appliance
from picture import CELLS, find_board
from waiting import wait_for

Steer = Callable[..., None]
PATIENCE = 300
STEP = 25
STEPS_A_SHIFT = 3


def by_tablet(machine: Appliance) -> Steer:
    middle = machine.wait_for_screen(find_board, "the board").centre((CELLS // 2, CELLS // 2))

    def steer(*directions: str) -> None:
        """One stroke, in small steps: the game takes a single leap for a stray sample."""
        places = [middle]
        for direction in directions:
            x, y = {"up": (0, -STEP), "down": (0, STEP), "right": (STEP, 0)}[direction]
            for _ in range(5):
                places.append((places[-1][0] + x, places[-1][1] + y))
        machine.swipe(*places)

    return steer


def grow(machine: Appliance, steer: Steer) -> None:
    """Eats twice. The snake runs to the right, and shifts rows until it is in the food's."""
    board = machine.wait_for_screen(find_board, "the board")
    foods = set()
    since_steering = set()  # the bodies seen: the guest may be slow, so turns are not timed

    def has_grown() -> bool:
        picture = machine.screen()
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

    wait_for(has_grown, "the snake to eat", machine.journal, PATIENCE)


def die(machine: Appliance) -> int:
    """Turning in circles, a snake of five cells soon bites itself. Returns the score."""
    games = machine.journal().count("game over: ")

    def has_died() -> bool:
        machine.press("up", "left", "down", "right")
        return machine.journal().count("game over: ") > games

    wait_for(has_died, "the snake to die", machine.journal, PATIENCE)
    return int(machine.expect(r"game over: score=(\d+) cause=self", games + 1)[1])
