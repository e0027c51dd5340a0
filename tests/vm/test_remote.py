"""A television's remote over HDMI-CEC. The kernel's vivid driver is both ends of the cable."""

import re

from waiting import wait_for

# The adapter of vivid's HDMI input plays the television, and hears all that is broadcast.
TELEVISION = """
import fcntl, glob, os, struct

CAPS, GET_ADDRESSES, SET_ADDRESSES = 0xC04C6100, 0x805C6103, 0xC05C6104
TRANSMIT, RECEIVE, SET_MODE = 0xC0386105, 0xC0386106, 0x40046109

def ask(fd, request, data=b""):
    buffer = bytearray(data.ljust(request >> 16 & 0x3FFF, b"\\0"))
    fcntl.ioctl(fd, request, buffer)
    return buffer

def adapter(end):
    nodes = [os.open(path, os.O_RDWR) for path in glob.glob("/dev/cec*")]
    return next(fd for fd in nodes if end in ask(fd, CAPS))

def address_and_name(fd):
    addresses = ask(fd, GET_ADDRESSES)
    return addresses[0], addresses[16:31].rstrip(b"\\0").decode()

def become_television():
    ask(television, SET_MODE, struct.pack("I", 0x11))  # initiator and follower
    ask(television, SET_ADDRESSES, struct.pack("4xHBBII15s", 0, 5, 1, 0xFFFFFFFF, 0, b"TV"))

def send(*message):
    ask(television, TRANSMIT, struct.pack("16xI12x16s", len(message), bytes(message)))

def opcodes_heard():
    heard = []
    try:
        while True:
            heard.append(ask(television, RECEIVE, struct.pack("20xI", 200))[33])
    except TimeoutError:
        return heard

television, player = adapter(b"vid-cap"), adapter(b"vid-out")
"""
PLAYBACK = 4
USER_CONTROL_PRESSED, USER_CONTROL_RELEASED, REPORT_PHYSICAL_ADDRESS = 0x44, 0x45, 0x84
SWITCH_THE_INPUT = {0x04, 0x0D, 0x82}  # Image View On, Text View On, Active Source
KEYS = {"confirm": 0, "up": 1, "down": 2, "left": 3, "right": 4}


def test_the_service_claims_an_address_and_obeys_the_remote_and_switches_no_input(kiosk):
    guest = kiosk.guest
    # The game hears of the adapters from udev, so the television is set up before udev runs.
    guest.run("udevadm control --stop-exec-queue")
    guest.run(
        "modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 output_types=1"
    )
    guest.execute(TELEVISION)
    guest.execute("become_television()")
    log = kiosk.follow_log()
    guest.run("udevadm control --start-exec-queue; udevadm settle")

    def has_address():
        return guest.evaluate("address_and_name(player)") == [PLAYBACK, "Snake"]

    wait_for(has_address, "the address of a playback device", kiosk.log)
    assert guest.evaluate("address_and_name(television)") == [0, "TV"]
    wait_for(lambda: re.search("remote: .*vid-out", log.log()), "the remote's node", log.log)
    for action in "down", "up", "confirm", "left", "right":
        guest.execute(f"send({PLAYBACK}, {USER_CONTROL_PRESSED}, {KEYS[action]})")
        guest.execute(f"send({PLAYBACK}, {USER_CONTROL_RELEASED})")
        log.expect(f"^input: .*vid-out.*: {action}$")
    heard = set(guest.evaluate("opcodes_heard()"))
    assert REPORT_PHYSICAL_ADDRESS in heard
    assert not heard & SWITCH_THE_INPUT

    # One that is there before the game starts.
    guest.execute("ask(player, SET_ADDRESSES)")
    assert not has_address()
    kiosk.restart("")
    wait_for(has_address, "the address again", kiosk.log)

    # The margins of a display depend on this file, which the sandbox must not hide.
    assert "root=" in guest.run(f"cat /proc/{kiosk.pid()}/root/proc/cmdline")
