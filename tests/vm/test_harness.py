"""The guest itself: if these fail, the other tests' failures mean nothing."""

import signal
import subprocess
import time

import pytest
from guest import LOCK, Guest
from machine import GuestError
from player import Player
from waiting import wait_for


def test_keys_reach_a_console_and_its_text_reaches_the_screen():
    with Guest(binary=None) as guest:
        shell = guest.spawn_on_console("echo ready >&2; read line; echo $line $(id -un) >&2")
        shell.expect("ready")
        before = guest.screen()
        guest.type("hello\n")
        shell.expect("^hello player$")
        assert shell.wait() == 0
        assert "hello" in guest.console_text()
        assert before.size == (800, 480)
        wait_for(lambda: guest.screen().tobytes() != before.tobytes(), "the text to be drawn")


def test_each_guest_starts_clean_and_alone():
    data = bytes(range(256)) * 4096
    for _ in range(2):
        with Guest(binary=None) as guest:
            assert guest.status("test -e /root/mark")[0] == 1
            guest.write("/root/mark", data)
            assert guest.read("/root/mark") == data
            assert subprocess.run(["flock", "--nonblock", LOCK, "true"]).returncode == 1
            with pytest.raises(GuestError, match="one guest at a time"), Guest(binary=None):
                pass


def test_the_player_excuses_a_pause_only_if_the_whole_guest_stood_still(guest):
    game = guest.start_game("--set wrap=on")
    player = Player(guest, game)
    player.start()
    guest.machine.process.send_signal(signal.SIGSTOP)
    time.sleep(1.2)
    guest.machine.process.send_signal(signal.SIGCONT)
    game.expect("^screen: paused$")
    wait_for(player.go_on, "play", game.log)

    def hang_the_game_alone():
        guest.run(f"kill -STOP {game.pid}; sleep 1.2; kill -CONT {game.pid}")
        player.go_on()

    # More than one try, since the host may happen to stall the guest as well.
    with pytest.raises(AssertionError, match="it paused, though the guest ran on"):
        wait_for(hang_the_game_alone, "a pause to be refused", timeout=30)
