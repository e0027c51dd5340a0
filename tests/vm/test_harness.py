"""The guest itself: if these fail, the other tests' failures mean nothing."""

import subprocess

import pytest
from guest import LOCK, Guest
from machine import GuestError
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
