"""Saving on real file systems. A coin is the change that gets saved."""

import json
import random
import re
import subprocess
import time
from itertools import pairwise
from pathlib import Path

import pytest
from waiting import wait_for

FOLDER = "/var/scores"
STATE = f"{FOLDER}/state"
TRACE = "/dev/shm/trace"
OPTIONS = (
    f"--state {STATE} --set keys=cabinet --set coins_per_game=1 --set attract_after=0"
    " --set audio=off"
)
MAKE_FOLDER = f"install -d -o player {FOLDER}"
MOUNT_SMALL_DISK = f"""
    {MAKE_FOLDER}; modprobe loop; truncate -s 4M /run/disk; mkfs.ext4 -q -m 0 /run/disk
    mount -o loop /run/disk {FOLDER}; chown player {FOLDER}
"""
# A large file stops short of the last few blocks.
FILL = f"""
    cd {FOLDER}; cat /dev/zero > filler || sync
    for number in $(seq 99); do echo > filler-$number || break; done
"""


def start_traced(guest, tracing, options=""):
    """With seccomp, strace stops the game at the calls that it traces and at no others."""
    strace = f"strace -f --seccomp-bpf -qq -ttt -o {TRACE} {tracing}"
    game = guest.spawn_on_console(f"exec {strace} kmsnake --verbose {OPTIONS} {options}")
    game.expect("first frame: ")
    return game


def trace(guest):
    return guest.read(TRACE).decode()


def wait_for_keyboard(guest, game):
    """The first frame comes before the devices are open."""
    wait_for(lambda: guest.press("left") or ": left" in game.log(), "the keyboard", game.log)


def insert_coin(guest, game):
    guest.key("5", True)
    game.expect(": coin$")
    guest.key("5", False)
    time.sleep(0.1)  # any sooner, and the next would be contact bounce


def saved_coins(guest):
    """Fails on any complaint, such as that the previous copy had to be used."""
    scores = json.loads(guest.run(f"kmsnake scores --json --state {STATE}"))
    return scores["bookkeeping"]["coins"]


def wait_until_saved(guest, coins):
    look = f"grep -qx 'books.coins = {coins}' {STATE}"
    wait_for(lambda: guest.status(look)[0] == 0, f"{coins} coins to be saved")


def start_with_two_saves(guest, make_folder=MAKE_FOLDER):
    guest.run(make_folder + "; sync")
    game = guest.start_game(OPTIONS)
    wait_for_keyboard(guest, game)
    for coins in (1, 2):
        insert_coin(guest, game)
        wait_until_saved(guest, coins)
    assert game.stop() == 0


def coin_survives_power_cut(guest, tracing, insert_coin_and_wait):
    """Fails unless the next boot loads the old state or the new one, and says which."""
    before = saved_coins(guest)
    game = start_traced(guest, tracing)
    wait_for_keyboard(guest, game)
    insert_coin_and_wait(game)
    guest.cut_power()
    guest.boot()
    after = saved_coins(guest)
    print(f"{tracing}: {before} coins, then {after}")
    assert after in (before, before + 1)
    return after > before


def coin_survives_cut_before(guest, call, occurrence, journal_commits):
    def reach_call(game):
        insert_coin(guest, game)
        wait_for(lambda: trace(guest).count(f" {call}(") >= occurrence, call, lambda: trace(guest))
        if journal_commits:
            # Anyone's fsync commits the changes of name so far, but not a file's unsynced bytes.
            guest.run("dd if=/dev/zero of=/var/bystander count=1 conv=fsync")

    guest.run("mount -o remount,commit=600 /")  # or ext4 commits by itself every five seconds
    tracing = f"-e trace={call} -e inject={call}:delay_enter=1000s:when={occurrence}"
    return coin_survives_power_cut(guest, tracing, reach_call)


def test_a_power_cut_just_after_the_rename_finds_the_new_bytes_on_the_disk(guest):
    start_with_two_saves(guest)
    assert coin_survives_cut_before(guest, "fsync", 2, journal_commits=True)


def test_on_fat_a_finished_save_has_put_both_copies_on_the_disk(guest, tmp_path):
    image = tmp_path / "fat"
    subprocess.run(["/usr/sbin/mkfs.vfat", "-C", image, "1024"], check=True)
    guest.write("/run/disk", image.read_bytes())
    guest.run("echo 0 > /proc/sys/vm/dirty_writeback_centisecs")  # only an fsync writes now
    mount = f"{MAKE_FOLDER}; modprobe loop; mount -o loop,umask=0 /run/disk {FOLDER}"
    start_with_two_saves(guest, mount)

    # A copy of the device holds what a power cut would leave.
    guest.run(f"cp /run/disk /run/cut; mount -o loop,ro /run/cut {FOLDER}")
    assert saved_coins(guest) == 2
    assert "books.coins = " in guest.run(f"cat {STATE}.previous")


@pytest.mark.long
@pytest.mark.parametrize("journal_commits", [False, True])
def test_five_power_cuts_each_before_another_call_of_a_save(guest, journal_commits):
    start_with_two_saves(guest)
    for call, occurrence in [("fsync", 1), ("unlink", 2), ("link", 1), ("rename", 1)]:
        assert not coin_survives_cut_before(guest, call, occurrence, journal_commits)
    # The rename is done, but lasts only if something has committed it.
    assert coin_survives_cut_before(guest, "fsync", 2, journal_commits) == journal_commits


