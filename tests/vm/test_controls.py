"""Playing with each kind of control, through uinput."""

import pytest
from devices import DESCRIPTIONS, DIRECTIONS, Device
from picture import find_board, mask
from PIL import ImageFilter
from playing import actions, assert_actions, place_of, screens, start, start_alone, wait_for_device
from prediction import predicted
from waiting import wait_for

STATE = "/home/player/.local/state/kmsnake/state"


def files_of(*kinds):
    return [file for file, description in DESCRIPTIONS.items() if description["kind"] in kinds]


def test_every_pad_and_keyboard_starts_a_game_and_steers_once_a_press(guest):
    """As the service runs it, but with wrap, so that no game ends before it is told to."""
    game = start(guest, "--set kiosk=on --set wrap=on --set initials=off")
    for file in files_of("pad", "keyboard"):
        controls = DESCRIPTIONS[file]["controls"]
        if not controls["up"]:
            continue
        wanted = actions(game)
        device = Device(guest, file, game)
        device.send([device.at_rest(axis) for axis in device.description["abs"]])
        starter = "start" if controls["start"] else "confirm"
        device.press(starter)
        game.expect("^screen: countdown$")
        wanted.append("confirm" if file == "xinmo-dual-arcade" else starter)  # see its quirk
        for alternative in range(len(controls["up"])):
            device.press(*DIRECTIONS, alternative=alternative)
            wanted += DIRECTIONS
        device.press("confirm")
        assert_actions(game, [*wanted, "confirm"])
        device.unplug()
        game.expect("^screen: paused$")
        guest.press("up", "ret")
        game.expect("^screen: title$")


def test_no_ignored_device_causes_anything(guest):
    guest.run("systemctl stop systemd-logind")  # it acts on the power and sleep keys
    game = start(guest)
    for file in files_of("ignore"):
        device = Device(guest, file, game)
        assert f"{device.path}: ignored: {device.name}" in game.log()
        for key in device.description["keys"]:
            device.send([(key, 1)], [(key, 0)])
        for axis, limits in device.description["abs"].items():
            device.send([(axis, limits["min"])], [(axis, limits["max"])])
    guest.press("down")
    assert_actions(game, ["down"])
    assert screens(game) == ["title"]


def wait_until_snake_runs(guest, upright):
    def look(picture):
        board = find_board(picture)
        body = board.cells(picture, "body") if board else []
        return len(body) > 1 and len({cell[0 if upright else 1] for cell in body}) == 1

    guest.wait_for_screen(look, f"the snake to run {'up' if upright else 'across'}")


def wait_until_wrap_is_saved(guest):
    wait_for(lambda: "wrap = on" in guest.status(f"cat {STATE}")[1], "the option to be saved")


def leave_result(game, press):
    """The result is deaf at first."""
    game.expect("^game over: score=\\d+ cause=wall")
    game.expect("^screen: over$")
    wait_for(lambda: screens(game)[-1] != "over" or press(), "another screen", game.log)


def test_with_only_a_pad(guest):
    game = start_alone(guest, "--set initials=off")
    pad = Device(guest, "dragonrise-zero-delay", game)
    pad.press("down", "down", "down", "confirm")  # Wrap: with it, nothing below is in a hurry
    wait_until_wrap_is_saved(guest)
    pad.press("start")
    game.expect("^screen: play$")
    pad.press("up")
    wait_until_snake_runs(guest, upright=True)
    pad.press("start")
    game.expect("^screen: paused$")
    pad.press("confirm")
    game.expect("^screen: play$")
    pad.press("confirm", "down", "down", "confirm")
    game.expect("^screen: title$")
    pad.press("down", "down", "down", "confirm", "start")
    leave_result(game, lambda: pad.press("confirm"))
    game.expect("^screen: countdown$")


