"""Over an hour on the guest's clock. QEMU's -icount skips the time in which the guest sleeps."""

import json
import time
from pathlib import Path

import pytest
from devices import DESCRIPTIONS
from guest import Guest, let_others_run
from kiosk import Kiosk

HERE = Path(__file__).parent
RACING_CLOCK = ["-icount", "shift=0,sleep=off"]
TURN_SECONDS = 150
REPORT = "/run/report"
# glibc keeps up to seven freed blocks of each size for each thread. That hoard would add a page to
# the sound thread's arena now and then, over the first dozens of times that ALSA opens a card.
NO_HOARD = "[Service]\nEnvironment=GLIBC_TUNABLES=glibc.malloc.tcache_count=0\n"
MAIN = f"""
pad = {DESCRIPTIONS["snes-usb-clone"]!r}
fd, _ = uinput_create(pad)

def press(control):
    name, value = pad["controls"][control][0]
    rest = pad["abs"].get(name, dict(rest=0))["rest"]
    os.write(fd, uinput_bytes([[(name, value)], [(name, rest)]]))

endure(press)
"""


def run_in_turns(saved, folder):
    """Puts the guest away every few minutes, so that other runs get their turn."""
    for turn in range(30):
        with Guest(binary=None, saved=saved, qemu_arguments=RACING_CLOCK) as guest:
            end = time.monotonic() + TURN_SECONDS
            while time.monotonic() < end:
                if (report := guest.read(REPORT).decode()).endswith("ended\n"):
                    return report.removesuffix("ended\n")
                time.sleep(2)
            print("guest's uptime:", guest.read("/proc/uptime").split()[0].decode(), flush=True)
            saved = folder / str(turn)
            guest.save(saved)
        let_others_run()
    raise AssertionError("the guest's hour did not end")


@pytest.mark.long
def test_attract_mode_and_play_grow_nothing_and_an_idle_hour_saves_once_at_most(package, tmp_path):
    with Guest(binary=None) as guest:
        kiosk = Kiosk(guest, package)
        kiosk.install()
        kiosk.log_verbosely()
        guest.write("/etc/systemd/system/kmsnake.service.d/malloc.conf", NO_HOARD)
        program = [(HERE / name).read_text() for name in ("uinput.py", "endurance.py")]
        guest.write("/root/endure.py", "\n".join([*program, MAIN]))
        guest.qemu_arguments = RACING_CLOCK
        guest.reboot()
        guest.run("modprobe snd-aloop")
        guest.write(REPORT, "")
        guest.spawn(f"exec >>{REPORT} 2>&1; python3 /root/endure.py; echo ended")
        guest.save(tmp_path / "begun")

    report = run_in_turns(tmp_path / "begun", tmp_path)
    print(report)
    figures = json.loads(report)
    start, rested = figures["start"], figures["rested"]
    *_, before, end = figures["played"]

    assert rested["seconds"] - start["seconds"] >= 3600
    assert rested["demos"] > start["demos"] + 5
    assert figures["saves"] <= 1
    assert rested["other_lines"] == start["other_lines"], "without --verbose it would still log"
    assert end["games"] > rested["games"] + 5
    assert end["other_lines"] > before["other_lines"] + 1000, "the last round's presses were read"
    for name in ("pid", "descriptors", "mappings", "heap_kib", "data_kib"):
        assert start["holdings"][name] == rested["holdings"][name] == end["holdings"][name], name
    assert end["holdings"] == before["holdings"]
