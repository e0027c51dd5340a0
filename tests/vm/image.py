"""Builds the guest's disk, kernel and initramfs, once for each recipe."""

import hashlib
import os
import platform
import shutil
import subprocess
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kmsnake-vm"
GUEST_FILES = Path(__file__).parent / "root"
# The game is built here and runs there, so the guest is this release or a later one.
SUITE = os.environ.get("GUEST_SUITE") or platform.freedesktop_os_release()["VERSION_CODENAME"]
OF_THIS_SUITE = "libasound2" if SUITE == "bookworm" else "libasound2t64 passwd"
USER = "player"

PACKAGES = f"""
    linux-image-amd64 lz4 systemd systemd-sysv libpam-systemd udev dbus kmod kbd login procps sudo
    libdrm2 libinput10 libevdev2 libudev1 {OF_THIS_SUITE}
    python3 python3-evdev alsa-utils strace e2fsprogs overlayroot busybox
""".split()

DESKTOP_PACKAGES = "lightdm lightdm-gtk-greeter xserver-xorg-core plymouth plymouth-themes".split()
# A splash needs the display's driver in the initramfs.
CHOOSE_A_SPLASH = """
    echo bochs >> "$1/etc/initramfs-tools/modules"
    chroot "$1" plymouth-set-default-theme solar"""

# Under emulation a full initramfs takes minutes to unpack.
BEFORE_PACKAGES = """
    mkdir -p "$1/etc/initramfs-tools/conf.d"
    printf 'MODULES=list\\nCOMPRESS=lz4\\nRESUME=none\\n' > "$1/etc/initramfs-tools/conf.d/small"
    echo update_initramfs=no > "$1/etc/initramfs-tools/update-initramfs.conf"
"""

AFTER_PACKAGES = f"""
    printf '%s\\n' virtio_pci virtio_blk ext4 crc32c_generic >> "$1/etc/initramfs-tools/modules"
    chroot "$1" update-initramfs -c -k "$(ls "$1/lib/modules")"
    chroot "$1" useradd -m -s /bin/bash -G video,input,audio {USER}
    echo {USER}:{USER} | chroot "$1" chpasswd
    echo guest > "$1/etc/hostname"
    echo '127.0.0.1 localhost guest' > "$1/etc/hosts"
    echo '/dev/vda / ext4 defaults 0 0' > "$1/etc/fstab"
"""

MASKED_UNITS = """
    apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer
    e2scrub_reap.service systemd-tmpfiles-clean.timer serial-getty@ttyS0.service
    systemd-pstore.service systemd-binfmt.service systemd-firstboot.service
    systemd-random-seed.service systemd-update-utmp.service systemd-update-utmp-runlevel.service
    systemd-journal-flush.service cryptsetup.target modprobe@efi_pstore.service
    modprobe@fuse.service modprobe@configfs.service modprobe@dm_mod.service modprobe@loop.service
    dev-hugepages.mount dev-mqueue.mount sys-kernel-tracing.mount alsa-restore.service
    user@.service
"""

# Runs under fakeroot, so that any user can make a disk whose files belong to root.
MAKE_DISK = f"""
    mkdir root
    tar -xf "$1" -C root --numeric-owner
    cp -r "$2"/. root
    for unit in {" ".join(MASKED_UNITS.split())}; do
        ln -sf /dev/null "root/etc/systemd/system/$unit"
    done
    ln -s ../agent.service root/etc/systemd/system/multi-user.target.wants/
    tr -d - < /proc/sys/kernel/random/uuid > root/etc/machine-id
    cp root/boot/vmlinuz-* vmlinuz
    cp root/boot/initrd.img-* initrd.img
    /sbin/mkfs.ext4 -q -E lazy_itable_init=0 -d root root.img 3G
    rm -rf root
"""


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def debian_archive() -> str:
    """The address from which this machine's apt takes Debian itself."""
    command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    addresses = subprocess.check_output(command, text=True).split()
    if not addresses:
        raise RuntimeError("apt lists no Debian archive: add one, then run apt-get update")
    return addresses[0]


def packages(desktop: bool) -> Path:
    """A tar file of the installed system: the slow part, so it is kept on its own."""
    names = PACKAGES + DESKTOP_PACKAGES if desktop else PACKAGES
    after = CHOOSE_A_SPLASH + AFTER_PACKAGES if desktop else AFTER_PACKAGES
    tar = CACHE / f"packages-{digest(SUITE, names, BEFORE_PACKAGES, after)}.tar"
    if not tar.exists():
        partial = tar.with_suffix(".partial.tar")
        command = [
            "mmdebstrap",
            "--variant=apt",
            f"--include={','.join(names)}",
            "--dpkgopt=force-unsafe-io",
            "--dpkgopt=force-confold",
            "--dpkgopt=path-exclude=/usr/share/locale/*",
            f"--setup-hook=set -e{BEFORE_PACKAGES}",
            f"--customize-hook=set -e{after}",
            SUITE,
            str(partial),
            f"deb {debian_archive()} {SUITE} main",
        ]
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
        partial.rename(tar)
    return tar


def image(desktop: bool = False) -> Path:
    """The folder that holds root.img, vmlinuz and initrd.img. A desktop has a splash too."""
    CACHE.mkdir(parents=True, exist_ok=True)
    tar = packages(desktop)
    files = [
        (str(path.relative_to(GUEST_FILES)), path.read_bytes())
        for path in sorted(GUEST_FILES.rglob("*"))
        if path.is_file() and path.suffix != ".pyc"
    ]
    folder = CACHE / f"image-{digest(tar.name, MAKE_DISK, files)}"
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        command = ["fakeroot", "sh", "-ec", MAKE_DISK, "sh", str(tar), str(GUEST_FILES)]
        subprocess.run(command, check=True, cwd=partial)
        partial.rename(folder)
    return folder
