"""A USB stick: a file on the host, which QEMU's usb-storage shows to a guest."""

import itertools
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from guest import BINARY
from machine import GuestError, Machine
from waiting import wait_for

SIZE = 64 << 20
PARTITION_START = 1 << 20
MAKERS = {"vfat": ["mkfs.vfat"], "exfat": ["mkfs.exfat"], "ext4": ["mkfs.ext4", "-q"], "": ["true"]}

os.environ["PATH"] += ":/usr/sbin:/sbin"
numbers = itertools.count()


def run(*command: object, given: bytes = b"") -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, check=True).stdout


class UsbStick:
    def __init__(self, path: Path, file_system: str = "vfat", has_table: bool = True) -> None:
        self.path = path
        self._start = PARTITION_START if has_table else 0
        self._id = ""
        volume = path.with_suffix(".volume")
        volume.touch()
        os.truncate(volume, SIZE - self._start)
        run(*MAKERS[file_system], volume)
        path.write_bytes(bytes(self._start) + volume.read_bytes())
        volume.unlink()
        if has_table:
            run("sfdisk", "--quiet", path, given=b"start=1MiB, type=c\n")

    def plug_into(self, machine: Machine, read_only: bool = False) -> None:
        self._machine = machine
        self._id = f"stick{next(numbers)}"
        file = {"driver": "file", "filename": str(self.path)}
        node = {"node-name": self._id, "read-only": read_only}
        machine.qmp("blockdev-add", driver="raw", file=file, **node)
        machine.qmp("device_add", driver="usb-storage", id=self._id, drive=self._id, removable=True)

    def pull_out(self) -> None:
        self._machine.qmp("device_del", id=self._id)
        wait_for(self._close_file, "QEMU to let go of the stick")

    def _close_file(self) -> bool:
        try:
            self._machine.qmp("blockdev-del", **{"node-name": self._id})
        except GuestError:
            return False
        return True

    def _statistics(self) -> Any:
        disks = self._machine.qmp("query-blockstats")
        return next(disk for disk in disks if disk.get("node-name") == self._id)

    def count_reads(self) -> int:
        return int(self._statistics()["stats"]["rd_operations"])

    def count_writes(self) -> int:
        return int(self._statistics()["stats"]["wr_operations"])

    def slow_down(self) -> None:
        limits = dict.fromkeys(["bps", "bps_rd", "bps_wr", "iops", "iops_rd"], 0)
        device = self._statistics()["qdev"]
        self._machine.qmp("block_set_io_throttle", id=device, iops_wr=4, **limits)

    # The rest is what a computer does with a FAT stick.

    def _mtool(self, tool: str, *arguments: str, given: bytes = b"") -> bytes:
        return run(tool, "-i", f"{self.path}@@{self._start}", *arguments, given=given)

    def backups(self) -> list[str]:
        listing = self._mtool("mdir", "-b", "::kmsnake").decode().split()
        return sorted(name.removeprefix("::/").rstrip("/") for name in listing if name[-1] == "/")

    def read(self, name: str) -> bytes:
        return self._mtool("mcopy", f"::{name}", "-")

    def write(self, name: str, content: bytes) -> None:
        self._mtool("mcopy", "-o", "-", f"::{name}", given=content)

    def fill(self) -> None:
        last_line = self._mtool("mdir", "::").decode().strip().splitlines()[-1]
        self.write("filler", bytes(int("".join(filter(str.isdigit, last_line)))))

    def records(self, backup: str) -> Any:
        """As `kmsnake scores --json` has them. It fails unless the backup is whole."""
        state = self.path.with_suffix(".state")
        state.write_bytes(self.read(f"{backup}/state"))
        return json.loads(run(BINARY, "scores", "--json", "--config", os.devnull, "--state", state))
