"""An ACPI table that gives QEMU's display a backlight, which the kernel's `video` driver takes."""

import tempfile
from pathlib import Path

SLOT = 5
KERNEL_ARGUMENTS = "acpi_backlight=video"
MOST = 20  # its max_brightness

SCOPE, PACKAGE, METHOD, DEVICE = b"\x10", b"\x12", b"\x14", b"\x5b\x82"
NAME, STORE, RETURN, ARG0, ROOT_PATH_OF_THREE = b"\x08", b"\x70", b"\xa4", b"\x68", b"\\\x2f\x03"


def block(opcode: bytes, *parts: bytes) -> bytes:
    """In AML a block's length counts its own two bytes."""
    body = b"".join(parts)
    length = len(body) + 2
    return opcode + bytes([0x40 | length & 0xF, length >> 4]) + body


def number(value: int) -> bytes:
    return b"\x0c" + value.to_bytes(4, "little")


def package(*values: int) -> bytes:
    return block(PACKAGE, bytes([len(values)]), *map(number, values))


def qemu_arguments() -> list[str]:
    """The display must be in SLOT. The names are those of the ACPI specification's appendix B."""
    panel = block(
        DEVICE,
        b"LCD0",
        NAME + b"_ADR" + number(0x400),
        NAME + b"LEVL" + number(100),
        NAME + b"_BCL" + package(100, 100, *range(0, 101, 100 // MOST)),
        block(METHOD, b"_BCM\x01", STORE + ARG0 + b"LEVL"),
        block(METHOD, b"_BQC\x00", RETURN + b"LEVL"),
    )
    table = block(
        SCOPE,
        ROOT_PATH_OF_THREE + f"_SB_PCI0S{SLOT << 3:02X}_".encode(),
        block(METHOD, b"_DOS\x01"),
        NAME + b"_DOD" + package(0x80010400),
        panel,
    )
    path = Path(tempfile.gettempdir()) / "kmsnake-backlight.aml"
    path.write_bytes(table)
    return ["-acpitable", f"sig=SSDT,data={path}"]
