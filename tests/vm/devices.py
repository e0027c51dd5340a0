"""The descriptions of tests/devices, as real evdev nodes in the guest.

pad = Device(guest, "snes-usb-clone", game)
pad.press("start", "up")
panel = Device(guest, "pi-touch-7inch", game)
panel.tap((0.5, 0.5))
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from guest import Guest
from process import Process
from waiting import wait_for

FOLDER = Path(__file__).parents[1] / "devices"
DESCRIPTIONS: dict[str, Any] = {
    path.stem: json.loads(path.read_text()) for path in sorted(FOLDER.glob("*.json"))
}
DIRECTIONS = ("up", "right", "down", "left")

Event = tuple[str, int]
Frame = Sequence[Event]
Place = tuple[float, float]  # on the panel, each from 0 to 1


class Device:
    """Plugged in when it is made. Given the game, it waits until the game has looked at the node.

    `changes` replace fields of the description.
    """

    def __init__(
        self,
        guest: Guest,
        file: str,
        game: Process | None = None,
        waits: bool = True,
        **changes: Any,
    ) -> None:
        self._guest = guest
        self._game = game
        self._touches = 0
        self.description = DESCRIPTIONS[file] | changes
        self.name: str = self.description["name"]
        if not guest.evaluate("'uinput_create' in globals()"):
            guest.execute((Path(__file__).parent / "uinput.py").read_text())
        self._log_start = len(game.log()) if game else 0
        self.fd, self.path = guest.evaluate(f"uinput_create({self.description!r})")
        if waits:
            self._wait_for_line(r"\w+: ")

    def _wait_for_line(self, pattern: str) -> None:
        if not self._game:
            self._guest.run("udevadm settle")
            return
        game = self._game
        line = re.compile(f"^control: {self.path}: {pattern}", re.MULTILINE)
        start = self._log_start
        wait_for(lambda: line.search(game.log_while_running(), start), self.name, game.log)

    def unplug(self, wait: bool = True) -> None:
        """The game says nothing when a node that it ignores goes, so that is not waited for."""
        self._guest.execute(f"os.close({self.fd})")
        if wait and self.description["kind"] != "ignore":
            self._wait_for_line("unplugged")

    def send(self, *frames: Frame, times: int = 1) -> None:
        """Each frame is followed by SYN_REPORT. They all go in one write."""
        self._guest.execute(f"os.write({self.fd}, uinput_bytes({frames!r}) * {times})")

    @contextmanager
    def flooding(self, *frames: Frame) -> Iterator[None]:
        """Meanwhile the frames are sent as fast as the guest can."""
        pid = self._guest.evaluate(f"uinput_flood({self.fd}, {frames!r})")
        yield
        self._guest.execute(f"os.kill({pid}, 9); os.waitpid({pid}, 0)")

    def event(self, control: str, alternative: int = 0) -> Event:
        """A control is an entry of the description's `controls`, or a key's evdev name."""
        if control.isupper():
            return control, 1
        name, value = self.description["controls"][control][alternative]
        return name, value

    def at_rest(self, name: str) -> Event:
        return name, self.description["abs"].get(name, {"rest": 0})["rest"]

    def hold(self, control: str) -> None:
        self.send([self.event(control)])

    def release(self, control: str) -> None:
        self.send([self.at_rest(self.event(control)[0])])

    def press(self, *controls: str, alternative: int = 0) -> None:
        """Presses and releases each in turn."""
        for control in controls:
            event = self.event(control, alternative)
            self.send([event], [self.at_rest(event[0])])

    def _contact(self, finger: int, place: Place | None, tracking_id: int | None = None) -> Frame:
        """The axes of a finger, as far as this panel has them."""
        axes = self.description["abs"]
        events = [("ABS_MT_SLOT", finger)]
        if tracking_id is not None:
            events.append(("ABS_MT_TRACKING_ID", tracking_id))
        for letter, share in zip("XY", place or (), strict=False):
            low, high = axes[f"ABS_{letter}"]["min"], axes[f"ABS_{letter}"]["max"]
            value = min(high, low + int(share * (high - low + 1)))
            events.append((f"ABS_MT_POSITION_{letter}", value))
            if finger == 0:
                events.append((f"ABS_{letter}", value))
        return [event for event in events if event[0] in axes]

    def _button(self, finger: int, value: int) -> Frame:
        name = "BTN_TOUCH" if "BTN_TOUCH" in self.description["keys"] else "BTN_LEFT"
        return [(name, value)] if finger == 0 else []

    def touch(self, place: Place, finger: int = 0) -> None:
        """Finger 0 must be the first to land and the last to lift."""
        self._touches += 1
        self.send([*self._contact(finger, place, self._touches), *self._button(finger, 1)])

    def move(self, place: Place, finger: int = 0) -> None:
        self.send(self._contact(finger, place))

    def lift(self, finger: int = 0) -> None:
        self.send([*self._contact(finger, None, -1), *self._button(finger, 0)])

    def tap(self, place: Place, finger: int = 0) -> None:
        self.touch(place, finger)
        self.lift(finger)

    def swipe(self, *places: Place, finger: int = 0) -> None:
        self.touch(places[0], finger)
        for place in places[1:]:
            self.move(place, finger)
        self.lift(finger)
