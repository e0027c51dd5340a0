"""A Debian guest under QEMU: a real kernel, with KMS, evdev, udev, VTs, ALSA and systemd."""

import fcntl
import os
import shlex
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from image import USER, digest, image
from machine import BOOT_TIMEOUT, HARDWARE, GuestError, Machine
from PIL import Image
from process import Process
from waiting import DEADLINE, wait_for

BINARY = Path(os.environ.get("KMSNAKE") or Path(__file__).parents[2] / "build/kmsnake")
BOCHS = "bochs-display,xres=800,yres=480"
KEYBOARD = "virtio-keyboard-pci"
GAME_VT = 9  # neither logind's nor the service's
KERNEL_ARGUMENTS = "root=/dev/vda rw console=ttyS0 quiet mitigations=off cryptomgr.notests"
DISK = "disk.qcow2"
LOCK = "/tmp/kmsnake-vm.lock"
# The superblock's s_state, and a bit of s_feature_incompat, which lies 38 bytes further on.
EXT4_STATE_OFFSET = 1024 + 0x3A
EXT4_VALID = 1
EXT4_NEEDS_RECOVERY = 4

# The guest's clock counts 8 ns for each instruction, whatever the host is doing. It would follow
# the host's clock while the guest is idle, so a loop of the lowest priority keeps it busy.
# Debian 13 shares the processor between sessions first, which would give that loop half of it.
# Only a process that is forked after the switch leaves its session's share.
COUNTING_CLOCK = ["-icount", "shift=3"]
NEVER_IDLE = """
    sysctl -q kernel.sched_autogroup_enabled=0
    chrt --idle 0 sh -c 'while :; do :; done' & wait
"""

T = TypeVar("T")


@cache
def lock_file() -> int:
    return os.open(LOCK, os.O_RDONLY | os.O_CREAT, 0o644)


@contextmanager
def sole_guest() -> Iterator[None]:
    """Waits for any other run on this machine, from any checkout.

    A run keeps the lock until it ends, or each of its short tests would wait for a long one.
    """
    if Guest.is_running:
        raise GuestError("one guest at a time: does a fixture of wider scope still hold one?")
    fcntl.flock(lock_file(), fcntl.LOCK_EX)
    Guest.is_running = True
    try:
        yield
    finally:
        Guest.is_running = False


def let_others_run() -> None:
    """For a long test, between two of its guests."""
    fcntl.flock(lock_file(), fcntl.LOCK_UN)
    time.sleep(0.5)


def make_overlay(path: Path, base: Path) -> None:
    base_format = "qcow2" if base.suffix == ".qcow2" else "raw"
    command = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", base_format, "-b", base, path]
    subprocess.run([str(word) for word in command], check=True)


def as_user(command: str, user: str = USER) -> str:
    """A shell command that becomes `command`, run by that user with that user's groups."""
    identity = f"--reuid {user} --regid {user} --init-groups --reset-env"
    return f"exec setpriv {identity} sh -c {shlex.quote(command)}"


