"""The sweep of the data partition. It needs no boot: the image's own mount-data runs on a file."""

import json
import os
import random
import re
import shutil
import subprocess
import zlib
from pathlib import Path

import pytest
from card import run
from guest import BINARY

ROOT = Path(__file__).parents[2] / "packaging/image/root"
SIZE = 32 << 20
BLOCK, PAGE, SECTOR = 1024, 4096, 512
SAVES = 5
SCORE = b"score.classic = 4 7 KIM walls wall up .............>>>>>>@/" + b"." * 20 + b"/"

# What only the kernel can do, done with the tools of ext4.
STAND_INS = {
    "mount": 'debugfs -R "rdump / $6" "$5"',
    "udevadm": 'blkid -p -o udev "${3#/sys/class/block/}"',
    "chown": "",
    "sync": "",
}


def state_of(number):
    """A state is known by its credits. It takes more than one block."""
    lines = b"format = 2\noperator_pin = 1397\ncredits = %d\nsave_number = %d\n" % (number, number)
    lines += (SCORE + (b"." * 20 + b"/") * 18 + b"\n") * 3
    return lines + b"end = %08x\n" % zlib.crc32(lines)


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.partition = folder / "partition"
        self.sound = folder / "sound"
        tools = folder / "tools"
        tools.mkdir()
        (tools / "kmsnake").symlink_to(BINARY)
        for name, command in STAND_INS.items():
            (tools / name).write_text(f"#!/bin/sh\n{command}\n")
            (tools / name).chmod(0o755)
        self.environment = {
            "PATH": f"{tools}:{os.environ['PATH']}",
            "MKE2FS_CONFIG": ROOT / "etc/mke2fs.conf",
            "E2FSCK_CONFIG": ROOT / "etc/e2fsck.conf",
        }
        self._use()

    def _use(self):
        """The last two saves have names, and the earlier ones lie in free blocks."""
        names = [*(f"old-{number}" for number in range(SAVES - 2)), "state.previous", "state"]
        requests = []
        for number, name in enumerate(names, 1):
            (self.folder / name).write_bytes(state_of(number))
            requests.append(f"write {self.folder / name} {name}")
        requests += [f"rm {name}" for name in names[:-2]]
        making = ["mke2fs", "-q", "-t", "ext4", self.sound, "32M"]
        subprocess.run(making, env=self.environment, check=True)
        run("debugfs", "-w", "-f", "-", self.sound, given="\n".join(requests).encode())
        self.content = self.sound.read_bytes()

    def blocks_in_use(self):
        listing = run("debugfs", "-R", f"testb 1 {SIZE // BLOCK - 1}", self.sound).decode()
        return [0, *map(int, re.findall(r"Block (\d+) marked in use", listing))]

    def newest_left(self, start, damage):
        """By a search that has nothing in common with the game's."""
        for number in range(SAVES, 0, -1):
            copy = state_of(number)
            at = self.content.find(copy)
            spoilt = self.content[at : at + len(copy)]
            if start < at + len(copy) and at < start + len(damage):
                spoilt = (self.content[:start] + damage)[at : at + len(copy)]
            if copy.startswith(spoilt):
                return number
        return None

    def boot(self, start=0, damage=b""):
        """Returns the credits that the game comes up with, and what mount-data said."""
        run("cp", "--sparse=always", self.sound, self.partition)
        with self.partition.open("r+b") as partition:
            partition.seek(start)
            partition.write(damage)
        mounted, runtime = self.folder / "mounted", self.folder / "run"
        for folder in mounted, runtime:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        script = ["sh", ROOT / "usr/libexec/kmsnake/mount-data", self.partition, mounted, runtime]
        said = subprocess.run(script, env=self.environment, capture_output=True)
        log = (said.stdout + said.stderr).decode(errors="replace")
        scores = [BINARY, "scores", "--json", "--config", os.devnull, "--state", mounted / "state"]
        loaded = subprocess.run(scores, capture_output=True)
        is_up = said.returncode == 0 and loaded.returncode == 0
        return json.loads(loaded.stdout)["credits"] if is_up else None, log

    def sweep(self, starts, size):
        chance = random.Random(1)
        misses = []
        for start in starts:
            for damage in bytes(size), chance.randbytes(size):
                if damage == self.content[start : start + size]:
                    continue
                credits, log = self.boot(start, damage)
                if credits != self.newest_left(start, damage):
                    misses.append(f"{damage[:4]!r} at {start}: {credits} credits\n{log}")
        assert not misses, f"{len(misses)} were missed, among them: {misses[0]}"


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rescue")
    yield Bench(folder)
    shutil.rmtree(folder)


def test_a_sound_partition_is_not_searched(bench):
    credits, log = bench.boot()
    assert credits == SAVES
    assert "searching" not in log
    assert (bench.folder / "run/kmsnake-data").read_text() == "KMSNAKE_DISK=\n"


def test_with_both_named_copies_spoilt_an_older_one_is_rescued_and_marked(bench):
    start = bench.content.find(state_of(SAVES - 1))
    assert bench.boot(start, bytes(PAGE))[0] == SAVES - 2
    assert "unseen_loss = rescued\n" in (bench.folder / "mounted/state").read_text()


@pytest.mark.parametrize("size", [SECTOR, PAGE])
def test_damage_to_anything_that_holds_data_leaves_the_newest_whole_state(bench, size):
    starts = [at for at in range(0, SIZE, size) if any(bench.content[at : at + size].strip(b"\0"))]
    assert len(starts) > 10
    bench.sweep(starts, size)


@pytest.mark.long
def test_damage_to_any_block_in_use_leaves_the_newest_whole_state(bench):
    blocks = bench.blocks_in_use()
    print(f"{len(blocks)} blocks are in use")
    assert len(blocks) > 1000
    bench.sweep([block * BLOCK for block in blocks], BLOCK)