@pytest.mark.parametrize(
    ("file", "rotation"),
    [("pi-touch-7inch", 0), ("ads7846-resistive", 90)],
    ids=["multi", "single"],
)
def test_with_only_a_touchscreen(guest, file, rotation):
    game = start_alone(guest, f"--set initials=off --set rotate={rotation}")
    panel = Device(guest, file, game)
    size = (480, 800) if rotation else (800, 480)

    def on_panel(x, y):
        return (1 - y, x) if rotation else (x, y)

    def tap(text, after="", finger=0):
        panel.tap(on_panel(*place_of(text, after, size)), finger)

    def tap_once_shown(text, after=""):
        """A screen is logged before it is drawn, and until then a finger finds no button on it."""
        place = place_of(text, after, size)
        wanted = predicted(guest, f"size {size[0]} {size[1]}", "touchscreen", after)

        def is_shown(picture):
            upright = picture.rotate(rotation, expand=True)
            return colour_around(upright, place) == colour_around(wanted, place)

        guest.wait_for_screen(is_shown, f"the button {text}")
        tap(text, after)

    playing = "key KEY_ENTER\nwait 1600\n"
    tap_once_shown("Wrap")
    wait_until_wrap_is_saved(guest)
    tap("Start")
    game.expect("^screen: play$")

    palm = int(file == "pi-touch-7inch")
    if palm:
        panel.touch((0.1, 0.9))
    panel.swipe(on_panel(0.3, 0.4), on_panel(0.3, 0.2), finger=palm)
    wait_until_snake_runs(guest, upright=not rotation)
    panel.tap(on_panel(*dpad_left(guest, rotation)), palm)
    wait_until_snake_runs(guest, upright=bool(rotation))
    tap("Pause", playing, palm)
    game.expect("^screen: paused$")
    if palm:
        panel.lift()
    assert actions(game) == ["confirm", "confirm", "up", "left", "pause"]

    tap_once_shown("Resume", f"{playing}key KEY_P")
    game.expect("^screen: play$")
    tap("Pause", playing)
    game.expect("^screen: paused$")
    tap_once_shown("Menu", f"{playing}key KEY_P")
    game.expect("^screen: title$")
    tap_once_shown("Wrap")
    tap("Start")
    leave_result(game, lambda: tap("Play again", f"{playing}wait 3000"))
    game.expect("^screen: countdown$")


def colour_around(picture, place):
    """The commonest: the button's, and not its label's."""
    x, y = int(place[0] * picture.width), int(place[1] * picture.height)
    return max(picture.crop((x - 15, y - 15, x + 15, y + 15)).getcolors(900))[1]


def dpad_left(guest, rotation):
    """The dark key that lies furthest left, of those beyond the board and the Pause button."""
    picture = guest.screen().rotate(rotation, expand=True)
    board = find_board(picture)
    keys = mask(picture, "dark").filter(ImageFilter.MinFilter(15))
    keys.paste(0, (0, 0, board.right + 10, board.bottom + 10))
    keys.paste(0, (0, 0, picture.width, picture.height // 4))
    left = keys.getbbox()[0]
    _, top, _, bottom = keys.crop((left, 0, left + 1, picture.height)).getbbox()
    return (left + 5) / picture.width, (top + bottom) / 2 / picture.height


def test_a_mouse_shows_a_cursor_once_it_moves_and_clicks_a_button(guest):
    game = start(guest)
    mouse = Device(guest, "usb-mouse", game)
    guest.press("down")
    assert_actions(game, ["down"])
    assert not mask(guest.screen(), "black").getbbox()
    x, y = place_of("How to play")

    def has_arrived(picture):
        """libinput accelerates, so the hand follows the cursor as a player's does."""
        cursor = mask(picture, "black").getbbox() or (0, 0)
        gap = int(x * picture.width - cursor[0]), int(y * picture.height - cursor[1])
        if max(map(abs, gap)) <= 8:
            return True
        right, down = (max(-20, min(distance // 3, 20)) for distance in gap)
        mouse.send([("REL_X", right), ("REL_Y", down)])
        return False

    guest.wait_for_screen(has_arrived, "the cursor on the button")
    mouse.press("BTN_LEFT")
    game.expect("^screen: help$")


def play_match(game, lose):
    """One player steers into the nearest wall in every round. Returns the result."""
    game.expect("^screen: countdown$")
    wait_for(lambda: "match over" in game.log_while_running() or lose(), "the match", game.log)
    return game.expect("^match over: (.*)$")[1]


def test_a_match_with_two_identical_encoders(guest):
    first, second = (Device(guest, "dragonrise-zero-delay") for _ in range(2))
    game = start_alone(guest, "--set kiosk=on")
    wait_for_device(game, first)
    wait_for_device(game, second)
    first.press("down", "confirm")
    game.expect("^screen: join$")
    first.press("right")
    second.press("left")
    assert play_match(game, lambda: second.press("up")) == "rounds=0-3 winner=2"


def test_a_match_with_one_keyboard_encoder(guest):
    game = start_alone(guest, "--set kiosk=on")
    encoder = Device(guest, "ultimarc-ipac2", game)
    encoder.press("KEY_2")
    game.expect("^screen: join$")
    encoder.press("left", "KEY_G")
    assert play_match(game, lambda: encoder.press("KEY_F")) == "rounds=3-0 winner=1"


@pytest.mark.long
def test_a_match_against_the_computer_with_one_stick(guest):
    game = start_alone(guest, "--set kiosk=on")
    pad = Device(guest, "dragonrise-zero-delay", game)
    pad.press("down", "confirm")
    assert play_match(game, lambda: pad.press("up")).endswith("-3 winner=2")
    assert "join" not in screens(game)
