"""Jammed switches, panels that libinput will not read, and keyboards that are not QWERTY."""

import pytest
from devices import DESCRIPTIONS, Device
from guest import COUNTING_CLOCK, NEVER_IDLE, Guest
from player import Player
from playing import actions, assert_actions, place_of, screens, start, wait_for_device
from waiting import wait_for

STATE = "/home/player/.local/state/kmsnake/state"

IS_GRABBED = """
def is_grabbed(path):
    node = evdev.InputDevice(path)
    try:
        node.grab()
    except OSError:
        return True
    finally:
        node.close()
    return False
"""

# The pad keeps the game's loop turning. A pulse and its rest are as short as an acceptor's.
PULSES = """
import time
for pulse in range(150):
    for value in (1, 0):
        os.write({coin}, uinput_bytes([[("KEY_5", value)]]))
        for step in range(8):
            os.write({pad}, uinput_bytes([[("ABS_RX", 9000 if step % 2 else -9000)]]))
            time.sleep(0.004)
"""


def test_with_a_key_jammed_from_the_start_every_pulse_counts_and_the_keys_are_grabbed(guest):
    guest.execute(IS_GRABBED)
    encoder, pad = Device(guest, "ultimarc-ipac2"), Device(guest, "xbox360-wired")
    encoder.hold("KEY_6")
    game = start(guest, "--set kiosk=on --set coins_per_game=1 --set bind.coin=KEY_5,KEY_6")
    wait_for_device(game, encoder)
    wait_for_device(game, pad)
    assert guest.evaluate(f"is_grabbed({encoder.path!r})")

    guest.execute(PULSES.format(coin=encoder.fd, pad=pad.fd))
    encoder.press("up")
    wait_for(lambda: "up" in actions(game), "the key after the pulses", game.log)
    assert actions(game) == ["coin"] * 150 + ["up"]

    encoder.release("KEY_6")
    encoder.press("down")
    wait_for(lambda: "down" in actions(game), "the jam to be cleared", game.log)
    guest.run("sleep 0.05")  # sooner would be bounce
    encoder.hold("KEY_6")  # libinput would have hidden the release, and this be no press
    wait_for(lambda: actions(game).count("coin") == 151, "the freed switch", game.log)
    game.stop()

    # With no console to mute, the grab waits for keys to open, but not for ever.
    game = guest.spawn("exec kmsnake --backend=kms --verbose --state /root/state </dev/null")
    wait_for_device(game, encoder)
    guest.execute(f"listener = evdev.InputDevice({encoder.path!r})")

    def others_are_deaf():
        guest.execute("while listener.read_one(): pass")
        encoder.press("KEY_X")
        return guest.evaluate("listener.read_one() is None")

    wait_for(others_are_deaf, "the grab", game.log)


def with_no_range(file, axis):
    axes = DESCRIPTIONS[file]["abs"]
    return axes | {axis: axes["ABS_X"] | {"min": 0, "max": 0}}


def test_panels_that_libinput_refuses_play_and_another_monitors_glass_does_not(guest):
    rules = [
        'ATTRS{name}=="Own glass", ENV{WL_OUTPUT}="Virtual-1"',
        'ATTRS{name}=="Other glass", ENV{WL_OUTPUT}="HDMI-A-2"',
    ]
    guest.write("/etc/udev/rules.d/90-glass.rules", "\n".join([*rules, ""]))
    guest.run("udevadm control --reload")
    game = start(guest, "--set wrap=on")

    other = Device(guest, "pi-touch-7inch", game, name="Other glass")
    assert f"{other.path}: ignored" in game.log()
    other.tap(place_of("How to play"))

    panels = [
        ("egalax-pen-touch", {}),
        ("ads7846-resistive", {"abs": with_no_range("ads7846-resistive", "ABS_PRESSURE")}),
        ("pi-touch-7inch", {"abs": with_no_range("pi-touch-7inch", "ABS_PRESSURE")}),
        ("pi-touch-7inch", {"name": "Own glass"}),
    ]
    for file, changes in panels:
        wanted = actions(game)
        panel = Device(guest, file, game, **changes)
        panel.tap(place_of("Start"))
        game.expect("^screen: countdown$")
        panel.swipe((0.3, 0.7), (0.3, 0.6), (0.3, 0.5), (0.3, 0.4))
        assert_actions(game, [*wanted, "confirm", "up"])
        panel.unplug()
        game.expect("^screen: paused$")
        guest.press("up", "ret")
        game.expect("^screen: title$")
    assert "help" not in screens(game)
    game.stop()
    assert "only while the game is on HDMI-A-2" in guest.run("kmsnake doctor")


def test_initials_follow_the_consoles_keymap_and_steering_does_not(guest):
    azerty = {16: "a", 17: "z", 30: "q", 39: "m", 44: "w", 50: "comma"}
    guest.write("/root/keymap", "".join(f"keycode {k} = {v}\n" for k, v in azerty.items()))
    guest.run("loadkeys -C /dev/tty1 /root/keymap")
    game = start(guest, "--set wrap=on")
    guest.press("w", "s")  # QEMU names keys by their place on QWERTY
    assert_actions(game, ["up", "down"])

    player = Player(guest, game)
    board = player.start()
    player.eat(board)
    player.eat(board)
    player.die()
    wait_for(lambda: screens(game)[-1] == "initials" or guest.press("esc"), "initials", game.log)
    guest.press("w", "q", "m", "semicolon", "ret")
    wait_for(lambda: "ZAM" in guest.status(f"cat {STATE}")[1], "the initials to be saved", game.log)


