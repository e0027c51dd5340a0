"""The installed service on a machine with no card: vesafb by its scan-out, vfb by its memory."""

import re

import pytest
from devices import Device
from guest import Guest
from kiosk import Kiosk
from picture import TOLERANCE, find_board, mask, share, shows_game
from PIL import Image, ImageChops, ImageFilter
from player import Player, wait_for_keyboard
from prediction import centre_of, predicted
from test_display import set_monitor
from waiting import wait_for

SETTINGS = "wrap = on\ninitials = off\nattract_after = 0\noperator_pin = off\n"
KIOSK = ("set kiosk on", "set wrap on", "set operator_pin off")
VFB = "/sys/bus/platform/drivers/vfb"
# FBIOGET_VSCREENINFO and FBIOPUT_VSCREENINFO, with a size, a larger picture, a pan and the bits.
SET_MODE = """
import fcntl, struct
with open("/dev/fb0", "r+b", buffering=0) as device:
    mode = bytearray(160)
    fcntl.ioctl(device, 0x4600, mode)
    struct.pack_into("7I", mode, 0, 640, 480, 700, 500, 8, 5, {bits})
    fcntl.ioctl(device, 0x4601, mode)
"""


@pytest.fixture
def cardless(package):
    """The firmware's 800x600 at 16 bits, with a console that is turned clockwise."""
    with Guest(
        display="VGA,xres=800,yres=600",
        kernel_arguments="vga=0x314 modprobe.blacklist=bochs fbcon=rotate:1",
        binary=None,
    ) as guest:
        kiosk = Kiosk(guest, package)
        kiosk.install()
        kiosk.log_verbosely()
        guest.run("systemctl daemon-reload")
        yield kiosk