class Guest:
    """Use it in a `with` statement. It starts clean, and waits while another run has a guest.

    The first guest with given hardware boots, and is saved; later ones wake from that copy.
    """

    is_running = False  # any guest, in this process

    def __init__(
        self,
        display: str | None = BOCHS,
        kernel_arguments: str = "",
        devices: Sequence[str] = (KEYBOARD,),
        qemu_arguments: Sequence[str] = (),
        binary: Path | None = BINARY,
        saved: Path | None = None,
        desktop: bool = False,
    ) -> None:
        self.kernel_arguments = kernel_arguments
        self.qemu_arguments = list(qemu_arguments)
        self._devices = [f"{display},id=display"] if display else []
        self._devices += devices
        self._binary = binary
        self._saved = saved
        self._desktop = desktop
        self.watched = "display"  # the id of the device that screen() looks at

    def __enter__(self) -> "Guest":
        with ExitStack() as stack:
            stack.enter_context(sole_guest())
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="guest-")))
            self._image = image(self._desktop)
            self._machine: Machine | None = None
            stack.callback(self.cut_power)
            self._wake(self._saved or self._booted_copy())
            if self._binary:
                self.copy(self._binary, "/usr/local/bin/kmsnake")
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _arguments(self) -> list[str]:
        return [
            *("-kernel", str(self._image / "vmlinuz"), "-initrd", str(self._image / "initrd.img")),
            *("-append", f"{KERNEL_ARGUMENTS} {self.kernel_arguments}"),
            *("-drive", f"file={DISK},if=virtio,cache=unsafe"),
            *(word for device in self._devices for word in ("-device", device)),
            *self.qemu_arguments,
        ]

    def _booted_copy(self) -> Path:
        version = subprocess.check_output(["qemu-system-x86_64", "--version"])
        saved = self._image / f"saved-{digest(version, HARDWARE, self._arguments())}"
        if not (saved / "memory").exists():
            make_overlay(self.folder / DISK, self._image / "root.img")
            self.boot()
            self.run("udevadm settle")
            self.save(saved)
        return saved

    def save(self, saved: Path) -> None:
        """Ends this guest, and leaves it in a folder from which Guest(saved=...) wakes it."""
        self.run("sync")
        self.qmp("stop")
        self.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        self.qmp("migrate", uri="exec:cat > memory")
        wait_for(lambda: self.qmp("query-migrate")["status"] == "completed", "the saved copy")
        self.cut_power()
        saved.mkdir(exist_ok=True)
        shutil.move(self.folder / DISK, saved / DISK)
        shutil.move(self.folder / "memory", saved / "partial")
        (saved / "partial").rename(saved / "memory")

    def _wake(self, saved: Path) -> None:
        make_overlay(self.folder / DISK, saved / DISK)
        source = f"exec:cat {shlex.quote(str(saved / 'memory'))}"
        self._machine = Machine([*self._arguments(), "-incoming", source], self.folder)
        wait_for(lambda: self.qmp("query-status")["status"] != "inmigrate", "the guest to wake")
        self.qmp("cont")

    @property
    def machine(self) -> Machine:
        if not self._machine:
            raise GuestError("the guest is off")
        return self._machine

    def boot(self, wait: bool = True) -> None:
        """After cut_power: boots the same disk, with the present kernel and QEMU arguments."""
        self._machine = Machine(self._arguments(), self.folder)
        if wait:
            self.wait_for_boot()

    def wait_for_boot(self) -> None:
        self.status("systemctl is-system-running --wait", timeout=BOOT_TIMEOUT)

    def cut_power(self) -> None:
        if self._machine:
            self._machine.kill()
        self._machine = None

    def disk_is_clean(self) -> bool:
        """While the guest is off: whether ext4 was unmounted, and has no journal to replay."""
        start = self.folder / "superblock"
        command = ["qemu-img", "dd", f"if={self.folder / DISK}", f"of={start}", "bs=4k", "count=1"]
        subprocess.run(command, check=True)
        state, features = struct.unpack_from("<H36xI", start.read_bytes(), EXT4_STATE_OFFSET)
        return bool(state == EXT4_VALID and not features & EXT4_NEEDS_RECOVERY)

    def reboot(self, wait: bool = True) -> None:
        self.spawn("sleep 0.5; systemctl reboot")
        self.machine.process.wait(BOOT_TIMEOUT)
        self.cut_power()
        self.boot(wait)

    def qmp(self, command: str, /, **arguments: Any) -> Any:
        return self.machine.qmp(command, **arguments)

    def status(
        self, command: str, user: str | None = None, timeout: float = DEADLINE
    ) -> tuple[int, str]:
        """Runs a shell command, as root unless told. Returns its status and both outputs."""
        command = as_user(command, user) if user else command
        status, output = self.machine.ask("run", command=command, timeout=timeout)
        return status, output.decode(errors="replace")

    def run(self, command: str, user: str | None = None, timeout: float = DEADLINE) -> str:
        """As status, but under `set -e`, and a failure raises."""
        status, output = self.status(f"set -e\n{command}", user, timeout)
        if status != 0:
            raise GuestError(f"status {status} from: {command}\n{output}")
        return output

    def spawn(self, command: str) -> Process:
        """Starts a shell command in the background. Begin it with `exec` to signal it later."""
        return Process(self.machine, command, f"/run/spawned-{time.monotonic_ns()}.log")

    def spawn_on_console(self, command: str, user: str = USER, vt: int = GAME_VT) -> Process:
        """As if typed after a login on that console, but standard error goes to the log."""
        tty = f"/dev/tty{vt}"
        session = shlex.quote(as_user(f"export TERM=linux; cd; {command}", user))
        return self.spawn(
            f"exec <>{tty} >&0; chown {user} {tty}; chvt {vt}; exec setsid -c sh -c {session}"
        )

    def open_files(self, pid: int) -> str:
        """One to a line. A file may be closed while they are listed, but the process must last."""
        return self.run(f"readlink /proc/{pid}/fd/*; test -d /proc/{pid}")

    def start_game(self, arguments: str = "", user: str = USER, wait: bool = True) -> Process:
        """Starts `kmsnake --verbose ARGUMENTS` on a console, and waits for its first frame."""
        game = self.spawn_on_console(f"exec kmsnake --verbose {arguments}", user)
        if wait:
            wait_for(lambda: "first frame: " in game.log_while_running(), "a frame", game.log)
        return game

    def execute(self, source: str) -> None:
        """Runs Python statements as root. Names last between calls, and `evdev` is imported."""
        self.machine.ask("execute", source.encode())

    def evaluate(self, expression: str) -> Any:
        """The value, which must suit JSON, of an expression among the names of execute."""
        return self.machine.ask("evaluate", expression.encode())[0]

    def read(self, path: str) -> bytes:
        return self.machine.ask("read", path=path)[1]

    def write(self, path: str, content: str | bytes, mode: int | None = None) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.machine.ask("write", data, path=path, mode=mode)

    def copy(self, source: Path, path: str) -> None:
        self.write(path, source.read_bytes(), source.stat().st_mode & 0o777)

    def key(self, name: str, down: bool) -> None:
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
        self.qmp("input-send-event", events=[event])

    def press(self, *chords: str) -> None:
        """Presses and releases each in turn, by QEMU's names: "up", "ret", "ctrl-alt-f2"."""
        for chord in chords:
            for name in chord.split("-"):
                self.key(name, True)
            for name in reversed(chord.split("-")):
                self.key(name, False)
            time.sleep(0.03)

    def type(self, text: str) -> None:
        """Types lower-case letters, digits and a little punctuation."""
        names = {" ": "spc", "\n": "ret", "-": "minus", "/": "slash", ".": "dot", ">": "shift-dot"}
        self.press(*(names.get(character, character) for character in text))

    def console_text(self, vt: int | None = None) -> str:
        """The characters on that console, or on the one in front."""
        return self.read(f"/dev/vcs{vt or ''}").decode("latin-1")

    def screen(self) -> Image.Image:
        """The scan-out: what a monitor would show."""
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path), device=self.watched)
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def wait_for_screen(self, look: Callable[[Image.Image], T | None], what: str) -> T:
        """What `look` first finds in the scan-out. If it finds nothing, the picture is kept."""

        def keep() -> str:
            handle, path = tempfile.mkstemp(prefix="kmsnake-screen-", suffix=".png")
            os.close(handle)
            self.screen().save(path)
            return f"the screen is in {path}"

        return wait_for(lambda: look(self.screen()), what, keep)
