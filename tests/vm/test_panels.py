"""Second displays, sleep, the backlight and the console's rotation, on a real kernel."""

import time

import backlight
import pytest
from devices import Device
from guest import GAME_VT, Guest
from kiosk import Kiosk
from picture import shows_game
from PIL import Image
from player import wait_for_keyboard
from prediction import downs_to, predicted
from waiting import wait_for

STILL = "--set attract_after=0"
LEVEL = "/sys/class/backlight/acpi_video0/brightness"
WATCH_DPMS = "while sleep 0.1; do echo $(cat /sys/class/drm/card0-Virtual-?/dpms); done"


@pytest.fixture
def cabinet():
    """One card with two displays and a backlight, mounted upside down by the Pi's usual recipe."""
    video = "video=Virtual-1:800x480,rotate=180 video=Virtual-2:640x480e,rotate=180"
    with Guest(
        display=f"virtio-gpu-pci,xres=800,yres=480,max_outputs=2,addr={backlight.SLOT}",
        kernel_arguments=f"{video} {backlight.KERNEL_ARGUMENTS}",
        qemu_arguments=backlight.qemu_arguments(),
    ) as guest:
        yield guest


def is_black(picture):
    return picture.getbbox() is None


def second_head(guest):
    path = guest.folder / "second.ppm"
    guest.qmp("screendump", filename=str(path), device="display", head=1)
    with Image.open(path) as picture:
        return picture.convert("RGB")


def shows_console(picture):
    """After leave_marks."""
    bright = sum(picture.convert("L").histogram()[150:])
    return bright > picture.width * picture.height / 20 and not shows_game(picture)


def leave_marks(guest):
    """White on a card that has no console, which a last close lights, and text on the consoles."""
    guest.run("for card in /dev/dri/card?; do : < $card; done")
    guest.status(r"for fb in /dev/fb?; do tr '\0' '\377' < /dev/zero > $fb; done")
    for vt in 1, 2, GAME_VT:  # with no shell behind it, the game leaves for console 1
        guest.run(rf"yes @@@@@@@ | tr -d '\n' | head -c 20000 > /dev/tty{vt}")


def open_row(guest, page, row, *machine):
    """From the title, by keys, as far as pressing Enter on that row."""
    lines = [*machine, "key KEY_F2"]
    guest.press("f2", *downs_to(guest, page, *lines), "ret")
    guest.press(*downs_to(guest, row, *lines, f"choose {page}"), "ret")


def dpms(guest):
    return guest.run("cat /sys/class/drm/card0-Virtual-?/dpms").split()


def test_another_card_is_black_while_the_game_runs_and_gets_its_console_back(two_cards):
    guest = two_cards
    for output, other in ("Virtual-1", "cirrus"), ("VGA-1", "display"):
        guest.watched = other
        guest.run(f"chvt {GAME_VT}")
        leave_marks(guest)
        guest.wait_for_screen(shows_console, "the console")
        game = guest.start_game(f"{STILL} --set output={output}")
        guest.wait_for_screen(is_black, "black")
        guest.run("udevadm trigger -c change -s drm; udevadm settle; chvt 2")
        guest.run(f"chvt {GAME_VT}")
        game.expect(f"^first frame: {output} ")
        game.expect(f"^first frame: {output} ")
        guest.wait_for_screen(is_black, "black again")
        game.stop()
        guest.wait_for_screen(shows_console, "the console again")


def test_two_ports_upside_down_with_the_trials_of_output_and_of_sleep(cabinet):
    guest = cabinet
    guest.run(f"chvt {GAME_VT}")
    leave_marks(guest)
    wait_for(lambda: shows_console(second_head(guest)), "the console on the second display")
    report = guest.status("strace -e trace=ioctl -o /run/calls kmsnake doctor")[1]
    assert "the console asks for its picture to be turned by 180 degrees" in report
    assert guest.run("grep MODE_ATOMIC /run/calls | sed 's/.*= //'") == "0\n", "one test, passed"

    game = guest.start_game(STILL)
    wait_for_keyboard(game)
    title = predicted(guest).rotate(180)
    guest.wait_for_screen(lambda picture: picture == title, "the title, upside down")
    wait_for(lambda: is_black(second_head(guest)), "black on the second display")
    guest.run("chvt 2")
    wait_for(lambda: shows_console(second_head(guest)), "another console on the second display")
    game.stop()

    game = guest.start_game(STILL)
    wait_for_keyboard(game)
    open_row(guest, "Picture and sound", "Output", "outputs Virtual-1 Virtual-2")
    guest.press("right")
    game.expect("^first frame: Virtual-2 640x480$")
    wait_for(lambda: shows_game(second_head(guest)), "the trial on the second display")
    game.expect("^first frame: Virtual-1 800x480$")
    guest.wait_for_screen(shows_game, "the trial to undo itself")
    game.stop()

    game = guest.start_game(STILL)
    wait_for_keyboard(game)
    watcher = guest.spawn(WATCH_DPMS)
    open_row(guest, "Machine", "Asleep")
    watcher.expect("^Off Off$")
    watcher.expect("^On On$")
    guest.wait_for_screen(shows_game, "the picture to return")
    game.stop()
    wait_for(lambda: shows_console(second_head(guest)), "the console, after the game")


def test_the_service_sets_a_backlight_that_comes_late_and_gives_it_back(cabinet, package):
    guest = cabinet
    kiosk = Kiosk(guest, package)
    kiosk.install()
    kiosk.log_verbosely()
    guest.run("systemctl daemon-reload; udevadm control --reload; rmmod video")

    def wait_for_level(level):
        wait_for(lambda: guest.status(f"cat {LEVEL}")[1] == f"{level}\n", "the level", kiosk.log)

    kiosk.restart("brightness = 3\n")
    guest.run("modprobe video")
    wait_for_level(backlight.MOST * 3 // 10)
    guest.run(f"systemctl stop kmsnake; echo 1 > {LEVEL}")
    kiosk.restart("")
    wait_for_level(backlight.MOST)
    guest.run("systemctl stop kmsnake")
    wait_for_level(1)


@pytest.mark.long
def test_a_panel_that_is_powered_down_gets_no_frame_until_a_touch_or_a_coin(guest):
    panel = Device(guest, "pi-touch-7inch")
    settings = "kiosk=on coins_per_game=1 attract_after=50 sleep_after=1 sleep_screen=power-down"
    settings += " bind.coin=KEY_5"
    game = guest.start_game(" ".join(f"--set {setting}" for setting in settings.split()))
    for wake in lambda: panel.tap((0.5, 0.5)), lambda: guest.press("5"):
        game.expect("^screen: sleep$", timeout=120)
        wait_for(lambda: dpms(guest) == ["Off"], "DPMS to read Off")
        tracer = guest.spawn(f"exec strace -e trace=ioctl -p {game.pid}")
        tracer.expect("attached")
        guest.run("udevadm trigger -c change -s drm; udevadm settle")
        time.sleep(3)
        tracer.stop()
        calls = {line.split(", ")[1] for line in tracer.log().splitlines() if "DRM_" in line}
        assert calls == {"DRM_IOCTL_MODE_GETRESOURCES"}, "it asks only if the card is still there"
        assert dpms(guest) == ["Off"]
        wake()
        game.expect("^screen: title$")
        wait_for(lambda: dpms(guest) == ["On"], "DPMS to read On")
        guest.wait_for_screen(shows_game, "the title")
    assert game.log().count("first frame: ") == 1
    game.stop()
    assert "\ncredits = 1\n" in guest.run("cat ~/.local/state/kmsnake/state", user="player")