def looks_like(picture, wanted):
    """But for what 16 bits lose, the title's live game, and the hint in the last lines."""
    upper = (0, 0, wanted.width, wanted.height * 3 // 4)
    difference = ImageChops.difference(picture.crop(upper), wanted.crop(upper))
    if board := mask(wanted, "dark_square").filter(ImageFilter.MinFilter(5)).getbbox():
        left, top, right, bottom = board
        difference.paste(0, (left - 4, top - 4, right + 4, bottom + 4))
    return max(high for _, high in difference.getextrema()) <= TOLERANCE


def devices_held(kiosk):
    listing = kiosk.guest.open_files(kiosk.pid()) + kiosk.guest.run(f"cat /proc/{kiosk.pid()}/maps")
    return set(re.findall(r"/dev/(?:dri/)?((?:fb|card)\d+)", listing))


def test_a_game_at_16_bits_outlives_a_console_switch_and_moves_to_a_card(cardless):
    kiosk, guest = cardless, cardless.guest
    report = guest.status("kmsnake doctor", user="player")[1]
    assert "/dev/fb0: VESA VGA, 800x600 at 16 bits" in report
    assert "the game takes the framebuffer fb0 at 800x600" in report
    assert "problem" not in report.split("\nDisplay\n")[1].split("\n\n")[0]
    status, output = guest.status("kmsnake --backend=kms", user="player")
    assert status == 1
    assert "no graphics card" in output

    guest.run("chmod g-rw /dev/fb0")
    report = guest.status("kmsnake doctor --system")[1]
    guest.run("chmod g+rw /dev/fb0")
    assert "problem: the service may not open /dev/fb0" in report

    log = kiosk.restart(f"{SETTINGS}rotate = 0\n")
    pid = kiosk.pid()
    title = predicted(guest, "size 800 600", *KIOSK)
    guest.wait_for_screen(lambda picture: looks_like(picture, title), "the title")
    assert "first frame: fb0 800x600" in log.log()
    player = Player(guest, log)
    board = player.start()
    player.eat(board)
    player.eat(board)

    console = kiosk.front_console()
    log.skip()
    guest.run("chvt 2")
    log.expect("^screen: paused$")
    guest.wait_for_screen(lambda picture: not shows_game(picture), "the other console")
    assert devices_held(kiosk) == set()
    guest.run(f"chvt {console.removeprefix('tty')}")
    log.expect("^first frame: fb0 800x600$")
    guest.wait_for_screen(shows_game, "the pause")
    guest.press("p")
    log.expect("^screen: play$")
    assert guest.wait_for_screen(find_board, "the board") == board
    assert not re.search("graphics card|framebuffer", log.log()), "it needs no advice"

    guest.run("modprobe bochs")
    log.expect("^screen: paused$")
    wait_for(lambda: "first frame: Virtual-1 800x600" in log.log(), "the card", log.log)
    guest.wait_for_screen(shows_game, "the pause")
    assert "game over" not in log.log()
    assert devices_held(kiosk) == {"card0"}
    guest.press("p")
    log.expect("^screen: play$")
    assert guest.wait_for_screen(find_board, "the board") == board
    player.die()
    assert int(log.expect(r"^game over: score=(\d+)")[1]) >= 2
    assert log.log().count("screen: title") == 1
    assert kiosk.pid() == pid

    report = guest.status("kmsnake doctor --system")[1]
    assert re.search(r"/dev/fb\d: bochs-drmdrmfb; it belongs to a graphics card", report)
    status, output = guest.status("kmsnake --backend=fbdev", user="player")
    assert status == 1
    assert "no framebuffer" in output


def test_a_turned_framebuffer_that_comes_late_takes_taps_changes_its_mode_and_goes(cardless):
    kiosk, guest = cardless, cardless.guest
    guest.run("echo vesa-framebuffer.0 > /sys/bus/platform/drivers/vesa-framebuffer/unbind")
    panel = Device(guest, "pi-touch-7inch")
    log = kiosk.restart(SETTINGS)
    pid = kiosk.pid()

    guest.run("modprobe vfb vfb_enable=1 videomemorysize=2000000 mode_option=640x480-8")
    refusal = r"cannot draw on /dev/fb0 \(Virtual FB\): its colours come from a palette\n.*fbset"
    log.expect(refusal)
    assert re.search(f"problem: {refusal}", guest.status("kmsnake doctor --system")[1])

    def set_mode(bits, raw):
        """Padded and panned. vfb has red in the lowest bits; `raw` is Pillow's name for that."""
        guest.execute(SET_MODE.format(bits=bits))
        guest.run("udevadm trigger -s graphics")

        def upright():
            memory = Image.frombytes("RGB", (700, 500), guest.read("/dev/fb0"), "raw", raw)
            return memory.crop((8, 5, 648, 485)).rotate(90, expand=True)

        guest.screen = upright

    def expect_screen(*steps):
        wanted = predicted(guest, *steps)
        guest.wait_for_screen(lambda picture: looks_like(picture, wanted), str(steps))

    steps = ["size 480 640", *KIOSK, "touchscreen"]
    for bits, raw in (16, "RGB;16"), (24, "RGB"), (32, "RGBX"):
        set_mode(bits, raw)
        expect_screen(*steps)
    for button, screen in ("Scores", "scores"), ("Back", "title"):
        x, y = centre_of(button, *steps)
        panel.tap((1 - y / 640, x / 480))
        log.expect(f"^screen: {screen}$")
        steps += [f"touch {x:.0f} {y:.0f}", "lift"]
        expect_screen(*steps)

    player = Player(guest, log)
    player.eat(player.start())
    log.skip()
    guest.run(f"echo vfb.0 > {VFB}/unbind")
    log.expect("^screen: paused$")
    assert devices_held(kiosk) == set()
    guest.run(f"echo vfb.0 > {VFB}/bind")
    set_mode(32, "RGBX")
    log.expect("^first frame: fb0 640x480$")
    guest.wait_for_screen(shows_game, "the pause")
    assert kiosk.pid() == pid


def add_vfb(guest):
    """Beside the card's own framebuffer, which has the kernel's console."""
    guest.run("modprobe vfb vfb_enable=1 mode_option=640x480-16; udevadm settle")
    return lambda: Image.frombytes("RGB", (640, 480), guest.read("/dev/fb1"), "raw", "RGB;16")


def test_a_framebuffer_beside_a_card_is_used_if_named_or_while_the_monitor_is_off(guest):
    panel = add_vfb(guest)
    report = guest.status("kmsnake doctor", user="player")[1]
    assert "to play on that framebuffer instead, set output = fb1" in report
    for arguments in "--set output=fb1", "--backend=fbdev":
        game = guest.start_game(arguments)
        game.expect("^first frame: fb1 640x480$")
        wait_for(lambda: shows_game(panel()), "the title")
        assert game.stop() == 0
        assert panel().getbbox() is None, "no frozen game is left"

    game = guest.start_game()
    game.expect("^first frame: Virtual-1 ")
    set_monitor(guest, "off")
    game.expect("^first frame: fb1 ")
    set_monitor(guest, "detect")
    game.expect("^first frame: Virtual-1 ")
    guest.wait_for_screen(shows_game, "the title")
    assert panel().getbbox() is None
    assert "no display" not in game.log()


def test_a_card_stands_in_for_a_kiosks_framebuffer_until_that_comes(guest):
    game = guest.start_game("--set kiosk=on --set attract_after=0 --set output=fb1")
    game.expect("no display on output fb1: using Virtual-1")
    guest.wait_for_screen(shows_game, "the title")
    panel = add_vfb(guest)
    game.expect("^first frame: fb1 640x480$")
    wait_for(lambda: shows_game(panel()), "the title")
    wait_for(lambda: "/dev/dri" not in guest.open_files(game.pid), "the card to be let go")
    guest.wait_for_screen(lambda picture: not shows_game(picture), "no frozen game")


@pytest.mark.long
def test_a_framebuffer_stands_in_for_a_kiosks_connector_or_framebuffer(guest):
    panel = add_vfb(guest)
    set_monitor(guest, "off")
    for output in "fb7", "Virtual-1":
        game = guest.start_game(f"--set kiosk=on --set attract_after=0 --set output={output}")
        game.expect(f"no display on output {output}: using fb1")
        wait_for(lambda: shows_game(panel()), "the title")
        set_monitor(guest, "detect")
        game.expect("^first frame: Virtual-1 ")
        guest.wait_for_screen(shows_game, "the title")
        assert game.stop() == 0
        set_monitor(guest, "off")


@pytest.mark.long
def test_sleep_asks_a_framebuffer_to_power_down_and_a_key_wakes_it(guest):
    panel = add_vfb(guest)
    game = guest.start_game(
        "--backend=fbdev --set attract_after=0 --set sleep_after=1 --set sleep_screen=power-down"
    )
    wait_for_keyboard(game)
    calls = guest.spawn(f"exec strace -e trace=ioctl -p {game.pid}")
    calls.expect(r"FBIOBLANK, 0x4\)", timeout=180)
    game.expect("cannot power fb1 down")  # vfb has nothing to switch off
    assert share(panel(), "black") == 1
    guest.press("up")
    calls.expect(r"FBIOBLANK, 0\)")
    wait_for(lambda: shows_game(panel()), "the title")
