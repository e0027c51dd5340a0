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
    yield Row("the stripped binary", kib)


def instructions_a_frame(kind: str, length: int) -> float:
    with tempfile.NamedTemporaryFile("r") as profile:
        callgrind = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=measured_frame"]
        run = figures(*callgrind, f"--callgrind-out-file={profile.name}", FRAMES, kind, length)
        return int(re.findall(r"^totals: (\d+)", profile.read(), re.MULTILINE)[0]) / run["frames"]


def instructions() -> Iterator[Row]:
    counts = []
    for length in 3, 390:
        full, play = (instructions_a_frame(kind, length) for kind in ("full", "play"))
        yield Row(f"a full redraw at length {length}, in instructions", full)
        yield Row(f"a frame of play at length {length}, in instructions", play)
        counts.append(play)
    short, long = counts
    yield Row("a frame of play at length 390 over one at 3", long / short)
    crowned = instructions_a_frame("crowned", 390)
    yield Row("a frame of play at length 390 with the crown, in instructions", crowned)


def redraw() -> Iterator[Row]:
    for name, rotations in ("upright", [0]), ("at the slowest rotation", [90, 180, 270]):
        for length in 3, 390:
            runs = [figures(FRAMES, "time", length, rotation) for rotation in rotations]
            ratio, took = max((r["redraw_us"] / r["memcpy_us"], r["redraw_us"]) for r in runs)
            yield Row(f"a redraw over a memcpy, {name}, at length {length}", ratio, f"{took:g} us")


def spi() -> Iterator[Row]:
    run = figures(BUILD / "bench/spi_panel")
    yield Row("frames a second on the panel", run["hertz"])
    yield Row("pixels a frame", run["pixels"])
    yield Row("the longest that a frame of play blocks the loop", run["worst_ms"])


def autopilot() -> Iterator[Row]:
    run = figures(BUILD / "autopilot", 20, 1000, UNTUNED_SEED)
    yield Row("the autopilot's moves to fill the board", run["moves"])
    yield Row("its games lost, of 1,000", run["lost"])
    yield Row("its slowest move", run["worst_us"])


def computer() -> Iterator[Row]:
    # Its status judges the levels, which takes the rounds of make test-computer.
    command = [str(BUILD / "computer"), "50", str(UNTUNED_SEED)]
    output = subprocess.run(command, check=False, capture_output=True, text=True).stdout
    worst = int(re.findall(r"worst_us=(\d+)", output)[0])
    yield Row("the computer's slowest move in 500 rounds", worst)


def slices() -> Iterator[Row]:
    run = figures(BUILD / "bench/slices")
    yield Row("a greedy bot's deaths that had a way out, of 1,000", run["found_percent"])
    yield Row("replays that miss their board, of 1,000 a set of rules", run["dropped"])
    slowest = max(run["search_us"], run["check_us"])
    yield Row("the slowest slice of that search or that check", slowest)
