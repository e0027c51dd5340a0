"""A result of the benchmark, held against the row of docs/performance.md that has its name."""

import re
from dataclasses import dataclass
from pathlib import Path

from guest import BINARY

BUILD = BINARY.parent
DOCS = Path(__file__).parents[2] / "docs"
NUMBER = r"\d[\d,]*(?:\.\d+)?"


def number_in(text: str) -> float:
    return float(re.findall(NUMBER, text)[0].replace(",", ""))


@dataclass(frozen=True)
class Row:
    measure: str
    value: float  # in the unit of the documented figure
    detail: str = ""


@dataclass(frozen=True)
class Documented:
    """The cells of `| Part | Measure | Figure | Noise | Target |`, from the third on."""

    figure: str
    noise: str
    target: str

    def _is_beyond(self, value: float, limit: float) -> bool:
        return value < limit if "≥" in self.target else value > limit

    def misses(self, value: float) -> bool:
        return bool(self.target) and self._is_beyond(value, number_in(self.target))

    def is_worse(self, value: float) -> bool:
        """Than the figure, by more than its noise; or past a target that the figure meets."""
        figure = number_in(self.figure)
        noise = number_in(self.noise or "0") * (figure / 100 if "%" in self.noise else 1)
        limit = figure - noise if "≥" in self.target else figure + noise
        is_newly_missed = self.misses(value) and not self.misses(figure)
        return is_newly_missed or self._is_beyond(value, limit)

    def like_figure(self, value: float) -> str:
        """With the figure's decimals and unit."""
        decimals = len(re.findall(NUMBER, self.figure)[0].partition(".")[2])
        return re.sub(NUMBER, f"{value:,.{decimals}f}", self.figure, count=1)


def read_documented(page: str) -> dict[str, Documented]:
    rows = re.findall(r"^\| `\w+` \|(.*)\|(.*)\|(.*)\|(.*)\|$", page, re.MULTILINE)
    documented = {}
    for measure, figure, noise, target in (map(str.strip, row) for row in rows):
        # A figure that stands on another page, or on none, is held to its target alone.
        if not figure[:1].isdigit():
            figure = target.lstrip("≤≥ ")
        documented[measure] = Documented(figure, noise, target)
    return documented