@pytest.mark.long
@pytest.mark.parametrize("occurrence", [1, 2], ids=["file", "folder"])
def test_five_power_cuts_during_an_fsync_of_a_slow_disk(guest, occurrence):
    chance = random.Random(occurrence)

    def reach_random_moment(game):
        limits = dict.fromkeys(("bps", "bps_rd", "bps_wr", "iops", "iops_rd"), 0)
        guest.qmp("block_set_io_throttle", device="virtio0", iops_wr=1, **limits)
        insert_coin(guest, game)
        wait_for(lambda: trace(guest).count(" fsync(") >= occurrence, "an fsync")
        time.sleep(1.5 * chance.random())

    start_with_two_saves(guest)
    for _ in range(5):
        coin_survives_power_cut(guest, "-e trace=fsync", reach_random_moment)


def test_no_step_waits_for_an_fsync_of_seven_seconds(guest):
    guest.run(MAKE_FOLDER)
    game = start_traced(
        guest,
        "-e trace=fsync,ioctl -e inject=fsync:delay_enter=7s",
        "--set coins_per_game=0 --set rules=steady --set wrap=on --set smooth=off",
    )
    wait_for_keyboard(guest, game)
    guest.press("1")
    game.expect("^screen: play$")
    insert_coin(guest, game)
    wait_for(lambda: trace(guest).count("(DELAYED)") >= 2, "a save", lambda: trace(guest)[-999:])
    assert "screen: " not in game.skip()

    def times(call):
        return [float(when) for when in re.findall(rf"([\d.]+) {call}", trace(guest))]

    began, last_began = times(r"fsync\(")[:2]
    frames = times(r"ioctl\(\d+, DRM_IOCTL_MODE_(?:PAGE_FLIP|DIRTYFB)")
    ended = last_began + 7
    moments = [began, *(when for when in frames if began < when < ended), ended]
    longest = max(later - earlier for earlier, later in pairwise(moments))
    steps = (ended - began) / 0.150
    print(f"{len(moments) - 2} frames for {steps:.1f} steps; longest gap {longest * 1000:.0f} ms")
    # Loose, for an emulator on a busy host. A wait for the disk would be seven seconds.
    assert longest < 1
    assert len(moments) > 0.9 * steps
    assert saved_coins(guest) == 1


@pytest.mark.parametrize(
    ("spoil", "mend", "error", "cause"),
    [
        (FILL, f"rm {FOLDER}/filler*", "ENOSPC", "No space left on device"),
        (
            f"mount -o remount,ro {FOLDER}",
            f"mount -o remount,rw {FOLDER}",
            "EROFS",
            "Read-only file system",
        ),
    ],
    ids=["full", "read-only"],
)
def test_it_plays_on_says_so_once_and_saves_when_it_can(guest, spoil, mend, error, cause):
    guest.run(MOUNT_SMALL_DISK)
    game = start_traced(guest, "-e trace=unlink,write --failed-only")
    wait_for_keyboard(guest, game)
    insert_coin(guest, game)
    wait_until_saved(guest, 1)
    # A save that is under way can make the remount fail.
    wait_for(lambda: guest.status(spoil)[0] == 0, "the disk to be spoilt")

    insert_coin(guest, game)
    wait_for(lambda: f"cannot save {STATE}: {cause}" in game.log(), "a complaint", game.log)
    guest.press("1")
    game.expect("^game over: ")
    wait_for(lambda: trace(guest).count(error) >= 3, "more tries", lambda: trace(guest))
    assert saved_coins(guest) == 1

    guest.run(mend)
    game.expect("works again")
    wait_until_saved(guest, 2)
    assert game.log().count("cannot save") == 1


def diagnosis(guest, arguments=f"--state {STATE}"):
    """The doctor's section on the state."""
    status, report = guest.status(f"kmsnake doctor {arguments}", user="player")
    section = report.split("\nState\n")[1].split("\n\n")[0]
    assert status == 1 or "problem: " not in section
    return section


def test_doctor_names_each_trouble_of_the_state_folder_and_its_cure(guest):
    guest.run(MOUNT_SMALL_DISK)
    assert diagnosis(guest) == f"  state: {STATE} (nothing saved yet)"
    assert guest.run(f"ls {FOLDER}") == "lost+found\n"

    overlay = f"""
        mkdir /run/upper /run/work; chown player /run/upper
        mount -t overlay -o lowerdir=/opt,upperdir=/run/upper,workdir=/run/work none {FOLDER}
    """
    for spoil, cause, cure in [
        (FILL, "No space left", "free some space"),
        (f"chown root {FOLDER}", "Permission denied", "chown"),
        (f"mount -o remount,ro {FOLDER}", "Read-only file system", "remount it read-write"),
        (f"mount -t tmpfs none {FOLDER}", "tmpfs.* forget it at reboot", "mount a real partition"),
        (overlay, "overlay.* forget it at reboot", "mount a real partition"),
        (f"echo garbage > {STATE}", "is damaged", "backup"),
        (f"echo format = 3 > {STATE}", "newer version", "upgrade"),
    ]:
        guest.run(spoil)
        section = diagnosis(guest)
        assert re.search(f"problem: .*{cause}.*\n +cure: .*{cure}", section), section


def test_subcommands_point_to_the_state_of_the_service(guest):
    sample = Path(__file__).parents[1] / "samples/state/format-1"
    guest.write("/var/lib/kmsnake/state", sample.read_bytes(), 0o644)
    for command in ("config", "scores"):
        assert "/var/lib/kmsnake/state: add --system" in guest.run(f"kmsnake {command}", "player")
    assert "KIM" in guest.run("kmsnake scores --system", "player")
    assert diagnosis(guest, "--system") == "  state: /var/lib/kmsnake/state"
