"""Save to a USB stick and Restore from one, with the package's service and QEMU's usb-storage."""

import time
from functools import partial

import pytest
from devices import Device
from prediction import box_of, downs_to, follow, predicted
from usb_stick import UsbStick
from waiting import wait_for

PIN = "operator_pin = 1111\nattract_after = 0\n"
PRICED = PIN + "name = 뱀 Cafe\ncoins_per_game = 1\nbind.coin = KEY_5\n"
SAVE, RESTORE = "Save to a USB stick", "Restore from a USB stick"
NEXT_PAGE = 140  # pixels from the page's number to its arrow


class Operator:
    """Works the menu with one device alone. A twin in the scenario runner says where things are."""

    def __init__(self, kiosk, settings, device, twin_lines=()):
        self.guest = kiosk.guest
        self.log = kiosk.restart(settings)
        self.device = Device(self.guest, device, self.log)
        self.is_touch = device == "pi-touch-7inch"
        self.lines = [*twin_lines, "stick fine", "configuration", *settings.splitlines(), ""]
        self.lines += ["set kiosk on", "touchscreen" if self.is_touch else "", "key KEY_F2"]

    def enter(self):
        if self.is_touch:
            self.device.touch((0.01, 0.01))
            self.log.expect("^screen: pin")
            self.device.lift()
            self.choose(*"1111", "OK")
        else:
            self.device.hold("down")
            self.device.hold("confirm")
            self.log.expect("^screen: pin")
            self.device.release("down")
            self.device.release("confirm")
            self.device.press(*["confirm"] * 4, "up", "left", "confirm")
            self.lines += ["repeat 4 choose 1", "choose OK"]
        self.log.expect("^screen: operator")
        return self

    def see(self, text):
        box = box_of(text, *self.lines)
        wanted = predicted(self.guest, *self.lines).crop(box)
        self.guest.wait_for_screen(lambda screen: screen.crop(box) == wanted, repr(text))
        return box

    def tap(self, x, y):
        self.device.tap((x / 800, y / 480))
        self.lines += [f"touch {x} {y}", "lift"]

    def choose(self, *texts):
        for text in texts:
            if not self.is_touch:
                self.device.press(*downs_to(self.guest, text, *self.lines), "confirm")
                self.lines.append(f"choose {text}")
                continue
            while text not in follow(*self.lines, "texts"):
                left, top, right, bottom = self.see(r"\d / \d")
                self.tap(right + NEXT_PAGE, (top + bottom) // 2)
            left, top, right, bottom = self.see(text)
            self.tap((left + right) // 2, (top + bottom) // 2)

    def run(self, entry, outcome, twin="fine"):
        self.lines.append(f"stick {twin}")
        self.choose(entry)
        self.log.expect(f"^stick: \\w+: {outcome}")
        assert "kmsnake-stick" not in self.guest.run("cat /proc/mounts")


def plug(guest, stick, **how):
    count = partial(guest.run, "ls /sys/block | grep -c ^sd || true")
    before = int(count())
    stick.plug_into(guest.machine, **how)
    wait_for(lambda: int(count()) > before, "the stick")
    guest.run("udevadm settle")


def pull(guest, stick):
    before = guest.run("ls /sys/block")
    stick.pull_out()
    wait_for(lambda: guest.run("ls /sys/block") != before, "the stick to go")


def insert_coins(kiosk, operator, count):
    for _ in range(count):
        kiosk.guest.press("5")
        operator.log.expect(": coin$")
        time.sleep(0.1)


@pytest.mark.parametrize(
    ("device", "file_system", "has_table"),
    [
        ("pi-touch-7inch", "vfat", True),
        ("snes-usb-clone", "exfat", False),
        pytest.param("pi-touch-7inch", "exfat", True, marks=pytest.mark.long),
        pytest.param("snes-usb-clone", "vfat", False, marks=pytest.mark.long),
    ],
)
def test_one_machine_saves_and_a_new_one_restores(kiosk, tmp_path, device, file_system, has_table):
    guest = kiosk.guest
    stick = UsbStick(tmp_path / "stick", file_system, has_table)
    plug(guest, stick)
    operator = Operator(kiosk, PRICED, device)
    insert_coins(kiosk, operator, 3)
    assert "/dev/sd" not in guest.run("cat /proc/mounts"), "it was mounted unasked"
    operator.enter().run(SAVE, "done: Cafe-")
    operator.see("You may pull the stick out")
    saving = [*operator.lines, "new-card"]
    operator.device.unplug()

    guest.run("systemctl stop kmsnake; rm /var/lib/kmsnake/*")
    operator = Operator(kiosk, PIN, device, [*saving, "use keyboard"]).enter()
    pid = kiosk.pid()
    operator.run(RESTORE, "done")
    operator.choose("Restore")
    operator.run("Yes, do it", "done: snake-.*-replaced-1")
    operator.choose("Keep")
    operator.lines.append("wait 3000")
    operator.see("You may pull the stick out")
    assert kiosk.pid() == pid
    insert_coins(kiosk, operator, 1)
    wait_for(lambda: kiosk.records()["credits"] == 4, "the credits, and one more", operator.log.log)
    assert 'name = "뱀 Cafe"' in guest.run("kmsnake config --system")


def test_each_stick_that_cannot_be_used_is_told_of_and_loses_nothing(kiosk, tmp_path):
    guest = kiosk.guest
    good, other = UsbStick(tmp_path / "good"), UsbStick(tmp_path / "other", "ext4")
    operator = Operator(kiosk, PRICED, "pi-touch-7inch").enter()

    def refused(outcome, twin, entry="Try again"):
        operator.run(entry, outcome, twin)
        operator.see("Try again")

    refused("no stick", "none", SAVE)
    plug(guest, other)
    refused("the file system is not FAT or exFAT: ext4", "ntfs")
    plug(guest, good, read_only=True)
    refused("more than one", "several")

    # A disk of the system's own is no stick.
    guest.run("mount /dev/sda1 /mnt")
    refused("the stick is read-only", "read-only")
    pull(guest, good)
    refused("no stick", "none")

    plug(guest, good)
    operator.run("Try again", "done")
    pull(guest, good)
    [backup] = good.backups()
    earlier = good.read(f"{backup}/state")
    assert b"1111" not in earlier + good.read(f"{backup}/report.txt")
    assert operator.device.name in good.read(f"{backup}/report.txt").decode()
    insert_coins(kiosk, operator, 1)

    good.fill()
    plug(guest, good)
    operator.choose("Back")
    refused("the stick is full", "full", SAVE)
    pull(guest, good)
    assert good.read(f"{backup}/state") == earlier
    good.write("filler", b"")

    plug(guest, good)
    good.slow_down()
    operator.choose("Back")
    operator.lines.append("stick slow")
    operator.choose(SAVE)
    operator.see("Working. Leave the stick in.")
    mounted = wait_for(lambda: guest.status("grep kmsnake-stick /proc/mounts")[1], "the mount")
    assert "nosuid,nodev,noexec" in mounted
    wait_for(lambda: good.count_writes() >= 6, "the save to be under way")
    pull(guest, good)
    operator.log.expect("^stick: save: the stick was pulled out")
    operator.lines.append("stick failing")
    assert good.read(f"{backup}/state") == earlier

    operator.choose("Back")
    for content, twin, words in [
        (earlier.replace(b"credits = 0", b"credits = 9"), "damaged", "This backup is damaged.*"),
        (b"format = 3\n", "newer", "This backup is from a newer.*"),
    ]:
        good.write(f"{backup}/state", content)
        plug(guest, good)
        operator.run(RESTORE, "done", twin)
        operator.see(words)
        pull(guest, good)
        operator.choose("Back")
    assert kiosk.records()["credits"] == 1
