"""The service reaches the screen, whatever else the machine starts."""

import re

import pytest
from guest import Guest
from image import USER
from kiosk import CONSOLE, Kiosk
from picture import shows_game
from waiting import wait_for

DROP_IN = "/etc/systemd/system/kmsnake.service.d/z-owner.conf"  # after verbose.conf

# A busy host may need more than the 60 s. A game that waited for this unit would still come last.
SLOW_NETWORK = """
[Unit]
Wants=network.target
Before=network.target
[Service]
Type=oneshot
ExecStart=sleep 60
ExecStart=-timeout 240 sh -c 'until journalctl -b -u kmsnake | grep -q frame:; do sleep 2; done'
RemainAfterExit=yes
[Install]
WantedBy=multi-user.target
"""
# The card has no group until well after the game has started.
SLOW_UDEV = """
ACTION=="add", SUBSYSTEM=="drm", KERNEL=="card?", \
PROGRAM="/bin/sh -c 'until pgrep -x kmsnake; do sleep 1; done; sleep 8'"
"""
LOST_BOOT_PARTITION = "LABEL=lost /boot/firmware vfat nofail,x-systemd.device-timeout=20 0 0"

# In graphics mode, with no program to ask, the kernel drops every switch.
LOCK_CONSOLE = "import fcntl; tty = open('/dev/tty1'); fcntl.ioctl(tty, 0x4B3A, 1)"
UNLOCK_CONSOLE = "fcntl.ioctl(tty, 0x4B3A, 0)"

# The order of the first release, which the check must find fault with.
ORDER_THAT_HANGS = """
[Unit]
After=systemd-user-sessions.service plymouth-quit-wait.service display-manager.service
Conflicts=display-manager.service
[Service]
ExecStart=/usr/bin/kmsnake
"""
PLAN_A_BOOT = "/lib/systemd/systemd --test --system --unit=graphical.target --no-pager 2>/dev/null"


def advice(kiosk):
    return re.findall(r"\]: (kmsnake: .*)", kiosk.log())


def seconds(guest, unit, event):
    return int(guest.run(f"systemctl show --value -p {event}TimestampMonotonic {unit}")) / 1e6


@pytest.mark.long
def test_boots_with_no_advice_ahead_of_a_slow_network_and_without_its_boot_partition(kiosk):
    guest = kiosk.guest
    assert advice(kiosk) == []
    guest.write("/etc/systemd/system/slow.service", SLOW_NETWORK)
    guest.write("/etc/udev/rules.d/10-slow.rules", SLOW_UDEV)
    guest.run(f"systemctl enable slow; echo {LOST_BOOT_PARTITION} >> /etc/fstab")
    guest.reboot()
    kiosk.wait_for_game()

    log = kiosk.log()
    given_up = guest.run("journalctl -b -o short-monotonic | grep 'Dependency failed.*firmware'")
    lost = float(re.search(r"([\d.]+)\]", given_up)[1])
    started = seconds(guest, "kmsnake", "ExecMainStart")
    shown = float(re.search(r"([\d.]+)\].* first frame: ", log)[1])
    network = seconds(guest, "slow", "ExecMainExit")
    print(f"started at {started:.1f} s, shown at {shown:.1f} s, network at {network:.1f} s")
    assert lost < started < shown - 5, "it should have had to wait for udev"
    assert shown < network
    assert "screen: title" in log
    said = advice(kiosk)
    assert len(said) == 3, said
    assert "the boot partition is not mounted" in said[0]
    assert "the operator menu is locked: the configuration is faulty" in said[1]
    assert "mend the configuration" in said[2]


def test_asks_for_its_console_until_it_has_been_in_front_and_no_longer(kiosk):
    guest = kiosk.guest
    guest.run("systemctl stop kmsnake")
    wait_for(lambda: "login:" in guest.console_text(), "a prompt")
    guest.execute(LOCK_CONSOLE)
    guest.run("systemctl start kmsnake")
    kiosk.follow_log().expect("^kmsnake: waiting for console 10: console 1 does not give way")
    assert kiosk.front_console() == "tty1"
    guest.execute(UNLOCK_CONSOLE)
    kiosk.wait_for_game()
    assert len(advice(kiosk)) == 2

    guest.run("chvt 2; sleep 2")
    assert kiosk.front_console() == "tty2"


def test_a_fault_that_stands_is_still_told(kiosk):
    kiosk.guest.run("systemctl stop kmsnake")
    kiosk.guest.run("cd /sys/bus/pci/drivers/bochs-drm; echo 0000:* > unbind")
    kiosk.guest.run("systemctl start kmsnake")
    kiosk.follow_log().expect("^kmsnake: no graphics card")


def test_a_drop_in_may_name_another_console(kiosk):
    kiosk.guest.write(DROP_IN, "[Service]\nTTYPath=/dev/tty8\n")
    kiosk.guest.run("systemctl daemon-reload; systemctl restart kmsnake")
    wait_for(lambda: kiosk.front_console() == "tty8", "console 8", kiosk.log)
    kiosk.guest.wait_for_screen(shows_game, "the game")


