"""The guest's speed varies tenfold, so tests wait for a state of affairs, never for a time."""

import time
from collections.abc import Callable
from typing import TypeVar

DEADLINE = 90.0

T = TypeVar("T")


def wait_for(
    look: Callable[[], T | None],
    what: str,
    explain: Callable[[], str] = str,
    timeout: float = DEADLINE,
) -> T:
    """The first true value of look(). A failure adds what explain() says."""
    end = time.monotonic() + timeout
    while not (found := look()):
        if time.monotonic() > end:
            raise AssertionError(f"waited {timeout:g} s for {what}\n{explain()}")
        time.sleep(0.05)
    return found
