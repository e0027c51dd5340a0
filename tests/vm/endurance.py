"""Runs inside the guest, after uinput.py: plays and idles by turns, and measures the service.

The guest's clock races whenever it has nothing to do, so nothing here waits for the host.
"""

import json
import os
import random
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

STATE = Path("/var/lib/kmsnake/state")
MINUTE = 60

Press = Callable[[str], None]


def output(command: str) -> str:
    return subprocess.check_output(command, shell=True, text=True)


def journal() -> list[str]:
    return output("journalctl --sync; journalctl -b -u kmsnake -o cat").splitlines()


def kib(pattern: str, file: Path) -> int:
    match = re.search(rf"{pattern}:\s*(\d+) kB", file.read_text(), re.DOTALL)
    assert match, pattern
    return int(match[1])


def measure() -> dict[str, int]:
    process = Path("/proc", output("systemctl show --value -p MainPID kmsnake").strip())
    log = journal()
    return {
        "seconds": int(time.monotonic()),
        "pid": int(process.name),
        "resident_kib": kib("Rss", process / "smaps_rollup"),
        "anonymous_kib": kib("Anonymous", process / "smaps_rollup"),
        "heap_kib": kib(r"\[heap\].*?Rss", process / "smaps"),
        "data_kib": kib("VmData", process / "status"),
        "mappings": len((process / "maps").read_text().splitlines()),
        "descriptors": len(os.listdir(process / "fd")),
        "games": sum(line.startswith("game over:") for line in log),
        "demos": log.count("screen: demo"),
        "other_lines": sum(not line.startswith("screen:") for line in log),
    }


def play(press: Press, minutes: int) -> None:
    chance = random.Random(1)
    end = time.monotonic() + minutes * MINUTE
    while time.monotonic() < end:
        press(chance.choice(["up", "down", "left", "right"] * 3 + ["start"]))
        time.sleep(0.4)


def count_saves(minutes: int) -> int:
    stamps = set()
    for _ in range(minutes * MINUTE):
        stamps.add(STATE.stat().st_mtime_ns)
        time.sleep(1)
    return len(stamps) - 1


def endure(press: Press) -> None:
    """Prints the figures as a line of JSON. The first turn loads what every later turn uses."""
    output("systemctl start kmsnake")
    play(press, 5)
    time.sleep(8 * MINUTE)
    start = measure()
    saves = count_saves(60)
    rested = measure()
    played = []
    for _ in range(3):
        play(press, 10)
        time.sleep(5 * MINUTE)
        played.append(measure())
    print(json.dumps({"start": start, "rested": rested, "played": played, "saves": saves}))
