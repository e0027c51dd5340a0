"""The installed service, on a machine that has booted into it."""

import re
import signal
import time

import pytest
from devices import Device
from guest import COUNTING_CLOCK, NEVER_IDLE, Guest
from image import USER
from kiosk import CONSOLE, Kiosk
from picture import shows_game
from waiting import wait_for

# Each of these does something on a console: switch, interrupt, reboot, kill, or power off.
ESCAPES = """
    ctrl-alt-f1 alt-f2 alt-left alt-right ctrl-c ctrl-z ctrl-d ctrl-backslash ctrl-s
    ctrl-alt-backspace ctrl-alt-delete alt-sysrq-r alt-f1 alt-sysrq-k alt-sysrq-e alt-sysrq-b
    power sleep esc esc q
""".split()

FOLLOW_FRAMES = """
    exec 1<>/run/frames
    journalctl -b -u kmsnake -o short-monotonic -n all -f | grep --line-buffered ' first frame: '
"""
NEXT_FRAME = "head -n 1 /run/frames"


def log_in_and_run_a_command(guest):
    guest.wait_for_screen(lambda picture: not shows_game(picture), "the console")
    for prompt, answer in [("login:", USER), ("Password:", USER), ("~$", "echo works > proof")]:
        wait_for(lambda p=prompt: p in guest.console_text(), prompt, guest.console_text)
        guest.type(f"{answer}\n")
    wait_for(lambda: guest.status(f"grep works ~{USER}/proof")[0] == 0, "the command to run")


def test_boots_to_the_title_with_no_login_and_a_pad_plugged_in_afterwards_plays(kiosk):
    kiosk.wait_for_game()
    log = kiosk.follow_log()
    log.expect("^screen: title")
    assert "first frame: Virtual-1 800x480" in kiosk.log()
    assert kiosk.show("NRestarts") == "0"
    assert kiosk.guest.run("loginctl list-sessions --no-legend") == ""
    assert kiosk.guest.run(f"ps -o user=,tty= {kiosk.pid()}").split() == ["kmsnake", CONSOLE]
    assert kiosk.guest.status("systemctl is-active display-manager")[1] == "inactive\n"

    pad = Device(kiosk.guest, "snes-usb-clone", log)
    pad.press("start")
    log.expect("^screen: countdown")
    pad.press("up")
    log.expect(f"^input: {re.escape(pad.name)}: up")
    log.expect("^game over: .* cause=wall")


def test_is_back_within_3_s_of_each_sigkill_and_never_gives_up(package):
    with Guest(binary=None, qemu_arguments=COUNTING_CLOCK) as guest:
        kiosk = Kiosk(guest, package)
        kiosk.install()
        kiosk.log_verbosely()
        guest.run("mkfifo /run/frames; systemctl daemon-reload; systemctl start kmsnake")
        guest.spawn(FOLLOW_FRAMES)
        guest.run(NEXT_FRAME)
        guest.spawn(NEVER_IDLE)

        delays = []
        for _ in range(7):  # systemd's default limit is five starts
            said = guest.run(f"cat /proc/uptime; kill -KILL {kiosk.pid()}; {NEXT_FRAME}")
            killed, shown = map(float, re.findall(r"^\[? *([\d.]+)", said, re.MULTILINE))
            delays.append(shown - killed)
            assert 0 < delays[-1] < 3, kiosk.log()
        print("seconds from SIGKILL to a frame:", *(f"{delay:.2f}" for delay in delays))
        assert kiosk.show("NRestarts") == "7"
        assert kiosk.show("StartLimitIntervalUSec") == "0"
        kiosk.wait_for_game()


def test_the_watchdog_brings_back_a_stopped_game(kiosk):
    hung = kiosk.pid()
    fed = kiosk.show("WatchdogTimestampMonotonic")
    wait_for(lambda: kiosk.show("WatchdogTimestampMonotonic") != fed, "the watchdog to be fed")
    log = kiosk.follow_log()
    log.expect("^first frame: ")
    kiosk.guest.run(f"kill -{signal.SIGSTOP.value} {hung}")
    log.expect("Watchdog timeout")
    log.expect("^first frame: ")
    assert kiosk.pid() not in (0, hung)
    kiosk.wait_for_game()


def test_stopping_gives_a_working_login_prompt(kiosk):
    kiosk.guest.run("systemctl stop kmsnake")
    assert kiosk.show("Result") == "success"
    log_in_and_run_a_command(kiosk.guest)


def test_stopping_does_not_return_to_the_empty_console_of_a_desktop(kiosk):
    kiosk.guest.run("systemctl stop kmsnake; chvt 7; systemctl start kmsnake")
    kiosk.wait_for_game()
    kiosk.guest.run("systemctl stop kmsnake")
    wait_for(lambda: "login:" in kiosk.guest.console_text(), "a prompt", kiosk.front_console)


