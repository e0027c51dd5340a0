"""Sound on a real kernel, recorded from the far end of ALSA's loopback card."""

import time

import pytest
from guest import BINARY, Guest
from loopback import Loopback
from player import Player, start_playing, wait_for_keyboard
from waiting import wait_for

# The pitch that each cue holds longest.
SELECT = 784
EAT = 1047
TEST_TONE = 440

DRIVER = "/sys/bus/platform/drivers/snd_aloop"


def start(guest):
    game = guest.start_game("--set attract_after=0 --set wrap=on")
    wait_for_keyboard(game)
    return game


def expect_menu_sounds(guest, loopback):
    def move_and_listen():
        guest.press("down", "up")
        time.sleep(0.2)
        return loopback.hears(SELECT)

    wait_for(move_and_listen, "the menu to be heard")


def test_eating_is_heard(guest):
    guest.run("modprobe snd-aloop")
    loopback = Loopback(guest)
    game = start(guest)
    expect_menu_sounds(guest, loopback)
    assert not loopback.hears(EAT)
    player = Player(guest, game)
    player.eat(player.start())
    loopback.expect(EAT)


def test_it_plays_with_no_card_and_its_menu_is_heard_on_one_that_comes_and_comes_back(guest):
    game = start(guest)
    guest.press(*["down", "up"] * 20)
    start_playing(guest, game)
    guest.press("p")
    game.expect("screen: paused")
    assert "kmsnake: " not in game.log()
    assert "ALSA" not in game.log()

    guest.run("modprobe snd-aloop")
    for _ in range(2):
        expect_menu_sounds(guest, Loopback(guest))
        # This returns only once every program has closed the card.
        guest.run(f"echo snd_aloop.0 > {DRIVER}/unbind")
        guest.press("down", "up")
        guest.run(f"echo snd_aloop.0 > {DRIVER}/bind")
    expect_menu_sounds(guest, Loopback(guest))
    assert game.log().count("no sound") <= 1
    assert "ALSA" not in game.log()
    assert game.stop() == 0


def test_doctor_lists_the_cards_and_names_what_is_wrong(guest):
    def doctor(arguments="", user="player"):
        return guest.status(f"kmsnake doctor {arguments}", user)[1]

    assert "no sound card" in doctor()
    guest.run("modprobe snd-aloop; udevadm settle; useradd -m deaf")
    assert "sysdefault:CARD=Loopback" in doctor()
    assert "it opens" in doctor("--set audio=sysdefault:CARD=Loopback")
    assert "audio = hw:7 does not open" in doctor("--set audio=hw:7")
    assert "usermod -aG audio" in doctor(user="deaf")


def uptime(guest):
    return float(guest.run("cat /proc/uptime").split()[0])


@pytest.mark.long
def test_stream_rests_after_30_s_of_silence_and_wakes_with_the_next_cue(guest):
    guest.run("modprobe snd-aloop")
    loopback = Loopback(guest)
    game = start(guest)
    assert not loopback.is_open()
    pressed = uptime(guest)
    guest.press("down")
    wait_for(loopback.is_open, "the stream to start")
    last_open = [uptime(guest)]

    def has_rested():
        now = uptime(guest)
        if loopback.is_open():
            last_open.append(now)
        return last_open[-1] != now

    wait_for(has_rested, "the stream to rest")
    # A busy host delays these readings, and no delay can break either bound.
    assert uptime(guest) - pressed >= 30
    assert last_open[-1] - last_open[0] < 32

    def wakings():
        counts = guest.run(f"grep -h ^voluntary_ctxt /proc/{game.pid}/task/*/status")
        return sum(int(line.split()[1]) for line in counts.splitlines())

    time.sleep(1)
    before = wakings()
    time.sleep(5)
    assert wakings() - before <= 1
    guest.press("up")
    wait_for(loopback.is_open, "the stream to start again")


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


# A control of the name and type that an HDMI codec has. A loopback card has none of its own.
ADD_ELD = """
import ctypes
alsa = ctypes.CDLL("libasound.so.2")
card, info = ctypes.c_void_p(), ctypes.c_void_p()
alsa.snd_ctl_open(ctypes.byref(card), b"hw:vc4hdmi", 0)
alsa.snd_ctl_elem_info_malloc(ctypes.byref(info))
alsa.snd_ctl_elem_info_set_interface(info, 3)  # SND_CTL_ELEM_IFACE_PCM
alsa.snd_ctl_elem_info_set_name(info, b"ELD")
assert alsa.snd_ctl_add_bytes_elem_set(card, info, 1, 128) == 0
alsa.snd_ctl_close(card)
"""


def test_the_jack_plays_while_the_eld_of_the_hdmi_port_lists_no_audio():
    with Guest(binary=BINARY.with_name("sound_probe")) as guest:
        guest.run("modprobe snd-aloop enable=1,1 id=vc4hdmi,bcm2835; mkfifo /run/connectors")
        hdmi, jack = Loopback(guest, "vc4hdmi"), Loopback(guest, "bcm2835")
        guest.execute(ADD_ELD)
        guest.spawn("exec kmsnake <>/run/connectors")

        def plug_in(formats):
            guest.run(f"amixer -c vc4hdmi cset iface=PCM,name=ELD 16,0,8,0,96,{formats << 4},0")
            guest.run("echo HDMI-A-1 > /run/connectors")

        plug_in(formats=0)
        jack.expect(TEST_TONE)
        assert not hdmi.hears(TEST_TONE)

        guest.run("echo DSI-1 > /run/connectors")
        plug_in(formats=1)
        hdmi.expect(TEST_TONE)
        assert not jack.is_open()
