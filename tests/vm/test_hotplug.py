"""Controls that come, go and misbehave while the game runs."""

import re

import pytest
from devices import Device
from playing import actions, assert_actions, place_of, screens, start, start_alone, wait_for_device
from waiting import wait_for


def test_it_starts_with_no_control_and_pauses_when_the_one_in_use_goes(guest):
    game = start_alone(guest, "--set wrap=on")
    bystander = Device(guest, "gpio-dpad", game)
    for file in ("snes-usb-clone", "picade-hat"):
        control = Device(guest, file, game)
        control.press("confirm")
        game.expect("^screen: play$")
        control.hold("up")
        game.expect(": up$")
        if file == "snes-usb-clone":
            bystander.unplug()
            control.press("right")
            game.expect(": right$")  # a pause would have been logged by now
            assert screens(game)[-1] == "play"
        control.unplug()
        game.expect("^screen: paused$")
    Device(guest, "dualshock3", game).press("confirm")
    game.expect("^screen: countdown$")
    assert "game over" not in game.log()


def open_nodes(guest, game):
    return re.findall(r"/dev/input/event\d+", guest.open_files(game.pid))


def test_nothing_is_read_from_another_console_and_changes_there_are_noticed(guest):
    game = start(guest)
    stays, goes = Device(guest, "ultimarc-ipac2", game), Device(guest, "dualshock3", game)
    stays.hold("KEY_LEFTALT")
    stays.press("KEY_F3")
    stays.release("KEY_LEFTALT")
    wait_for(lambda: guest.run("fgconsole") == "3\n", "the other console")
    assert open_nodes(guest, game) == []
    stays.press("up")
    goes.unplug()
    comes = Device(guest, "snes-usb-clone")
    game.skip()
    guest.run("chvt 9")
    wait_for(lambda: len(open_nodes(guest, game)) == 3, "the controls")
    wait_for(lambda: game.log().count(f": {stays.name}\n") == 2, "the encoder", game.log)
    stays.press("down")
    assert_actions(game, ["down"])
    comes.press("up")
    assert_actions(game, ["down", "up"])


def plug_cycles(guest, game, cycles):
    """Three kinds in turn, each with something held when it goes."""
    for cycle in range(cycles):
        file = ("dualshock3", "picade-hat", "pi-touch-7inch")[cycle % 3]
        device = Device(guest, file, game)
        if "touch" in file:
            device.touch((0.01, 0.5))
        else:
            device.hold("up")
        device.unplug()


def holdings(guest, game):
    # The counts in "status" are kept in batches, and may lag by 100 KiB. These are exact.
    memory = guest.run(f"cat /proc/{game.pid}/smaps_rollup")
    descriptors = guest.run(f"ls /proc/{game.pid}/fd").split()
    return len(descriptors), int(re.search(r"Anonymous:\s*(\d+)", memory)[1])


@pytest.mark.parametrize("cycles", [15, pytest.param(200, marks=pytest.mark.long)])
def test_plug_cycles_leave_no_descriptor_behind_and_32_kib_at_most(guest, cycles):
    game = start(guest)
    plug_cycles(guest, game, 9)
    descriptors, kib = holdings(guest, game)
    plug_cycles(guest, game, cycles)
    after = holdings(guest, game)
    print(f"descriptors and KiB: {descriptors, kib} before, {after} after")
    assert after[0] == descriptors
    assert after[1] - kib <= 32


def test_devices_that_go_before_they_are_opened_do_no_harm(guest):
    game = start(guest)
    pad = Device(guest, "dualshock3", game)
    before = open_nodes(guest, game)
    keyboard = Device(guest, "picade-hat", game)
    keyboard.unplug()
    guest.execute(f"for _ in range(20): os.close(uinput_create({keyboard.description!r})[0])")
    guest.run("udevadm settle")
    pad.press("down")
    assert_actions(game, ["down"])
    wait_for(lambda: open_nodes(guest, game) == before, "the nodes to be closed")
    assert "kmsnake:" not in game.log()


FLOODS = {
    "xbox360-wired": [[("ABS_X", value), ("ABS_Y", value)] for value in (-3000, 3000)],
    # The wheel, since movement would steer, as a trackball's does.
    "usb-mouse": [[("REL_WHEEL", value)] for value in (-1, 1)],
}


@pytest.mark.parametrize("file", FLOODS)
def test_a_game_runs_its_course_while_a_device_floods(guest, file):
    """A stall would pause the game, and starvation would lose the turn."""
    game = start(guest)
    noisy, pad = Device(guest, file, game), Device(guest, "gpio-dpad", game)
    with noisy.flooding(*FLOODS[file] * 200):
        pad.press("start", "up")
        game.expect("^game over: score=\\d+ cause=wall")
    assert screens(game)[:3] == ["title", "countdown", "play"]
    assert "paused" not in screens(game)
    assert actions(game) == ["start", "up"]


def test_udev_can_hide_a_device_and_the_doctor_says_what_each_is_taken_for(guest):
    rules = [
        'ATTRS{name}=="GPIO D-pad", ENV{LIBINPUT_IGNORE_DEVICE}="1"',
        'ATTRS{name}=="Worn Stick", ENV{ID_SEAT}="seat1"',
        'ATTRS{name}=="ADS7846*", ENV{ID_INPUT_TOUCHSCREEN}=""',
    ]
    guest.write("/etc/udev/rules.d/90-hide.rules", "\n".join([*rules, ""]))
    guest.run("udevadm control --reload")
    verdicts = {
        "gpio-dpad": "ignored, because a udev rule sets LIBINPUT_IGNORE_DEVICE",
        "worn-stick": "ignored, because it belongs to another seat",
        "dualsense-motion": "ignored, because it is a motion sensor",
        "ads7846-resistive": "touchscreen, because",
        "dualshock3": "pad, because it has joystick or gamepad buttons",
    }
    devices = {file: Device(guest, file) for file in verdicts}
    status, report = guest.status("kmsnake doctor", "player")
    for file, verdict in verdicts.items():
        assert f'{devices[file].path} "{devices[file].name}": {verdict}' in report
    assert status == 0, report

    game = start(guest)
    wait_for_device(game, devices["dualshock3"])
    wait_for_device(game, devices["ads7846-resistive"])
    devices["ads7846-resistive"].tap(place_of("Start"))  # untagged, so libinput refuses it
    game.expect("^screen: countdown$")
    assert len(open_nodes(guest, game)) == 3


def test_without_udev_keyboards_and_pads_still_play(guest):
    pad = Device(guest, "snes-usb-clone")
    guest.run("systemctl stop 'systemd-udevd*'; rm -rf /run/udev")
    status, report = guest.status("kmsnake doctor")
    assert status == 1
    assert "problem: udev is not running" in report
    game = start(guest)
    wait_for_device(game, pad)
    guest.press("ret")
    game.expect("^screen: countdown$")
    pad.press("up")
    assert_actions(game, ["confirm", "up"])


def test_the_33rd_device_is_opened_when_another_goes(guest):
    game = start(guest)
    crowd = [Device(guest, "gpio-dpad", game) for _ in range(31)]
    last = Device(guest, "dualshock3")
    game.expect("is left out: the game reads 32 controls at most")
    assert last.path not in open_nodes(guest, game)
    crowd[0].unplug()
    wait_for_device(game, last)
    last.press("down")
    assert_actions(game, ["down"], last)
