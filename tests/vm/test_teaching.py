"""Set up the panel, with real evdev nodes."""

from devices import Device
from picture import colour_at
from playing import start, wait_for_device
from waiting import wait_for

SETTINGS = "kiosk = on\noperator_pin = off\ncoins_per_game = 1\nattract_after = 0\n"
PORTS = {"left": "usb-3f980000.usb-1.2/input0", "right": "usb-3f980000.usb-1.3/input0"}
COIN = "BTN_THUMB"  # by default a play button
HOLD_BACK_THE_FIRST_HALF = """
ACTION=="add", KERNEL=="event*", ATTRS{name}=="first", \
PROGRAM="/bin/sh -c 'until [ -e /run/go ]; do sleep 0.2; done'"
"""


def plug_twins(guest, log, order):
    return {side: Device(guest, "dragonrise-zero-delay", log, phys=PORTS[side]) for side in order}


def shows_player_2_ready(picture):
    row = [colour_at(picture, x, picture.height // 2) for x in range(picture.width)]
    return row.count("rival") > picture.width // 4


def test_twin_encoders_keep_their_sides_and_their_coin_when_they_come_back_swapped(kiosk):
    guest = kiosk.guest
    log = kiosk.restart(SETTINGS)
    assert "it has a price, but no coin switch" in guest.status("kmsnake doctor --system")[1]
    twins = plug_twins(guest, log, ["left", "right"])
    guest.press("f2", "esc", "esc", "down", "ret")  # past the question for a coin, to Controls
    log.expect("(^screen: operator\n(.*\n)*){5}")
    guest.press("down", "ret")
    log.expect("^screen: operator")
    for side in ("left", "right"):
        twins[side].press("up", "down", "left", "right", "confirm", "start")
        log.expect(r"^input: DragonRise.*: start")
    twins["right"].press(COIN)
    log.expect(r"^input: DragonRise.*: confirm")
    twins["left"].press("confirm", "down", "confirm")
    saved = f"bind.coin = {COIN}@0079:0006@{PORTS['right']}"
    wait_for(lambda: saved in guest.run("cat /var/lib/kmsnake/state; true"), "the save", log.log)
    first_node = twins["left"].path

    guest.reboot()
    log = kiosk.follow_log()
    log.expect("^screen: title")
    assert "a coin switch is not plugged in" in guest.status("kmsnake doctor --system")[1]
    twins = plug_twins(guest, log, ["right", "left"])
    assert twins["right"].path == first_node
    assert "coin switch" not in guest.status("kmsnake doctor --system")[1]

    twins["left"].press(COIN, "coin")
    log.expect(r"^input: DragonRise.*: confirm\ninput: DragonRise.*: confirm")
    for _ in range(2):
        twins["right"].press(COIN)
        log.expect(r"^input: DragonRise.*: coin")
    twins["right"].press("start")
    log.expect("^screen: join")
    # Untaught, Left would take player 1's side.
    twins["right"].press("left")
    guest.wait_for_screen(shows_player_2_ready, "player 2's side to fill")
    twins["left"].press("right")
    log.expect("^screen: countdown")
    wait_for(lambda: kiosk.records()["bookkeeping"]["games"] == 1, "the save")
    assert kiosk.records()["bookkeeping"]["coins"] == 2


def test_the_halves_of_a_split_encoder_keep_their_names_when_udev_announces_the_second_first(guest):
    port = PORTS["left"]
    game = start(guest, f"--set kiosk=on --set bind.coin={COIN}@0079:0006@{port}~2")
    guest.write("/etc/udev/rules.d/10-slow.rules", HOLD_BACK_THE_FIRST_HALF)
    guest.run("udevadm control --reload")
    first = Device(guest, "dragonrise-zero-delay", waits=False, phys=port, name="first")
    second = Device(guest, "dragonrise-zero-delay", game, phys=port, name="second")
    assert ": pad: first" not in game.log()
    guest.run("touch /run/go")
    wait_for_device(game, first)

    first.press(COIN)
    second.press(COIN)
    game.expect("^input: first: confirm$")
    game.expect("^input: second: coin$")
