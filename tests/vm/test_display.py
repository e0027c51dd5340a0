"""Cards and monitors that come, go and misbehave, judged by the scan-out."""

import re
import time

from devices import Device
from picture import find_board, shows_game
from player import head_box, start_playing, wait_for_keyboard
from playing import wait_for_device
from prediction import centre_of, predicted
from waiting import wait_for

KIOSK = "--backend=kms --set kiosk=on --set attract_after=0 --set smooth=on"
DRIVER = "/sys/bus/pci/drivers/bochs-drm"


def set_monitor(guest, status):
    guest.run(f"echo {status} > /sys/class/drm/card0-Virtual-1/status")
    guest.run("udevadm trigger -c change -s drm")


def unbind(guest):
    """Returns the card's address."""
    return guest.run(f"cd {DRIVER}; echo 0000:* | tee unbind").strip()


def bind(guest, address):
    guest.run(f"echo {address} > {DRIVER}/bind")


def cards_open(guest, game):
    return re.findall(r"/dev/dri/(card\d+)", guest.open_files(game.pid))


def expect_picture(guest, game, size=(800, 480)):
    game.expect(rf"^first frame: \S+ {size[0]}x{size[1]}$")
    guest.wait_for_screen(lambda picture: picture.size == size and shows_game(picture), "the game")


def expect_motion(guest, game, upright=lambda picture: picture):
    """The head is seen at more places than a row has cells, and it leaves no trail."""
    wait_for_keyboard(game)
    guest.press("ret")
    game.expect("^screen: play$")
    board = guest.wait_for_screen(lambda picture: find_board(upright(picture)), "the board")
    places = set()

    def has_slid(picture):
        if box := head_box(upright(picture), board):
            places.add(box[:2])
        return len(places) > 20

    guest.wait_for_screen(has_slid, "the snake to slide")
    assert len({top for _, top in places}) == 1, "it heads to the right"
    assert 1 <= len(board.cells(upright(guest.screen()), "body")) < 8


def test_a_monitor_that_is_off_at_the_start_and_unplugged_in_a_game(guest):
    set_monitor(guest, "off")
    game = guest.start_game(f"{KIOSK} --set wrap=on", wait=False)
    game.expect("no display is connected")
    set_monitor(guest, "detect")
    expect_picture(guest, game)
    expect_motion(guest, game)
    set_monitor(guest, "off")
    game.expect("^screen: paused$")
    assert cards_open(guest, game) == []
    set_monitor(guest, "detect")
    expect_picture(guest, game)


def test_a_card_that_comes_late_goes_and_comes_back_under_another_number(guest):
    address = unbind(guest)
    game = guest.start_game(f"{KIOSK} --set wrap=on", wait=False)
    game.expect("no graphics card")
    bind(guest, address)
    expect_picture(guest, game)
    start_playing(guest, game)

    # A card's number stays taken while anything has it open.
    guest.execute("bystander = open('/dev/dri/card0', 'rb')")
    unbind(guest)
    game.expect("^screen: paused$")
    bind(guest, address)
    expect_picture(guest, game)
    assert cards_open(guest, game) == ["card1"]
    expect_motion(guest, game)


def test_a_first_card_with_no_outputs_is_passed_over(guest):
    address = unbind(guest)
    guest.run("modprobe vgem")
    bind(guest, address)
    guest.run("udevadm settle")
    report = guest.status("kmsnake doctor", user="player")[1]
    assert "card0: vgem, which has no outputs" in report
    assert re.search(r"the game takes Virtual-\d at 800x480", report)
    game = guest.start_game()
    expect_picture(guest, game)
    assert cards_open(guest, game) == ["card1"]


def test_a_kiosk_waits_for_a_boot_splash_to_let_go(guest):
    guest.execute("splash = open('/dev/dri/card0', 'r+b', buffering=0)")
    game = guest.start_game(KIOSK, wait=False)
    game.expect("another program holds the display")
    assert re.search(r"\(process \d+\) has /dev/dri/card0 open", guest.status("kmsnake doctor")[1])
    guest.execute("splash.close()")
    expect_picture(guest, game)


