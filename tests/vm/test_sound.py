"""Sound on a real kernel, recorded from the far end of ALSA's loopback card."""

from guest import BINARY, Guest
from loopback import Loopback
from waiting import wait_for

TEST_TONE = 440


def test_sound_follows_the_hdmi_port_in_use():
    with Guest(binary=BINARY.with_name("sound_probe")) as guest:
        guest.run("modprobe snd-aloop enable=1,1 id=vc4hdmi0,vc4hdmi1; mkfifo /run/connectors")
        first, second = Loopback(guest, "vc4hdmi0"), Loopback(guest, "vc4hdmi1")
        guest.spawn("exec kmsnake <>/run/connectors")

        guest.run("echo HDMI-A-2 > /run/connectors")
        second.expect(TEST_TONE)
        assert not first.hears(TEST_TONE)

        guest.run("echo HDMI-A-1 > /run/connectors")
        first.expect(TEST_TONE)
        assert not second.is_open()

        guest.run("echo DSI-1 > /run/connectors")
        wait_for(lambda: not first.is_open(), "the port to be let go")
        assert not second.is_open()
