"""One line of the benchmark's table."""

from dataclasses import dataclass

from guest import BINARY

BUILD = BINARY.parent


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = ("met" if self.met else "MISSED") if self.target else ""
        return f"{self.measure:<34} {self.result:<52} {self.target:<18} {verdict}".rstrip()
