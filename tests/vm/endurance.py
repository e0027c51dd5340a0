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


def kib(name: str, text: str) -> int:
    return int(re.findall(rf"^{name}:\s*(\d+) kB", text, re.MULTILINE)[0])


def fills_on_demand(mapping: str) -> bool:
    """Two areas of a fixed size get each page when it is first used, which may be at any time.

    They are the painter's cache of masks, which takes in each new glyph, and the stack, where
    glyphs are drawn. The cache is in the only nameless mapping of 1 to 8 MiB above the heap.
    """
    name = mapping.split("\n")[0].split()[5:]
    return name == ["[stack]"] or (not name and 1024 < kib("Size", mapping) < 8192)


def holdings(process: Path) -> dict[str, int]:
    status = (process / "status").read_text()
    mappings = re.split(r"\n(?=[0-9a-f]+-)", (process / "smaps").read_text())
    [heap] = [index for index, mapping in enumerate(mappings) if "[heap]" in mapping]
    cache, stack = filter(fills_on_demand, mappings[heap:])
    others = [mapping for mapping in mappings if mapping not in (cache, stack)]
    return {
        "pid": int(process.name),
        "descriptors": len(os.listdir(process / "fd")),
        "mappings": len(mappings),
        "data_kib": kib("VmData", status),
        "stack_kib": kib("VmStk", status),
        "heap_kib": kib("Rss", mappings[heap]),
        "anonymous_kib": sum(kib("Anonymous", mapping) for mapping in others),
    }


def measure() -> dict[str, object]:
    process = Path("/proc", output("systemctl show --value -p MainPID kmsnake").strip())
    log = journal()
    return {
        "seconds": int(time.monotonic()),
        "holdings": holdings(process),
        "resident_kib": kib("Rss", (process / "smaps_rollup").read_text()),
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