def test_the_operators_exit_stays_stopped(kiosk):
    log = kiosk.restart("operator_pin = off\n")
    kiosk.guest.press("f2")
    log.expect("^screen: operator")
    kiosk.guest.press("up", "up", "ret")
    kiosk.guest.type("exit\n")
    wait_for(lambda: kiosk.show("SubState") == "dead", "the service to end", log.log)
    log_in_and_run_a_command(kiosk.guest)
    assert (kiosk.show("ActiveState"), kiosk.show("ExecMainStatus")) == ("inactive", "3")


def choose_in_menu(kiosk, ups):
    """Puts a coin in, then picks that entry from the menu's end, and agrees. QEMU then ends."""
    guest = kiosk.guest
    log = kiosk.restart("operator_pin = off\ncoins_per_game = 1\nbind.coin = KEY_5\n")
    guest.press("f2")
    log.expect("^screen: operator")
    guest.press("5", *["up"] * ups, "ret", "right", "ret")
    return guest.machine.wait_for_shutdown()


@pytest.mark.long
def test_restart_and_shut_down_from_the_menu_keep_the_credits_and_a_clean_disk(kiosk):
    guest = kiosk.guest
    for credits, (ups, reason) in enumerate([(3, "guest-reset"), (4, "guest-shutdown")], 1):
        assert choose_in_menu(kiosk, ups) == reason
        guest.cut_power()
        assert guest.disk_is_clean()
        guest.boot()
        kiosk.wait_for_game()
        assert kiosk.records()["credits"] == credits
    guest.cut_power()
    assert not guest.disk_is_clean(), "the check should be able to fail"


def test_nothing_that_a_player_presses_leaves_the_game(kiosk):
    guest = kiosk.guest
    guest.run("echo 1 > /proc/sys/kernel/sysrq")
    log = kiosk.restart("bind.coin = KEY_5\n")
    pid = kiosk.pid()
    guest.press(*ESCAPES, "1")
    log.expect("^screen: countdown")
    guest.press(*ESCAPES, "5")
    log.expect("^input: .*: coin")
    assert (kiosk.pid(), kiosk.front_console()) == (pid, CONSOLE)
    assert guest.run("systemctl is-system-running") == "running\n"
    assert guest.console_text().strip() == ""
    kiosk.wait_for_game()


def test_coins_are_counted_exactly_across_a_restart(kiosk):
    switch = Device(kiosk.guest, "gpio-coin-switch")
    for _ in range(2):
        log = kiosk.restart("coins_per_game = 4\nbind.coin = KEY_5\n")
        wait_for(lambda log=log: switch.name in log.log(), "the switch to be read", log.log)
        for _ in range(50):
            switch.hold("coin")
            time.sleep(0.02)
            switch.release("coin")
            time.sleep(0.05)
        wait_for(lambda log=log: log.log().count(": coin") >= 50, "50 pulses", log.log)
    kiosk.guest.run("systemctl stop kmsnake")
    records = kiosk.records()
    assert (records["bookkeeping"]["coins"], records["credits"]) == (100, 25)


def test_the_sandbox_scores_1_5_or_lower_and_lets_a_late_sound_card_in(kiosk):
    verdict = kiosk.guest.run("systemd-analyze security kmsnake --no-pager").splitlines()[-1]
    print(verdict)
    assert float(re.search(r"kmsnake.service: ([\d.]+)", verdict)[1]) <= 1.5

    kiosk.guest.run("modprobe snd-aloop; udevadm settle")

    def is_playing():
        kiosk.guest.press("down")
        return kiosk.guest.status("grep RUNNING /proc/asound/Loopback/pcm0p/sub*/status")[0] == 0

    wait_for(is_playing, "sound", kiosk.log)


def test_starts_on_a_disk_that_has_turned_read_only(kiosk):
    kiosk.guest.run("systemctl stop kmsnake; sync; echo u > /proc/sysrq-trigger")
    wait_for(lambda: kiosk.guest.status("touch /var/tmp/x")[0] != 0, "a read-only root")
    kiosk.guest.run("systemctl start kmsnake")
    kiosk.wait_for_game()


def test_starts_on_a_full_disk(kiosk):
    kiosk.guest.run("systemctl stop kmsnake")
    kiosk.guest.status("fallocate -l 4G /filler; cat /dev/zero > /rest")
    assert kiosk.guest.status("mkdir /var/tmp/x")[0] != 0
    kiosk.guest.run("systemctl start kmsnake")
    kiosk.wait_for_game()
