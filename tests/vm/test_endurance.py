"""Over an hour on the guest's clock. QEMU's -icount skips the time in which the guest sleeps."""

import json
from pathlib import Path

import pytest
from devices import DESCRIPTIONS
from kiosk import Kiosk

HERE = Path(__file__).parent
MAIN = f"""
pad = {DESCRIPTIONS["snes-usb-clone"]!r}
fd, _ = uinput_create(pad)

def press(control):
    name, value = pad["controls"][control][0]
    rest = pad["abs"].get(name, dict(rest=0))["rest"]
    os.write(fd, uinput_bytes([[(name, value)], [(name, rest)]]))

endure(press)
"""


@pytest.mark.long
def test_an_hour_of_attract_mode_and_play_grows_nothing_and_saves_once_at_most(package, guest):
    kiosk = Kiosk(guest, package)
    kiosk.install()
    kiosk.log_verbosely()
    program = [(HERE / name).read_text() for name in ("uinput.py", "endurance.py")]
    guest.write("/root/endure.py", "\n".join([*program, MAIN]))
    guest.qemu_arguments = ["-icount", "shift=0,sleep=off"]
    guest.reboot()

    run = guest.spawn("modprobe snd-aloop; exec python3 /root/endure.py")
    assert run.wait(timeout=3600) == 0, run.log()
    print(run.log())
    figures = json.loads(run.log())
    start, rested, end = figures["start"], figures["rested"], figures["end"]

    assert rested["seconds"] - start["seconds"] >= 3600
    assert rested["demos"] > start["demos"] + 5
    assert figures["saves"] <= 1
    assert rested["other_lines"] == start["other_lines"], "without --verbose it would still log"
    assert end["games"] > rested["games"] + 5
    for name in ("pid", "descriptors", "mappings"):
        assert start[name] == rested[name] == end[name], name
    # Static buffers become resident a page at a time, as a larger scene first reaches into them.
    assert end["anonymous_kib"] <= start["anonymous_kib"] + 32
