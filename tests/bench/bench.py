"""Measures the game against the figures and targets of docs/performance.md."""

import os
import sys

import images
import in_guest
import on_host
from row import DOCS, read_documented

PARTS = {
    "size": on_host.size,
    "instructions": on_host.instructions,
    "redraw": on_host.redraw,
    "spi": on_host.spi,
    "autopilot": on_host.autopilot,
    "computer": on_host.computer,
    "slices": on_host.slices,
    "start": in_guest.start,
    "playing": in_guest.playing,
    "still": in_guest.still,
    "latency": in_guest.latency,
    "drift": in_guest.drift,
    "image": images.image,
    "stick": images.stick,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(PARTS):
        print(f"no such part: {' '.join(unknown)}; there are {' '.join(PARTS)}", file=sys.stderr)
        return 2
    print(f"load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} processors")
    documented = read_documented((DOCS / "performance.md").read_text())
    missed, worse = [], []
    for row in (row for name in names or PARTS for row in PARTS[name]()):
        if not (page := documented.get(row.measure)):
            sys.exit(f"docs/performance.md has no row for: {row.measure} ({row.value:g})")
        result = f"{row.measure}: {page.like_figure(row.value)}"
        print(f"{result:<76} {row.detail}".rstrip(), flush=True)
        if page.misses(row.value):
            missed.append(f"{result}, against {page.target.partition(', ')[0]}")
        if page.is_worse(row.value):
            worse.append(f"{result}, against {page.figure}")
    for heading, lines in ("missed", missed), ("worse than the documented figure", worse):
        print(f"{heading}:", *lines or ["none"], sep="\n  ")
    return int(bool(worse))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