def test_the_sandbox_lets_it_write_only_the_brightness_that_the_udev_rule_gives_it(kiosk):
    """QEMU has no backlight. The keyboard's lights have a file of the same name."""
    guest = kiosk.guest
    rule = guest.read("/usr/lib/udev/rules.d/90-kmsnake.rules").decode()
    inside = f"nsenter -m -t {kiosk.pid()} setpriv --reuid kmsnake --regid video --clear-groups"
    write = f"{inside} sh -c 'echo 1 | tee /sys/class/leds/*capslock/brightness'"
    assert "Permission denied" in guest.status(write)[1]
    guest.write("/etc/udev/rules.d/90-leds.rules", rule.replace('"backlight"', '"leds"'))
    guest.run("udevadm control --reload; udevadm trigger --settle -s leds")
    guest.run(write)


@pytest.mark.long
@pytest.mark.parametrize("fault", ["ExecStart=\nExecStart=/bin/false", "User=nobody-at-all"])
def test_a_start_that_always_fails_is_spaced_out_and_never_given_up(kiosk, fault):
    guest = kiosk.guest
    guest.write(DROP_IN, f"[Service]\n{fault}\n")
    rests = guest.spawn("exec journalctl -b -u kmsnake-prepare -o cat -n all -f")
    guest.run("systemctl daemon-reload; systemctl restart --no-block kmsnake", timeout=300)
    rests.expect("keeps failing", timeout=300)
    before = int(kiosk.show("NRestarts"))
    lines = int(guest.run("journalctl -b | wc -l"))
    rests.expect("keeps failing", timeout=300)
    assert before <= 11
    assert int(kiosk.show("NRestarts")) - before == 1
    told = guest.run("journalctl -b -u kmsnake-prepare -o short-monotonic | grep 'keeps failing'")
    first, second = map(float, re.findall(r"([\d.]+)\] guest", told)[:2])
    assert second - first >= 30
    print("lines for each try:", int(guest.run("journalctl -b | wc -l")) - lines)

    guest.run(f"rm {DROP_IN}; systemctl daemon-reload", timeout=300)
    kiosk.wait_for_game()


@pytest.fixture
def desktop(package):
    """With lightdm and plymouth running as Debian ships them, and the package installed."""
    arguments = "splash plymouth.ignore-serial-consoles"
    with Guest(binary=None, kernel_arguments=arguments, desktop=True) as guest:
        kiosk = Kiosk(guest, package)
        kiosk.install()
        yield kiosk


def shows_splash(picture):
    """It has more colours than a console."""
    return picture.getcolors(64) is None and not shows_game(picture)


@pytest.mark.long
def test_with_a_desktop_it_takes_the_screen_now_and_from_the_splash(desktop):
    guest = desktop.guest
    wait_for(lambda: desktop.front_console() == "tty7", "the desktop")
    guest.run("systemctl enable --now kmsnake")
    desktop.wait_for_game()

    # Whether systemd drops this job is left to chance, so the worse case is forced.
    guest.run("systemctl mask plymouth-quit")
    guest.reboot(wait=False)
    guest.wait_for_screen(shows_splash, "the splash")
    guest.wait_for_boot()
    desktop.wait_for_game()
    assert guest.run("systemctl list-jobs --no-legend") == ""
    assert guest.status("pgrep -x 'plymouthd|lightdm|Xorg'")[0] == 1
    assert (desktop.front_console(), advice(desktop)) == (CONSOLE, [])


def read_order(guest):
    """For each unit, those that it comes after."""
    lines = guest.run(f"{PLAN_A_BOOT} | grep -E '^\\s(-> Unit|\\sAfter:) '", user=USER)
    parts = re.split(r"-> Unit (\S+):", lines)[1:]
    return {
        unit: re.findall(r"After: (\S+)", text)
        for unit, text in zip(parts[::2], parts[1::2], strict=True)
    }


def plan_jobs(guest):
    """The units that one boot would start. Hash order settles conflicts, so it varies."""
    lines = guest.run(f"{PLAN_A_BOOT} | grep -F Action:", user=USER)
    return set(re.findall(r"Action: (\S+) -> start", lines))


def jobs_ahead(order, jobs):
    ahead, fresh = set(), {"kmsnake.service"}
    while fresh:
        fresh = {before for unit in fresh for before in order[unit]} & jobs - ahead
        ahead |= fresh
    return ahead


def hangs(order, jobs):
    """plymouth-quit-wait has no timeout, and ends only when something else ends the splash."""
    assert "kmsnake.service" in jobs
    assert "lightdm.service" not in jobs
    waits = "plymouth-quit-wait.service" in jobs_ahead(order, jobs)
    return waits and "plymouth-quit.service" not in jobs


@pytest.mark.long
def test_with_a_desktop_none_of_100_planned_boots_waits_on_a_job_that_cannot_end(desktop):
    guest = desktop.guest
    guest.run("systemctl stop lightdm; systemctl enable kmsnake")
    order = read_order(guest)
    plans = [plan_jobs(guest) for _ in range(100)]
    dropped = sum("plymouth-quit.service" not in jobs for jobs in plans)
    ahead = jobs_ahead(order, plans[0])
    print(f"{dropped} plans drop plymouth-quit; {len(ahead)} jobs come first:", *sorted(ahead))
    assert not any(hangs(order, jobs) for jobs in plans)

    guest.write("/etc/systemd/system/kmsnake.service", ORDER_THAT_HANGS)
    order = read_order(guest)
    print("with the old order,", len(jobs_ahead(order, plan_jobs(guest))), "jobs come first")
    assert any(hangs(order, plan_jobs(guest)) for _ in range(100))
