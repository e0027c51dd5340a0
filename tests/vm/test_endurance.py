"""Over an hour on the guest's clock. QEMU's -icount skips the time in which the guest sleeps."""

import json
import time
from pathlib import Path

import pytest
from devices import DESCRIPTIONS
from guest import Guest
from kiosk import Kiosk

HERE = Path(__file__).parent
RACING_CLOCK = ["-icount", "shift=0,sleep=off"]
TURN_SECONDS = 150
REPORT = "/run/report"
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
    raise AssertionError("the guest's hour did not end")


@pytest.mark.long
def test_an_hour_of_attract_mode_and_play_grows_nothing_and_saves_once_at_most(package, tmp_path):
    with Guest(binary=None) as guest:
        kiosk = Kiosk(guest, package)
        kiosk.install()
        kiosk.log_verbosely()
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
    start, rested, end = figures["start"], figures["rested"], figures["played"][-1]

    assert rested["seconds"] - start["seconds"] >= 3600
    assert rested["demos"] > start["demos"] + 5
    assert figures["saves"] <= 1
    assert rested["other_lines"] == start["other_lines"], "without --verbose it would still log"
    assert end["games"] > rested["games"] + 5
    for name in ("pid", "descriptors", "mappings", "heap_kib"):
        assert start[name] == rested[name] == end[name], name
    assert rested["data_kib"] == start["data_kib"]
    # A thread's own arena may reach a new peak, a page at a time.
    assert end["data_kib"] <= start["data_kib"] + 16
    # Static buffers become resident a page at a time, as the glyph cache and the top ten fill.
    assert end["anonymous_kib"] <= start["anonymous_kib"] + 128
