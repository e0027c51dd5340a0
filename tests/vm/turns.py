"""One guest at a time on this machine, from any checkout.

A run keeps its turn from one guest to the next for a while. Otherwise each of its short tests would
wait behind a long one of every other run.
"""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from machine import GuestError

LOCK = "/tmp/kmsnake-vm.lock"
QUEUE = "/tmp/kmsnake-vm.queue"
TURN_SECONDS = 150
GRACE_SECONDS = 1


def take(path: str) -> int:
    descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


class Turns:
    def __init__(self) -> None:
        self._in_use = False
        self._lock: int | None = None
        self._end = 0.0
        self._grace: threading.Timer | None = None

    def _give_up(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None

    def _begin(self) -> None:
        if self._grace:
            self._grace.cancel()
            self._grace.join()
        if time.monotonic() > self._end:
            self._give_up()
        if self._lock is None:
            # Without the queue, a run would take the lock back before a waiting one could wake.
            place = take(QUEUE)
            try:
                self._lock = take(LOCK)
            finally:
                os.close(place)
            self._end = time.monotonic() + TURN_SECONDS

    @contextmanager
    def sole_guest(self) -> Iterator[None]:
        if self._in_use:
            raise GuestError("one guest at a time: does a fixture of wider scope still hold one?")
        self._begin()
        self._in_use = True
        try:
            yield
        finally:
            self._in_use = False
            self._grace = threading.Timer(GRACE_SECONDS, self._give_up)
            self._grace.start()


sole_guest = Turns().sole_guest
