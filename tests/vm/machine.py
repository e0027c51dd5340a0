"""One QEMU process, and the two sockets that lead into it."""

import json
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

BOOT_TIMEOUT = 600

# Each device left out shortens the boot, and the i8042 would add a keyboard and a mouse.
HARDWARE = """
    qemu-system-x86_64
    -accel tcg -M q35,sata=off,smbus=off,usb=off,i8042=off,vmport=off -cpu qemu64,-svm -m 1024
    -nodefaults -nic none -display none -no-reboot -serial file:serial.log
    -device virtio-serial-pci -device virtserialport,chardev=agent,name=agent
"""


class GuestError(Exception):
    pass


class Machine:
    def __init__(self, arguments: Sequence[str], folder: Path, hardware: str = HARDWARE) -> None:
        monitor, their_monitor = socket.socketpair()
        self._port, their_port = socket.socketpair()
        self._serial_log = folder / "serial.log"
        # setpriv: the guest must not outlive a test run that is killed.
        command = f"""
            setpriv --pdeathsig KILL {hardware}
            -chardev socket,id=monitor,fd={their_monitor.fileno()} -mon monitor,mode=control
            -chardev socket,id=agent,fd={their_port.fileno()}
        """.split()
        with their_monitor, their_port, monitor:
            self.process = subprocess.Popen(
                [*command, *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                pass_fds=[their_monitor.fileno(), their_port.fileno()],
            )
            monitor.settimeout(BOOT_TIMEOUT)
            self._monitor = monitor.makefile("rwb")
        self._answers = self._port.makefile("rb")
        self.qmp("qmp_capabilities")

    def qmp(self, command: str, /, **arguments: Any) -> Any:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}).encode())
        self._monitor.flush()
        for line in self._monitor:
            reply = json.loads(line)
            if "error" in reply:
                raise GuestError(f"{command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]
        raise GuestError("QEMU has ended")

    def wait_for_shutdown(self) -> str:
        """Until QEMU has ended. Returns its reason: "guest-shutdown", or "guest-reset"."""
        for line in self._monitor:
            message = json.loads(line)
            if message.get("event") == "SHUTDOWN":
                self.process.wait(BOOT_TIMEOUT)
                return message["data"]["reason"]
        raise GuestError("QEMU has ended, and not said why")

    def ask(self, verb: str, data: bytes = b"", **arguments: Any) -> tuple[Any, bytes]:
        """Calls a function of the agent, and returns its value and its bytes."""
        self._port.settimeout(arguments.get("timeout", 240) + 60)
        header = json.dumps({"verb": verb, "size": len(data), **arguments})
        try:
            self._port.sendall(header.encode() + b"\n" + data)
            reply = json.loads(self._answers.readline())
        except (OSError, ValueError) as error:
            console = self._serial_log.read_text(errors="replace")[-4000:]
            raise GuestError(f"the guest does not answer; its console says:\n{console}") from error
        if "error" in reply:
            raise GuestError(reply["error"])
        return reply["value"], self._answers.read(reply["size"])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._monitor.close()
        self._answers.close()
        self._port.close()