# The spinner turns for well over a second, and the stick is pushed near the start.
COAST = """
import time
last, longest_gap = time.monotonic(), 0
for report in range(200):
    os.write({spinner}, uinput_bytes({spin!r}))
    if report == 30:
        os.write({stick}, uinput_bytes({push!r}))
    time.sleep(0.008)
    last, longest_gap = time.monotonic(), max(longest_gap, time.monotonic() - last)
"""


def test_a_frame_that_sends_its_position_late_taps_and_a_coasting_spinner_gives_way(guest):
    game = start(guest, "--set wrap=on")
    frame = Device(guest, "infrared-frame", game)
    x, y = (int(share * 32767) for share in place_of("Start"))
    frame.send([("BTN_LEFT", 1)], [("ABS_X", x), ("ABS_Y", y)], [("BTN_LEFT", 0)])
    game.expect("^screen: play$")

    spinner, stick = Device(guest, "spinner", game), Device(guest, "gpio-dpad", game)
    spin, push = [[("REL_X", 12)]], [[stick.event("up")], [stick.at_rest(stick.event("up")[0])]]

    def coast():
        """What the spinner and the stick said, unless a busy host made the spinner stop."""
        before = len(actions(game))
        guest.execute(COAST.format(spinner=spinner.fd, stick=stick.fd, spin=spin, push=push))
        stick.press("left")
        wait_for(lambda: "left" in actions(game)[before:], "the last press", game.log)
        if screens(game)[-1] == "paused":
            guest.press("p")
            game.expect("^screen: play$")
            return None
        return guest.evaluate("longest_gap") < 0.07 and actions(game)[before:]

    said = wait_for(coast, "a spin with no gap", game.log)
    assert said[0] == "right"
    assert said[said.index("up") :] == ["up", "left"]


# A joystick with two axes and eight buttons, on the kernel's loopback USB controller. Unlike a
# uinput device it goes through usbhid. Like most arcade encoders, it reports all the time.
USB_JOYSTICK = """
    modprobe dummy_hcd; modprobe libcomposite; modprobe usbhid
    mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
    mkdir /sys/kernel/config/usb_gadget/stick; cd /sys/kernel/config/usb_gadget/stick
    echo 0xfeed > idVendor; mkdir configs/c.1 functions/hid.0
    echo 3 > functions/hid.0/report_length; cat /run/descriptor > functions/hid.0/report_desc
    ln -s functions/hid.0 configs/c.1; ls /sys/class/udc > UDC
"""
JOYSTICK_DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101 0930 0931 1500 26ff00 7508 9502 8102 0509 1901 2908 2501 7501 9508 8102 c0"
)
KEEP_REPORTING = """
import os, threading, time
report = bytearray([127, 127, 0x40])  # centred, with BTN_BASE closed
def keep_reporting(gadget):
    while True:
        os.write(gadget, report)
        time.sleep(0.03)  # any sooner, and a report may come before the game asks what is down
gadget = os.open("/dev/hidg0", os.O_RDWR)
threading.Thread(target=keep_reporting, args=[gadget], daemon=True).start()
"""


@pytest.fixture
def steady_guest():
    """A busy host cannot make this one's first report late."""
    with Guest(qemu_arguments=COUNTING_CLOCK) as guest:
        guest.spawn(NEVER_IDLE)
        yield guest


def test_a_jammed_coin_switch_on_a_usb_joystick_earns_nothing_until_it_has_opened(steady_guest):
    guest = steady_guest
    guest.write("/run/descriptor", JOYSTICK_DESCRIPTOR)
    guest.run(USB_JOYSTICK)
    wait_for(lambda: "Vendor=feed" in guest.run("cat /proc/bus/input/devices"), "the joystick")
    guest.run("udevadm settle")
    guest.execute(KEEP_REPORTING)
    game = start(guest, "--set kiosk=on --set coins_per_game=1 --set bind.coin=BTN_BASE")
    wait_for(lambda: ": pad: " in game.log(), "the joystick to be opened", game.log)

    guest.run("sleep 0.5")
    guest.execute("report[:] = [127, 0, 0]")
    wait_for(lambda: "up" in actions(game), "the jam to be cleared", game.log)
    assert actions(game) == ["up"]
    guest.run("sleep 0.05")  # sooner would be bounce
    guest.execute("report[:] = [127, 127, 0x40]")
    wait_for(lambda: actions(game) == ["up", "coin"], "the freed switch", game.log)


def test_a_node_has_its_clock_set_once_and_before_its_state_is_fetched(guest):
    """A later change of clock would throw away the events that had come in between."""
    node = guest.run("readlink -f /dev/input/by-path/*-event-kbd").strip()
    strace = f"strace -qq -e trace=ioctl -P {node} -o /tmp/calls"
    game = guest.spawn_on_console(f"exec {strace} kmsnake --verbose")
    game.expect("^ready: ")
    calls = guest.run("grep -Eo 'EVIOCSCLOCKID|EVIOCGKEY' /tmp/calls").split()
    assert calls == ["EVIOCSCLOCKID", "EVIOCGKEY"]
