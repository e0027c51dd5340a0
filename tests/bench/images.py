"""The images, and the card's boot on QEMU's Pi 3."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from card import Card, built
from pi import Pi
from row import Row


def make(target: str) -> None:
    making = ["make", "-s", "-C", str(Path(__file__).parents[2]), target]
    subprocess.run(making, check=True, stdout=subprocess.DEVNULL)


def image() -> Iterator[Row]:
    make("image-test-programs")
    yield Row("the packed card image", built("pi.img.xz").stat().st_size / 1e6)
    with tempfile.TemporaryDirectory() as folder, Pi(Card.flash(Path(folder, "card.img"))) as pi:
        title, keyboard = pi.first_frame(), pi.time_of("control: .*: keyboard: ")
    yield Row("the image's kernel to the title's first frame", title)
    yield Row("the image's kernel to a USB keyboard that works", max(title, keyboard))


def stick() -> Iterator[Row]:
    make("image-pc")
    yield Row("the packed stick", built("pc.img.xz").stat().st_size / 1e6)
