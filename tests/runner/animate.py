#!/usr/bin/python3
"""Makes a GIF of what a scenario films.

Usage: tests/runner/animate.py RUNNER SCENARIO GIF
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image, ImageChops

BYTES_MAX = 1_000_000
SAMPLES = 12
CLEAR = 255  # the last index of the palette


def filmed(runner: str, script: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([runner], input=f"shots {folder}/\n{script}", text=True, check=True)
        return [Image.open(path).convert("RGB") for path in sorted(Path(folder).iterdir())]


def shared_palette(frames: list[Image.Image]) -> Image.Image:
    """The commonest colours, so that every flat one is kept."""
    counts: Counter[tuple[int, ...]] = Counter()
    for frame in frames[:: len(frames) // SAMPLES]:
        counts.update({rgb: count for count, rgb in frame.getcolors(frame.width * frame.height)})
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for rgb, _ in counts.most_common(CLEAR) for channel in rgb])
    return palette


def changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """Clear where nothing has moved, which costs a GIF next to nothing."""
    indices = (Image.frombytes("L", frame.size, frame.tobytes()) for frame in (before, after))
    same = ImageChops.difference(*indices).point(lambda difference: 255 * (difference == 0))
    changed = after.copy()
    changed.paste(CLEAR, mask=same)
    return changed


def main(runner: str, scenario: str, gif: str) -> None:
    script = Path(scenario).read_text()
    frames = filmed(runner, script)
    palette = shared_palette(frames)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    every = int(re.findall(r"^film (\d+)", script, re.MULTILINE)[0])
    frames[0].save(
        gif,
        save_all=True,
        append_images=list(map(changes, frames, frames[1:])),
        duration=every,
        loop=0,
        transparency=CLEAR,
        disposal=1,
        optimize=False,
    )
    if (size := Path(gif).stat().st_size) > BYTES_MAX:
        sys.exit(f"{gif} is {size:,} bytes, over {BYTES_MAX:,}: film less")


if __name__ == "__main__":
    main(*sys.argv[1:])
