"""Faults that other programs' users have reported. Each test names its report."""

import signal

import pytest
from devices import DESCRIPTIONS, DIRECTIONS, Device
from picture import mask, shows_game
from player import wait_for_keyboard
from playing import actions, assert_actions, place_of, screens, start, start_alone, wait_for_device
from waiting import wait_for


def test_keys_do_not_reach_the_shell_behind_the_game(guest):
    """github.com/libsdl-org/SDL/issues/2418"""
    game = guest.spawn_on_console(
        "kmsnake --verbose --set keys=cabinet; echo ended >&2; read line; echo got $line. >&2"
    )
    game.expect("Virtio Keyboard")
    encoder = Device(guest, "ultimarc-ipac2", game)
    encoder.press("KEY_X", "KEY_ENTER")
    encoder.hold("KEY_LEFTALT")
    encoder.press("left")
    encoder.release("KEY_LEFTALT")
    assert_actions(game, ["confirm", "confirm", "left"])
    assert guest.run("fgconsole") == "9\n"
    guest.run(f"kill $(cat /proc/{game.pid}/task/{game.pid}/children)")
    game.expect("^ended$")
    guest.type("y\n")
    assert game.expect(r"^got (.*)\.$")[1] == "y"


def assert_others_hear(guest, device, control):
    guest.execute(f"listener = evdev.InputDevice({device.path!r})")
    device.press(control)
    assert guest.evaluate("[e.value for e in listener.read() if e.type == 1]") == [1, 0]


def test_other_programs_still_hear_pads_and_the_power_button(guest):
    """github.com/moonlight-stream/moonlight-embedded/pull/737"""
    guest.run("systemctl stop systemd-logind")  # or the button would end the test
    # With no console to mute, the game grabs all that it ever does.
    game = guest.spawn("exec kmsnake --backend=kms --verbose --state /root/state")
    wait_for_keyboard(game)
    assert_others_hear(guest, Device(guest, "dualshock3", game), "up")
    assert_others_hear(guest, Device(guest, "pi5-power-button", game), "KEY_POWER")
    assert_others_hear(guest, Device(guest, "picade-hat", game), "KEY_POWER")
    assert_actions(game, ["up"])


def test_axes_that_read_zero_at_start_do_not_race_through_the_menu(guest):
    """github.com/amadvance/advancemame/pull/1"""
    pad = Device(guest, "snes-usb-unreported")
    game = start(guest)
    wait_for_device(game, pad)
    pad.send([("ABS_X", 127)], [("ABS_Y", 127)])
    pad.press("down", "right", "up", "left")
    assert_actions(game, ["down", "right", "up", "left"])


def test_player_two_of_a_dual_encoder_is_there_as_one_node_or_two(guest):
    """github.com/recalbox/recalbox-os/issues/247"""
    game = start(guest)
    merged = Device(guest, "xinmo-merged", game)
    merged.send([("ABS_RX", 1)], [("ABS_RX", 0)], [("ABS_RX", -1)], [("ABS_RX", 0)])
    assert_actions(game, ["down", "up"])
    first, second = (Device(guest, "xinmo-dual-arcade", game) for _ in range(2))
    first.unplug()
    second.press("confirm", "up")
    assert_actions(game, ["down", "up", "confirm", "up"])


def test_a_dpad_sent_as_button_and_hat_is_one_turn_on_old_kernels_and_new(guest):
    """github.com/libsdl-org/SDL/issues/14324"""
    game = start(guest)
    for file in ("xbox360-wireless", "xbox360-wireless-dpad"):
        pad = Device(guest, file, game)
        for direction in DIRECTIONS:
            both = [pad.event(direction, 0), pad.event(direction, 1)]
            assert {name[:3] for name, _ in both} == {"BTN", "ABS"}
            pad.send(both, [pad.at_rest(name) for name, _ in both])
    pad.press("coin")
    assert_actions(game, [*DIRECTIONS, *DIRECTIONS, "coin"])


def test_a_release_that_the_kernel_dropped_is_made_up_for(guest):
    """github.com/libsdl-org/SDL/issues/3425"""
    game = start(guest)
    pad = Device(guest, "xbox360-wired", game)
    pad.hold("confirm")
    assert_actions(game, ["confirm"])
    game.signal(signal.SIGSTOP)
    wait_for(lambda: "stopped" in guest.run(f"cat /proc/{game.pid}/status"), "it to stop")
    pad.release("confirm")
    pad.send([pad.event("coin"), pad.event("down")])
    pad.send([("ABS_RX", 9000)], [("ABS_RX", -9000)], times=2000)
    game.signal(signal.SIGCONT)
    assert_actions(game, ["confirm", "down"])
    pad.press("confirm")  # no press, had it stuck
    assert_actions(game, ["confirm", "down", "confirm"])


