"""The measures that need no display."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from row import BUILD, Row

FRAMES = BUILD / "bench/frames"
UNTUNED_SEED = 1_000_000


def figures(*command: object) -> dict[str, float]:
    """What the command prints as NAME=NUMBER."""
    output = subprocess.check_output([str(word) for word in command], text=True)
    return {name: float(number) for name, number in re.findall(r"(\w+)=([\d.]+)", output)}


def size() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        stripped = Path(folder) / "kmsnake"
        subprocess.run(["strip", "-o", str(stripped), str(BUILD / "kmsnake")], check=True)
        kib = stripped.stat().st_size / 1024
    yield Row("stripped binary", f"{kib:.0f} KiB", "500 KiB", kib <= 500)


def instructions_a_frame(kind: str, length: int) -> float:
    with tempfile.NamedTemporaryFile("r") as profile:
        callgrind = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=measured_frame"]
        run = figures(*callgrind, f"--callgrind-out-file={profile.name}", FRAMES, kind, length)
        return int(re.findall(r"^totals: (\d+)", profile.read(), re.MULTILINE)[0]) / run["frames"]


def instructions() -> Iterator[Row]:
    counts = []
    for length in 3, 390:
        full, play = (instructions_a_frame(kind, length) for kind in ("full", "play"))
        result = f"{play:,.0f}, {play / full:.2%} of a full redraw ({full:,.0f})"
        yield Row(f"instructions a frame, length {length}", result, "2 %", play <= full / 50)
        counts.append(play)
    short, long = counts
    yield Row("  length 390 over length 3", f"{long / short:.2f} x", "2 x", long <= 2 * short)


def redraw() -> Iterator[Row]:
    for rotation, limit in (0, 4), (90, 8), (180, 8), (270, 8):
        for length in 3, 390:
            run = figures(FRAMES, "time", length, rotation)
            ratio = run["redraw_us"] / run["memcpy_us"]
            result = f"{run['redraw_us']:.0f} us, {ratio:.1f} x memcpy ({run['memcpy_us']:.0f} us)"
            name = f"redraw, turned {rotation}, length {length}"
            yield Row(name, result, f"{limit} x", ratio <= limit)


def spi() -> Iterator[Row]:
    run = figures(BUILD / "bench/spi_panel")
    hertz, worst = run["hertz"], run["worst_ms"]
    result = f"{hertz:.1f} frames a second, of {run['pixels']:,.0f} pixels"
    yield Row("480x320 at 18 MHz, length 100", result, "55", hertz >= 55)
    yield Row("  longest frame of play", f"{worst:.1f} ms", "15 ms", worst <= 15)


def autopilot() -> Iterator[Row]:
    run = figures(BUILD / "autopilot", 20, 1000, UNTUNED_SEED)
    moves, lost, worst = run["moves"], run["lost"], run["worst_us"]
    yield Row("autopilot, 1,000 games", f"{moves:,.0f} moves a game", "11,000", moves < 11000)
    yield Row("  lost", f"{lost:.0f}", "0", lost == 0)
    yield Row("  slowest move", f"{worst:.0f} us", "2,000 us", worst <= 2000)


def computer() -> Iterator[Row]:
    # Its status judges the levels, which takes the rounds of make test-computer.
    command = [str(BUILD / "computer"), "50", str(UNTUNED_SEED)]
    output = subprocess.run(command, check=False, capture_output=True, text=True).stdout
    worst = int(re.findall(r"worst_us=(\d+)", output)[0])
    yield Row("computer, slowest move of 500 rounds", f"{worst} us", "2,000 us", worst <= 2000)
