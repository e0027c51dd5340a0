"""The owner's logo on a real display."""

import re

from picture import shows_game
from PIL import Image

TEAL = (0, 128, 128)
SMALL_COPY_KIB = 320 * 320 * 4 // 1024
SLACK_KIB = 100  # the code that draws it, and the allocator's noise


def start(guest, tmp_path, side):
    Image.new("RGB", (side, side), TEAL).save(tmp_path / "logo.png")
    guest.copy(tmp_path / "logo.png", "/opt/logo.png")
    return guest.start_game("--set logo=/opt/logo.png --set attract_after=0")


def shows_logo(picture):
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    return colours.get(TEAL, 0) > 100 * 100


def own_kib(guest, game):
    """Pages of libraries come and go with the page cache, so they are left out."""
    status = guest.read(f"/proc/{game.pid}/status").decode()
    return sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status)))


def test_the_largest_logo_comes_after_the_first_frame_and_leaves_only_a_small_copy(guest, tmp_path):
    game = start(guest, tmp_path, 4097)
    assert "over 4096x4096 pixels" in game.log()
    assert guest.status(f"pgrep -P {game.pid}")[0] != 0
    guest.wait_for_screen(shows_game, "the title")
    without = own_kib(guest, game)
    game.stop()

    game = start(guest, tmp_path, 4096)
    game.expect("^logo: ")
    guest.wait_for_screen(shows_logo, "the logo")
    assert game.log().index("first frame: ") < game.log().index("logo: ")
    assert guest.status(f"pgrep -P {game.pid}")[0] != 0
    grown = own_kib(guest, game) - without
    print(f"the logo costs {grown} KiB")
    assert grown <= SMALL_COPY_KIB + SLACK_KIB
    game.stop()

    guest.run("truncate -s 2000 /opt/logo.png")
    game = guest.start_game("--set logo=/opt/logo.png")
    game.expect("logo.png: the picture is damaged")
    guest.press("ret")
    game.expect("^screen: countdown")