def test_a_mode_is_chosen_by_hand_and_a_wrong_one_is_reported(guest):
    game = guest.start_game("--set mode=640x480 --set margin=10")
    expect_picture(guest, game, (640, 480))
    assert start_playing(guest, game).top > 48
    game.stop()
    game = guest.start_game("--set mode=1234x567")
    game.expect("Virtual-1 has no mode 1234x567")
    expect_picture(guest, game)


def test_taps_land_on_their_buttons_at_every_rotation(guest):
    """The buttons' places come from an upright screen, and are turned here."""
    panel = Device(guest, "pi-touch-7inch")
    for rotation in 0, 90, 180, 270:
        width, height = (480, 800) if rotation % 180 else (800, 480)
        setting = [f"size {width} {height}", "touchscreen"]
        game = guest.start_game(f"--set rotate={rotation} --set attract_after=0")
        wait_for_device(game, panel)
        for button, screen in ("How to play", "help"), ("Back", "title"), ("Scores", "scores"):
            # The hint in the last lines depends on which control was used last.
            wanted = predicted(guest, *setting).crop((0, 0, width, height * 3 // 4))
            guest.wait_for_screen(
                lambda picture, wanted=wanted, angle=rotation: (
                    picture.rotate(angle, expand=True).crop((0, 0, *wanted.size)) == wanted
                ),
                f"the screen with {button}, turned by {rotation}",
            )
            x, y = centre_of(button, *setting)
            setting += [f"touch {x:.0f} {y:.0f}", "lift"]
            place = x / width, y / height
            for _ in range(rotation // 90):
                place = 1 - place[1], place[0]
            panel.tap(place)
            game.expect(f"^screen: {screen}$")
        game.stop()


def test_a_still_screen_sleeps_for_three_seconds_on_end(guest):
    game = guest.start_game("--set attract_after=0")
    wait_for_keyboard(game)

    def wake_ups():
        return guest.run(f"grep -h ^voluntary_ctxt /proc/{game.pid}/task/*/status")

    def sleeps():
        before = wake_ups()
        time.sleep(3)
        return wake_ups() == before

    wait_for(sleeps, "three seconds with no wake-up", timeout=20)


def framebuffers(guest, driver):
    """The formats of the game's buffers on that card, from the kernel's own list."""
    listing = guest.run(
        f"cat $(grep -l ^{driver} /sys/kernel/debug/dri/?/name | sed s/name/framebuffer/)"
    )
    return re.findall(r"allocated by = kmsnake\s+refcount=\d+\s+format=(\w+)", listing)


def test_a_sideways_panel_that_must_be_told_what_changed(two_cards):
    guest = two_cards
    game = guest.start_game(
        "--set output=Virtual-1 --set wrap=on --set smooth=on --set attract_after=0"
    )
    expect_picture(guest, game, (720, 1280))
    assert framebuffers(guest, "virtio") == ["XR24"]
    title = predicted(guest, "size 1280 720", "set wrap on")

    def upright(picture):
        return picture.rotate(90, expand=True)

    guest.wait_for_screen(lambda picture: upright(picture) == title, "the title, turned clockwise")
    expect_motion(guest, game, upright)


def test_rgb565_on_the_output_that_is_asked_for(two_cards):
    guest = two_cards
    guest.watched = "cirrus"
    game = guest.start_game("--set output=VGA-1 --set mode=640x480 --set wrap=on --set smooth=on")
    expect_picture(guest, game, (640, 480))
    assert framebuffers(guest, "cirrus") == ["RG16"]
    expect_motion(guest, game)


def test_a_kiosk_takes_another_display_after_10_s_and_moves_when_its_own_comes(two_cards):
    guest = two_cards
    status = "/sys/class/drm/card?-VGA-1/status"
    guest.run(f"echo off | tee {status}")
    began = time.monotonic()
    game = guest.start_game("--set kiosk=on --set attract_after=0 --set output=VGA-1", wait=False)
    game.expect("no display on output VGA-1: using Virtual-1")
    assert time.monotonic() - began >= 10
    expect_picture(guest, game, (720, 1280))

    guest.run(f"echo detect | tee {status}; udevadm trigger -c change -s drm")
    game.expect("^first frame: VGA-1 ")
    guest.watched = "cirrus"
    guest.wait_for_screen(shows_game, "the game on its own display")
