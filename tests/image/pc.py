"""QEMU's PC, which boots the stick by its own firmware. It has a PS/2 keyboard and a USB tablet."""

import shutil
from collections.abc import Sequence

from appliance import Appliance
from card import Card

# The guest's clock counts instructions, so a busy host makes nothing in it time out.
HARDWARE = """
    qemu-system-x86_64 -accel tcg -icount shift=1,sleep=on -M q35,smm=on,vmport=off -m 512
    -nodefaults -nic none -display none -no-reboot -serial file:serial.log
    -device qemu-xhci -device usb-tablet
    -audiodev wav,id=speaker,path=speaker.wav -device intel-hda -device hda-output,audiodev=speaker
"""
# The stick has no driver for the first display, and has one for the second.
BIOS = "-device vmware-svga"
SECURE_BOOT = """
    -device VGA,xres=800,yres=600 -global driver=cfi.pflash01,property=secure,value=on
    -drive if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.secboot.fd
    -drive if=pflash,format=raw,file=variables.fd
"""
MICROSOFTS_KEYS = "/usr/share/OVMF/OVMF_VARS_4M.ms.fd"
USB, NVME, SATA = "usb-storage", "nvme,serial=1", "ide-hd"


class Pc(Appliance):
    """`other` is a second disk, on SATA."""

    def __init__(
        self,
        card: Card,
        firmware: str = BIOS,
        bus: str = USB,
        other: Card | None = None,
        kernel_arguments: Sequence[str] = (),
    ) -> None:
        super().__init__(card, ["console=ttyS0", "loglevel=6", *kernel_arguments])
        self._firmware = firmware
        self._disks = [(card, bus), *([(other, SATA)] if other else [])]
        card.write_as_notepad("arguments.txt", self._arguments_file())

    def _arguments_file(self) -> str:
        """As an owner would edit it."""
        shipped = self.card.read("arguments.txt").decode("utf-8-sig").replace("\r", "")
        return shipped.replace('arguments=""', f'arguments="{self.kernel_arguments}"')

    def boot(self, wait: bool = False) -> None:
        shutil.copy(MICROSOFTS_KEYS, self.folder / "variables.fd")
        arguments = self._firmware.split()
        for i, (disk, bus) in enumerate(self._disks):
            arguments += ["-drive", f"file={disk.path},if=none,format=raw,id=disk{i}"]
            arguments += ["-device", f"{bus},drive=disk{i},bootindex={i}"]
        self._start(HARDWARE, arguments)
