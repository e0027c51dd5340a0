"""What the tests of the controls ask of a running game."""

import re
import subprocess

from devices import Device, Place
from guest import BINARY, Guest
from player import wait_for_keyboard
from process import Process
from waiting import wait_for

# Nothing but a control may change the screen, however slow the guest is.
STILL = "--set attract_after=0"


def start(guest: Guest, arguments: str = "") -> Process:
    """The game at its title, with the guest's own keyboard open."""
    game = guest.start_game(f"{STILL} {arguments}")
    wait_for_keyboard(game)
    return game


def start_alone(guest: Guest, arguments: str = "") -> Process:
    """The same, on a machine that has no keyboard."""
    guest.run("rmmod virtio_input")
    return guest.start_game(f"{STILL} {arguments}")


def wait_for_device(game: Process, device: Device) -> None:
    """One that was plugged in before the game started."""
    wait_for(lambda: f"control: {device.path}: " in game.log_while_running(), device.name, game.log)


def actions(game: Process, device: Device | None = None) -> list[str]:
    """All that the device, or any, has made so far."""
    name = re.escape(device.name) if device else ".*"
    return re.findall(rf"^input: {name}: (\w+)$", game.log_while_running(), re.MULTILINE)


def assert_actions(game: Process, wanted: list[str], device: Device | None = None) -> None:
    """Events keep their order, so one too many shows as long as it does not come last."""
    wait_for(lambda: len(actions(game, device)) >= len(wanted), str(wanted), game.log)
    assert actions(game, device) == wanted, game.log()


def screens(game: Process) -> list[str]:
    return re.findall(r"^screen: (\w+)$", game.log_while_running(), re.MULTILINE)


def place_of(text: str, scenario: str = "", size: tuple[int, int] = (800, 480)) -> Place:
    """Where the upright picture has that text, once a touchscreen has been through the scenario."""
    script = f"size {size[0]} {size[1]}\ntouchscreen\n{scenario}\ntexts\n"
    listing = subprocess.check_output([BINARY.with_name("scenario")], input=script, text=True)
    found = re.search(rf"^(\d+) (\d+) (\d+) (\d+) {text}$", listing, re.MULTILINE)
    assert found, f"no {text!r} in:\n{listing}"
    x, y, width, height = map(int, found.groups())
    return (x + width / 2) / size[0], (y + height / 2) / size[1]
