"""A sound card in the guest whose output can be listened to."""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from guest import Guest
from waiting import wait_for

RATE = 48000
WINDOW = RATE // 50
AUDIBLE = 1000


def pitches(samples: Sequence[int]) -> list[float]:
    """In hertz, for each fiftieth of a second that is not quiet."""
    found = []
    for start in range(0, len(samples), WINDOW):
        window = samples[start : start + WINDOW]
        if max(window) < AUDIBLE:
            continue
        rises = [i for i, (a, b) in enumerate(pairwise(window)) if a < 0 <= b]
        if len(rises) > 4:
            found.append(RATE * (len(rises) - 1) / (rises[-1] - rises[0]))
    return found


class Loopback:
    """Records from when it is made. The card must be there: `modprobe snd-aloop`."""

    def __init__(self, guest: Guest, card: str = "Loopback") -> None:
        self._guest = guest
        self._folder = f"/proc/asound/{card}"
        self._path = f"/run/{card}.raw"
        self._seen = 0
        self._pitches: list[float] = []
        guest.run(f"udevadm settle; : > {self._path}")
        record = (
            f"exec arecord -q -D plughw:{card},1 -f S16_LE -r {RATE} -c 2 -B 2000000 -F 100000"
            f" -t raw >> {self._path}"
        )
        self._recorder = guest.spawn(record)

        # Both ends must agree on a format, so the recorder fails if the game sets one just then.
        def has_started() -> bytes:
            if self._recorder.status() is not None:
                self._recorder = guest.spawn(record)
            return guest.read(self._path)

        wait_for(has_started, "the recording to start", lambda: self._recorder.log())

    def hears(self, hertz: int) -> bool:
        """Whether that note has sounded in the recording."""
        fresh = self._guest.read(self._path)[self._seen :]
        fresh = fresh[: len(fresh) // (4 * WINDOW) * 4 * WINDOW]
        self._seen += len(fresh)
        self._pitches += pitches(array("h", fresh)[::2])
        return sum(abs(pitch - hertz) < hertz / 50 for pitch in self._pitches) >= 2

    def expect(self, hertz: int) -> None:
        wait_for(lambda: self.hears(hertz), f"{hertz} Hz", lambda: f"heard {self._pitches}")

    def is_open(self) -> bool:
        """Whether any program has the card open to play on it."""
        return self._guest.read(f"{self._folder}/pcm0p/sub0/status") != b"closed\n"
