"""A flashed card or stick, and what a computer can do with it while it is out of the machine."""

import hashlib
import json
import os
import subprocess
import tempfile
import zipfile
from functools import cached_property
from pathlib import Path
from typing import Any

from guest import BINARY

VERSION = (Path(__file__).parents[2] / "VERSION").read_text().strip()
WORK = BINARY.with_name("image") / "pi"
BOOT, DATA = 0, 1
SECTOR = 512

os.environ["PATH"] += ":/usr/sbin:/sbin"


def run(*command: object, given: bytes = b"") -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, check=True).stdout


def built(ending: str) -> Path:
    """A file that an owner would download."""
    return BINARY.with_name(f"kmsnake_{VERSION}_{ending}")


class Card:
    def __init__(self, path: Path, board: str = "pi") -> None:
        self.path = path
        self.board = board

    @classmethod
    def flash(cls, path: Path, board: str = "pi", image: Path | None = None) -> "Card":
        image = image or built(f"{board}.img.xz")
        with path.open("wb") as card:
            subprocess.run(["xz", "--decompress", "--stdout", image], stdout=card, check=True)
        return cls(path, board)

    def copy(self, path: Path) -> "Card":
        run("cp", "--sparse=always", self.path, path)
        return Card(path, self.board)

    @cached_property
    def _partitions(self) -> list[tuple[int, int]]:
        table = json.loads(run("sfdisk", "--json", self.path))["partitiontable"]["partitions"]
        return [(row["start"] * SECTOR, row["size"] * SECTOR) for row in table]

    def partition(self, number: int) -> bytes:
        start, size = self._partitions[number]
        with self.path.open("rb") as card:
            card.seek(start)
            return card.read(size)

    def overwrite(self, number: int, content: bytes) -> None:
        """From the partition's first byte."""
        with self.path.open("r+b") as card:
            card.seek(self._partitions[number][0])
            card.write(content)

    def digest(self) -> str:
        with self.path.open("rb") as card:
            return hashlib.file_digest(card, "sha256").hexdigest()

    def boot_digest(self) -> str:
        return hashlib.sha256(self.partition(BOOT)).hexdigest()

    def _mtool(self, tool: str, *arguments: str, given: bytes = b"") -> bytes:
        return run(tool, "-i", f"{self.path}@@{self._partitions[BOOT][0]}", *arguments, given=given)

    def names(self) -> set[str]:
        """Of the boot partition's files, as read and write take them."""
        listing = self._mtool("mdir", "-b", "-/", "::").decode().splitlines()
        return {name.removeprefix("::/") for name in listing if not name.endswith("/")}

    def read(self, name: str) -> bytes:
        return self._mtool("mcopy", f"::{name}", "-")

    def write(self, name: str, content: bytes) -> None:
        self._mtool("mcopy", "-o", "-", f"::{name}", given=content)

    def write_as_notepad(self, name: str, text: str) -> None:
        self.write(name, text.replace("\n", "\r\n").encode("utf-8-sig"))

    def delete(self, name: str) -> None:
        self._mtool("mdel", f"::{name}")

    def unzip(self, archive: Path) -> None:
        """Copies all of it onto the boot partition, over what is there."""
        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(archive) as files:
            files.extractall(folder)
            self._mtool("mcopy", "-s", "-o", *map(str, Path(folder).iterdir()), "::")

    def upgrade(self) -> None:
        self.unzip(built(f"{self.board}_upgrade.zip"))

    def data_copy(self) -> Path:
        """The data partition as a file, for the tools of ext4."""
        copy = self.path.with_suffix(".data")
        copy.write_bytes(self.partition(DATA))
        return copy

    def debugfs(self, *requests: str) -> bytes:
        """Reads a copy of the data partition, with its journal played."""
        copy = self.data_copy()
        subprocess.run(["e2fsck", "-p", "-E", "journal_only", copy], capture_output=True)
        return b"".join(run("debugfs", "-R", request, copy) for request in requests)

    def change_data(self, *requests: str) -> None:
        copy = self.data_copy()
        run("debugfs", "-w", "-f", "-", copy, given="\n".join(requests).encode())
        self.overwrite(DATA, copy.read_bytes())

    def state(self) -> bytes:
        folder = "var/lib/kmsnake/" if self.board == "raspios" else ""
        return self.debugfs(f"cat {folder}state")

    def records(self) -> Any:
        """What is saved, as `kmsnake scores --json` has it."""
        state = self.path.with_suffix(".state")
        state.write_bytes(self.state())
        return json.loads(run(BINARY, "scores", "--json", "--state", state))
