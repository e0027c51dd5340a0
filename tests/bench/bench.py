"""Measures the game against its targets; docs/performance.md gives the methods."""

import os
import sys

import in_guest
import on_host

PARTS = {
    "size": on_host.size,
    "instructions": on_host.instructions,
    "redraw": on_host.redraw,
    "spi": on_host.spi,
    "autopilot": on_host.autopilot,
    "computer": on_host.computer,
    "start": in_guest.start,
    "playing": in_guest.playing,
    "still": in_guest.still,
    "latency": in_guest.latency,
    "drift": in_guest.drift,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(PARTS):
        print(f"no such part: {' '.join(unknown)}; there are {' '.join(PARTS)}", file=sys.stderr)
        return 2
    print(f"load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} processors")
    missed = False
    for name in names or PARTS:
        for row in PARTS[name]():
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
