"""The service's PIN and its state, through a restore, a loss and a crash."""

import re
import zlib
from pathlib import Path

import pytest
from image import USER
from waiting import wait_for

MANUAL = (Path(__file__).parents[2] / "docs/backups.md").read_text()
STATE = "/var/lib/kmsnake/state"

LINES = """format = 2
wrap = on
volume = 3
operator_pin = 0420
score.classic = 2 5 KIM wrap self up ....*/>>v../.@<../...../
"""
SAMPLE = f"{LINES}end = {zlib.crc32(LINES.encode()):08x}\n"

# 0, 4, 2, 0 and OK.
SAMPLE_PIN = """
    up right ret  up up left ret  up right ret  up ret  right ret
""".split()


def follow(guest, command):
    blocks = re.findall(r"^```sh\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)
    [block] = [block for block in blocks if f"kmsnake {command} " in block]
    guest.run(f"cd\n{block}", user=USER)


def log_of_this_run(kiosk):
    run = kiosk.show("InvocationID")
    log = kiosk.guest.spawn(f"exec journalctl _SYSTEMD_INVOCATION_ID={run} -o cat -n all -f")
    log.expect("^screen: title")
    wait_for(lambda: ": keyboard: " in log.log(), "the keyboard to be read", log.log)
    return log


def opens_menu(kiosk, log):
    """Pause's line comes after whatever the service key did. At the keypad it is not logged."""
    kiosk.guest.press("f2", "p")
    log.expect(": pause$|^screen: operator")
    return "screen: operator" in log.log()


def test_a_backup_restored_as_the_manual_says_gives_back_scores_and_settings(kiosk):
    guest = kiosk.guest
    guest.write(f"/etc/sudoers.d/{USER}", f"{USER} ALL=(ALL) NOPASSWD: ALL\n", 0o440)
    guest.run("systemctl stop kmsnake; rm -r /var/lib/kmsnake")
    assert "No problem found" in guest.status("kmsnake doctor --system")[1]

    # Put in place by root, it is of no use to the service, and the doctor's cure mends that.
    guest.run("systemctl start kmsnake; systemctl stop kmsnake")
    guest.run(f"rm {STATE}")
    guest.write(STATE, SAMPLE, 0o600)
    status, report = guest.status("kmsnake doctor --system")
    assert status == 1
    assert f"cannot read {STATE}: Permission denied" in report
    assert "menu is locked" in report
    cure = f"sudo chown kmsnake: {STATE};"
    assert cure in report
    assert cure in kiosk.restart("").log()
    guest.run(cure)
    kiosk.restart("")
    settings = guest.run("kmsnake config --system")
    scores = kiosk.records()["scores"]
    assert "wrap = on" in settings
    assert "volume = 3" in settings
    assert scores["classic"][0]["initials"] == "KIM"
    follow(guest, "backup")

    # The card is damaged: the menu stays locked, even when all that a boot forgets is forgotten.
    guest.run(f"systemctl stop kmsnake; echo x > {STATE}; echo x > {STATE}.previous")
    for _ in range(2):
        guest.run("rm -r /run/kmsnake")
        log = kiosk.restart("")
        assert not opens_menu(kiosk, log)
        assert "set operator_pin in /etc/kmsnake.conf" in log.log()
        guest.run("systemctl stop kmsnake")
    assert kiosk.best() == 0

    guest.write("/etc/kmsnake.conf", "operator_pin = 0420\n")
    guest.run("systemctl start kmsnake")
    follow(guest, "restore")
    log = log_of_this_run(kiosk)
    guest.press("f2")
    log.expect("^screen: pin")
    guest.press(*SAMPLE_PIN)
    log.expect("^screen: operator")
    assert "screen: pin\nscreen: operator" in log.log()
    guest.write("/etc/kmsnake.conf", "")
    wait_for(lambda: guest.run("kmsnake config --system") == settings, "the PIN to be saved")
    assert kiosk.records()["scores"] == scores
    assert "No problem found" in guest.status("kmsnake doctor --system")[1]

    guest.run("chmod 600 /etc/kmsnake.conf /dev/input/event*")
    report = guest.status("kmsnake doctor --system 2>&1")[1]
    assert "/etc/kmsnake.conf: cannot read it: Permission denied; let the service" in report
    assert "the service may not open the controls" in report
    assert f"kmsnake (process {kiosk.pid()}) has /dev/dri/" in report


def test_a_crash_gives_no_more_time_to_choose_the_first_pin_even_on_a_read_only_disk(kiosk):
    guest = kiosk.guest
    guest.run("systemctl stop kmsnake; rm -r /run/kmsnake; sync; echo u > /proc/sysrq-trigger")
    wait_for(lambda: guest.status("touch /var/tmp/x")[0] != 0, "a read-only root")
    guest.run("systemctl start kmsnake")
    assert opens_menu(kiosk, log_of_this_run(kiosk))

    # Rather than wait for two minutes, it moves the first start back by as much.
    note = "/run/kmsnake/first-start"
    guest.run(f"ln -sfn -- $(($(readlink {note}) - 120000)) {note}")
    crashed = kiosk.pid()
    guest.run(f"kill -KILL {crashed}")
    wait_for(lambda: kiosk.pid() not in (0, crashed), "a new start", kiosk.log)
    assert not opens_menu(kiosk, log_of_this_run(kiosk))
    guest.run("systemctl stop kmsnake; systemctl start kmsnake")
    assert not opens_menu(kiosk, log_of_this_run(kiosk))
    assert guest.run("findmnt -no FSTYPE -T /run/kmsnake") == "tmpfs\n"


BOOT_PARTITION = r"""
    truncate -s 40M /root/fat; busybox mkdosfs /root/fat
    mkdir -p /boot/firmware; mount -o loop /root/fat /boot/firmware
    printf '\357\273\277operator_pin = 0420\r\nvolume = 11\r\n' > /boot/firmware/KMSNAKE.CONF.TXT
    umount /boot/firmware
    printf '[Service]\nType=oneshot\nExecStart=sleep 5\n' > /etc/systemd/system/slow.service
    echo /root/fat /boot/firmware vfat loop,ro,nofail,x-systemd.requires=slow.service >> /etc/fstab
    systemctl daemon-reload
"""


@pytest.mark.long
def test_the_service_waits_for_a_late_boot_partition_reads_it_and_reports_its_absence(kiosk):
    guest = kiosk.guest
    guest.run(BOOT_PARTITION)
    log = kiosk.restart("")
    assert "kmsnake.conf: not read, as the boot partition is not mounted" in log.log()
    assert not opens_menu(kiosk, log), "the PIN may be in the file that was missed"

    guest.write("/etc/kmsnake.conf", "operator_pin = 1111\n")
    guest.run("systemctl stop kmsnake; systemctl start boot-firmware.mount kmsnake")
    log = log_of_this_run(kiosk)
    assert "not mounted" not in log.log()
    assert '/boot/firmware/kmsnake.conf.txt:2: volume cannot be "11"' in log.log()
    guest.press("f2")
    log.expect("^screen: pin")
    guest.press(*SAMPLE_PIN)
    log.expect("^screen: operator")
