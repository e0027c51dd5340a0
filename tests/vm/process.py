"""A program that runs in the guest's background, and its log."""

import re
import signal

from machine import Machine
from waiting import DEADLINE, wait_for


class Process:
    def __init__(self, machine: Machine, command: str, log_path: str) -> None:
        self._machine = machine
        self._log_path = log_path
        self._seen = 0
        self.pid: int = machine.ask("spawn", command=command, log=log_path)[0]

    def log(self) -> str:
        """All of it, from the start."""
        return self._machine.ask("read", path=self._log_path)[1].decode(errors="replace")

    def log_while_running(self) -> str:
        status = self.status()
        assert status is None, f"it ended with status {status}:\n{self.log()}"
        return self.log()

    def expect(self, pattern: str, timeout: float = DEADLINE) -> re.Match[str]:
        """Waits for a regular expression in the log, after the last one that was expected."""
        expression = re.compile(pattern, re.MULTILINE)

        def look() -> re.Match[str] | None:
            return expression.search(self.log(), self._seen) or (
                self._last_look(expression) if self.status() is not None else None
            )

        match = wait_for(look, f"{pattern!r} in the log", self.log, timeout)
        self._seen = match.end()
        return match

    def _last_look(self, expression: re.Pattern[str]) -> re.Match[str]:
        match = expression.search(self.log(), self._seen)
        assert match, f"status {self.status()} came before {expression.pattern!r}:\n{self.log()}"
        return match

    def skip(self) -> str:
        """Returns what expect has not yet passed over, and passes over it."""
        log = self.log()
        fresh, self._seen = log[self._seen :], len(log)
        return fresh

    def status(self) -> int | None:
        """None while it runs; minus the signal's number if one ended it."""
        status: int | None = self._machine.ask("poll", pid=self.pid)[0]
        return status

    def signal(self, number: int) -> None:
        self._machine.ask("kill", pid=self.pid, number=number)

    def wait(self, timeout: float = DEADLINE) -> int | None:
        wait_for(lambda: self.status() is not None, "the program to end", self.log, timeout)
        return self.status()

    def stop(self) -> int | None:
        self.signal(signal.SIGTERM)
        return self.wait()
