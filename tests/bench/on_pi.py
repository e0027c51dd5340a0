"""The card image, and its boot on QEMU's Pi 3."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from card import IMAGE, Card
from pi import Pi
from row import Row


def image() -> Iterator[Row]:
    making = ["make", "-s", "-C", str(Path(__file__).parents[2]), "image-test-programs"]
    subprocess.run(making, check=True, stdout=subprocess.DEVNULL)
    yield Row("the packed card image", IMAGE.stat().st_size / 1e6)
    with tempfile.TemporaryDirectory() as folder, Pi(Card.flash(Path(folder, "card.img"))) as pi:
        yield Row("the image's kernel to the title's first frame", pi.first_frame())