# Where a place in the upright picture lies on the panel.
TURNS = {
    0: lambda x, y: (x, y),
    90: lambda x, y: (1 - y, x),
    180: lambda x, y: (1 - x, 1 - y),
    270: lambda x, y: (y, 1 - x),
}


@pytest.mark.parametrize("udev_matrix", [False, True])
def test_touch_follows_the_rotated_picture(guest, udev_matrix):
    """github.com/raspberrypi/bookworm-feedback/issues/140"""
    if udev_matrix:
        rule = 'SUBSYSTEM=="input", ENV{LIBINPUT_CALIBRATION_MATRIX}="0 -1 1 1 0 0"\n'
        guest.write("/etc/udev/rules.d/90-turn.rules", rule)
        guest.run("udevadm control --reload")
    mounted = TURNS[270 if udev_matrix else 0]  # what that matrix undoes
    panels = [Device(guest, "pi-touch-display-2"), Device(guest, "egalax-absolute-mouse")]
    for rotation, turn in TURNS.items():
        game = start(guest, f"--set rotate={rotation}")
        for panel in panels:
            wait_for_device(game, panel)
        button = place_of("How to play", size=(480, 800) if rotation % 180 else (800, 480))
        panels[rotation // 90 % 2].tap(mounted(*turn(*button)))
        game.expect("^screen: help$")
        corners = [(0, 1), (0, 0), (1, 0), (1, 1), (0, 1)]
        for count, panel in enumerate(panels, 1):
            panel.swipe(*(mounted(*turn(*corner)) for corner in corners))
            assert_actions(game, ["confirm", *DIRECTIONS * count])
        game.stop()


def test_a_panel_that_poses_as_a_mouse_swipes(guest):
    """github.com/mickelson/sfml-pi/pull/24"""
    game = start(guest)
    panel = Device(guest, "egalax-absolute-mouse", game)
    panel.tap(place_of("Start"))
    game.expect("^screen: countdown$")
    panel.swipe((0.4, 0.7), (0.4, 0.3), (0.6, 0.3), (0.6, 0.7), (0.4, 0.7))
    assert_actions(game, ["confirm", *DIRECTIONS])
    assert not mask(guest.screen(), "black").getbbox(), "a cursor"


def test_a_cec_node_brings_no_cursor_and_no_hint(guest):
    """github.com/cage-kiosk/cage/issues/422"""
    game = start_alone(guest)
    Device(guest, "video-bus", game)  # the controls have been looked at
    alone = guest.wait_for_screen(lambda picture: shows_game(picture) and picture, "the title")
    cec = Device(guest, "vc4-hdmi-cec", game)
    cec.send([("REL_X", 40), ("REL_Y", 40)], times=5)
    Device(guest, "video-bus", game)  # by now a new frame would be up
    assert guest.screen().tobytes() == alone.tobytes()
    cec.press("down", "up")
    guest.wait_for_screen(lambda picture: picture.tobytes() != alone.tobytes(), "a remote's hint")


def test_an_led_controller_does_not_take_the_real_pads_place(guest):
    """github.com/systemd/systemd/issues/32773"""
    Device(guest, "asrock-led-false-joystick").send([("ABS_X", 0), ("ABS_Y", 0)])
    game = start(guest, "--set coins_per_game=1")
    pad = Device(guest, "dualsense-pad", game)
    pad.press("coin", "start", "up")
    game.expect("^game over: score=\\d+ cause=wall")
    assert_actions(game, ["coin", "start", "up"])


def test_accelerometers_neither_steer_nor_put_off_attract_mode(guest):
    """github.com/libsdl-org/SDL-1.2/issues/691"""
    sensors = [Device(guest, file) for file in ("dualsense-motion", "bare-accelerometer")]
    game = start(guest, "--set attract_after=5")

    def shake_and_look():
        for sensor in sensors:
            axis = sensor.description["abs"]["ABS_X"]
            sensor.send(*([("ABS_X", axis[end]), ("ABS_Y", axis[end])] for end in ("min", "max")))
        return "demo" in screens(game)

    wait_for(shake_and_look, "attract mode", game.log)
    assert actions(game) == []


def test_steering_is_the_same_whichever_spare_axes_a_dragonrise_has(guest):
    """github.com/raspberrypi/linux/issues/1755"""
    game = start(guest)
    axes = DESCRIPTIONS["dragonrise-zero-delay"]["abs"]
    variants = ["X Y Z", "X Y Z RX", "X Y Z RX RY RZ THROTTLE"]
    for names in variants:
        spare = {f"ABS_{name}": axes["ABS_X"] for name in names.split()}
        pad = Device(guest, "dragonrise-zero-delay", game, abs=spare)
        for direction in DIRECTIONS:
            pad.send([("ABS_Z", 0)], [("ABS_Z", 255)], [("ABS_Z", 140)])
            pad.press(direction)
    assert_actions(game, list(DIRECTIONS) * len(variants))
