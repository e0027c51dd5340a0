"""Runs inside the guest, for devices.py: makes a node from a description, and sends its events."""

import fcntl
import glob
import os
import struct
from collections.abc import Sequence
from typing import Any

from evdev import ecodes

UI_DEV_CREATE = 0x5501
UI_DEV_SETUP = 0x405C5503
UI_ABS_SETUP = 0x401C5504
UI_SET_EVBIT = 0x40045564
UI_SET_PHYS = 0x4008556C
UI_SET_PROPBIT = 0x4004556E
UI_GET_SYSNAME_64 = 0x8040552C
UI_SET_CODE_BIT = {ecodes.EV_KEY: 0x40045565, ecodes.EV_REL: 0x40045566, ecodes.EV_ABS: 0x40045567}

Frames = Sequence[Sequence[tuple[str | int, int]]]


def type_and_code(name: str | int) -> tuple[int, int]:
    """A number is a key that has no name."""
    if isinstance(name, int):
        return ecodes.EV_KEY, name
    return {"ABS": ecodes.EV_ABS, "REL": ecodes.EV_REL}.get(name[:3], 1), ecodes.ecodes[name]


def uinput_create(description: dict[str, Any]) -> tuple[int, str]:
    """The descriptor that keeps the node alive, and the node's path."""
    fd = os.open("/dev/uinput", os.O_WRONLY)
    for name in description["props"]:
        fcntl.ioctl(fd, UI_SET_PROPBIT, ecodes.ecodes[name])
    for name in [*description["keys"], *description["rel"], *description["abs"]]:
        kind, code = type_and_code(name)
        fcntl.ioctl(fd, UI_SET_EVBIT, kind)
        fcntl.ioctl(fd, UI_SET_CODE_BIT[kind], code)
    for name, axis in description["abs"].items():
        limits = [axis[key] for key in ("min", "max", "fuzz", "flat", "res")]
        value = axis.get("initial", axis["rest"])
        fcntl.ioctl(fd, UI_ABS_SETUP, struct.pack("H6i", ecodes.ecodes[name], value, *limits))
    if "phys" in description:
        fcntl.ioctl(fd, UI_SET_PHYS, description["phys"].encode() + b"\0")
    ids = [description[key] for key in ("bus", "vendor", "product", "version")]
    fcntl.ioctl(fd, UI_DEV_SETUP, struct.pack("4H80sI", *ids, description["name"].encode()[:79], 0))
    fcntl.ioctl(fd, UI_DEV_CREATE)
    parent = fcntl.ioctl(fd, UI_GET_SYSNAME_64, bytes(64)).split(b"\0")[0].decode()
    [node] = glob.glob(f"/sys/class/input/{parent}/event*")
    return fd, f"/dev/input/{os.path.basename(node)}"


def uinput_bytes(frames: Frames) -> bytes:
    events = []
    for frame in frames:
        events += [(*type_and_code(name), value) for name, value in frame]
        events.append((ecodes.EV_SYN, ecodes.SYN_REPORT, 0))
    return b"".join(struct.pack("llHHi", 0, 0, *event) for event in events)


def uinput_flood(fd: int, frames: Frames) -> int:
    """Sends the frames over and over from a child, and returns its process id."""
    data = uinput_bytes(frames)
    pid = os.fork()
    if pid == 0:
        try:
            os.closerange(0, fd)
            os.closerange(fd + 1, 1024)
            while True:
                os.write(fd, data)
        finally:
            os._exit(1)
    return pid
