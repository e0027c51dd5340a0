"""What is on each board's card, with no boot."""

import gzip
import json
import re
import struct
import subprocess
import zipfile
from functools import cache
from pathlib import Path

import pytest
from card import WORK, built, run
from guest import BINARY
from pi import firmware_settings

CHECKOUT = Path(__file__).parents[2]
MAZES = {f"mazes/built-in/{path.name}": path for path in CHECKOUT.glob("mazes/*.maze")}
OWNERS_FILES = {"kmsnake.conf", "mazes/README.txt", *MAZES}
OWNERS_FILES_OF = {"pi": {"config.txt", "cmdline.txt"}, "pc": {"arguments.txt"}, "raspios": set()}
# Cards in service have these names, and an upgrade deletes nothing.
UPGRADED_FILES = {"README.txt", "SETTINGS.txt", "PACKAGES.txt", "LICENSES.txt", "board.id"}
UPGRADED_FILES_OF = {
    "pi": """
        vmlinuz initrd.img root.squashfs firmware.txt overlays/switches.dtbo
        bootcode.bin start.elf fixup.dat start4.elf fixup4.dat
        bcm2837-rpi-3-a-plus.dtb bcm2837-rpi-3-b.dtb bcm2837-rpi-3-b-plus.dtb
        bcm2837-rpi-zero-2-w.dtb bcm2711-rpi-4-b.dtb bcm2711-rpi-400.dtb bcm2711-rpi-cm4-io.dtb
        """.split(),
    "pc": """
        pc-vmlinuz pc-initrd.img pc-root.squashfs
        EFI/BOOT/BOOTX64.EFI EFI/BOOT/grubx64.efi EFI/debian/grub.cfg
        """.split(),
    "raspios": "initramfs8 initramfs_2712 raspios-root.squashfs".split(),
}
TREES = [name for name in UPGRADED_FILES_OF["pi"] if name.endswith(".dtb")]
SIGNATURE = b"~Module signature appended~\n"

PC, RASPIOS = (pytest.param(board, marks=pytest.mark.long) for board in ("pc", "raspios"))
every_board = pytest.mark.parametrize("board", ["pi", PC, RASPIOS])


@pytest.fixture(scope="module")
def root_of(flashed):
    @cache
    def unpack(board):
        card = flashed(board)
        [name] = (name for name in UPGRADED_FILES_OF[board] if name.endswith(".squashfs"))
        packed = card.path.with_name(name)
        packed.write_bytes(card.read(name))
        run("unsquashfs", "-quiet", "-no-progress", "-dest", packed.with_name(board), packed)
        return packed.with_name(board)

    return unpack


@pytest.fixture
def root(root_of, board):
    return root_of(board)


def modules_in(root):
    return {path.stem.replace("-", "_"): path for path in root.glob("usr/lib/modules/**/*.ko")}


def source_of(tree):
    return run("dtc", "-q", "-I", "dtb", "-O", "dts", given=tree).decode()


def property_of(tree, node, name, kind="u"):
    return run("fdtget", "-t", kind, "-d", "", "-", node, name, given=tree).decode().split()


def with_switches(card, name, folder):
    tree, overlay = folder / "tree", folder / "overlay"
    tree.write_bytes(card.read(name))
    overlay.write_bytes(card.read("overlays/switches.dtbo"))
    run("fdtoverlay", "-i", tree, "-o", tree, overlay)
    return tree.read_bytes()


def modules_asked_for(tree):
    """By the whole of Debian's kernel, as udev would match each node's `compatible`."""
    [table] = WORK.glob("kernel/lib/modules/*/modules.alias")
    aliases = re.findall(r"^alias of:N\*T\*C(\S+?)(?:C\*)? (\S+)$", table.read_text(), re.M)
    lists = re.findall(r'compatible = "(.*)";', source_of(tree))
    names = {name for listed in lists for name in re.split(r'\\0|", "', listed)}
    return {module for name, module in aliases if name in names}


def test_every_module_that_a_device_tree_asks_for_is_there(new_card, root_of, tmp_path):
    trees = (with_switches(new_card, name, tmp_path) for name in TREES)
    asked = set().union(*map(modules_asked_for, trees))
    assert {"vc4", "onboard_usb_dev", "sdhci_iproc", "gpio_keys"} < asked
    assert asked - set(modules_in(root_of("pi"))) == set()


@pytest.mark.parametrize("name", TREES)
def test_the_switches_apply_on_pulled_up_pins_that_nothing_else_uses(new_card, tmp_path, name):
    tree = with_switches(new_card, name, tmp_path)
    [gpio] = property_of(tree, "/__symbols__", "gpio", "s")
    switches = run("fdtget", "-l", "-", "/switches", given=tree).decode().split()
    wires = [property_of(tree, f"/switches/{switch}", "gpios") for switch in switches]
    controller = property_of(tree, gpio, "phandle")[0]
    assert {(chip, is_active_low) for chip, _, is_active_low in wires} == {(controller, "1")}
    pins = [pin for _, pin, _ in wires]
    assert set(property_of(tree, f"{gpio}/switch-pins", "brcm,pins")) == set(pins)
    assert property_of(tree, f"{gpio}/switch-pins", "brcm,pull") == ["2"]
    assert len(set(pins)) == 14

    vendors = source_of(new_card.read(name))
    in_use = set(" ".join(re.findall(r"pinctrl-\d = <(.*)>", vendors)).split())
    taken = {0, 1, 2, 3, 14, 15}  # I2C and the serial port
    for group, handle in re.findall(r"brcm,pins = <(.*)>;[^}]*?phandle = <(\w+)>", vendors):
        taken |= {int(pin, 16) for pin in group.split() if handle in in_use}
    assert len(taken) > 6
    assert not taken & set(map(int, pins))


def test_the_switches_send_the_keys_of_the_device_that_the_game_is_tested_with(new_card, tmp_path):
    tree = with_switches(new_card, TREES[0], tmp_path)
    header = Path("/usr/include/linux/input-event-codes.h").read_text()
    codes = dict(re.findall(r"#define (KEY_\w+)\s+(\d+)", header))
    device = json.loads((CHECKOUT / "tests/devices/header-switches.json").read_text())
    sent = re.findall(r"linux,code = <(\w+)>", source_of(tree))
    assert sorted(int(code, 16) for code in sent) == sorted(int(codes[k]) for k in device["keys"])
    for action, [[key, _]] in device["controls"].items():
        switch = action if action == "coin" else "p1-" + action.replace("confirm", "button")
        assert property_of(tree, f"/switches/{switch}", "linux,code") == [codes[key]]


def test_the_manuals_picture_has_each_switch_on_its_gpio(new_card, tmp_path):
    tree = with_switches(new_card, TREES[0], tmp_path)
    picture = (CHECKOUT / "docs/pictures/header.svg").read_text()
    labels = re.findall(r">([\w ]+) \(GPIO (\d+)\)<", picture)
    assert len(labels) == 14
    for label, gpio in labels:
        switch = label.lower().replace("player ", "p").replace(" ", "-")
        assert property_of(tree, f"/switches/{switch}", "gpios")[1] == gpio


def test_the_zero_2_ws_port_is_a_host_whatever_the_adapter(new_card):
    tree = new_card.read("bcm2837-rpi-zero-2-w.dtb")
    assert property_of(tree, "/soc/usb@7e980000", "dr_mode", "s") == ["host"]


def test_the_firmware_gets_what_debians_own_hook_writes_and_leaves_the_screen_alone(new_card):
    hook = (WORK / "extras/etc/kernel/postinst.d/z50-raspi-firmware").read_text()
    wanted = re.findall(r"^[a-z_0-9]+=\d+$", hook, re.MULTILINE)
    assert "arm_64bit=1" in wanted
    wanted += ["disable_fw_kms_setup=1", "disable_overscan=1", "initramfs initrd.img followkernel"]
    lines = firmware_settings(new_card).splitlines()
    assert set(wanted) <= set(lines)
    assert max(map(len, lines)) <= 98  # the firmware reads no further


def test_the_pis_kernel_is_debians_gzipped_and_its_modules_have_no_signature(new_card, root_of):
    [debians] = WORK.glob("kernel/boot/vmlinuz-*")
    assert gzip.decompress(new_card.read("vmlinuz")) == debians.read_bytes()
    modules = modules_in(root_of("pi")).values()
    assert {path.read_bytes().endswith(SIGNATURE) for path in modules} == {False}


@pytest.mark.long
def test_the_pcs_modules_are_signed_and_its_displays_have_their_firmware(root_of):
    modules = modules_in(root_of("pc"))
    assert {path.read_bytes().endswith(SIGNATURE) for path in modules.values()} == {True}
    for driver in ("i915", "xe", "amdgpu", "radeon"):
        asked = run("modinfo", "-F", "firmware", modules[driver]).decode().split()
        found = [name for name in asked if (root_of("pc") / "usr/lib/firmware" / name).exists()]
        assert len(found) > 0.9 * len(asked), driver  # some was never published


@pytest.mark.long
def test_raspios_has_no_zstd_no_mke2fs_and_only_code_that_suits_16_kib_pages(flashed, root_of):
    root = root_of("raspios")
    assert b"Compression gzip" in run("unsquashfs", "-s", root.with_name("raspios-root.squashfs"))
    assert not list(root.glob("usr/sbin/mk*fs*ext?")) + list(root.glob("usr/sbin/mke2fs"))
    alignments = {}
    for path in root.rglob("*"):
        if (
            path.is_file()
            and not path.is_symlink()
            and (elf := path.read_bytes())[:4] == b"\x7fELF"
        ):
            table, size, count = struct.unpack_from("<32xQ14xHH", elf)
            segments = (struct.unpack_from("<I44xQ", elf, table + i * size) for i in range(count))
            alignments[path.name] = min(align for kind, align in segments if kind == 1)  # PT_LOAD
    assert {"kmsnake", "busybox", "systemd"} < set(alignments)
    assert [name for name, alignment in alignments.items() if alignment < 16 << 10] == []


@pytest.mark.parametrize("board", ["pi", PC])
def test_a_usb_stick_has_its_drivers(root):
    wanted = "usb_storage uas sd_mod vfat exfat nls_utf8 nls_cp437 nls_ascii".split()
    assert set(wanted) <= set(modules_in(root))


@every_board
def test_udevadm_and_the_conversion_from_utf_16_are_there(root):
    assert (root / "usr/bin/udevadm").is_file()
    [converter] = root.glob("usr/lib/*/gconv/UTF-16.so")
    assert "UTF-16//" in converter.with_name("gconv-modules").read_text()


@every_board
def test_the_upgrade_has_every_file_but_the_owners_under_the_names_of_old(flashed, board):
    card = flashed(board)
    upgraded = UPGRADED_FILES.union(UPGRADED_FILES_OF[board])
    with zipfile.ZipFile(built(f"{board}_upgrade.zip")) as upgrade:
        assert set(upgrade.namelist()) == upgraded
        assert [name for name in upgraded if upgrade.read(name) != card.read(name)] == []
    if board == "raspios":
        with zipfile.ZipFile(built("raspios.zip")) as whole:
            names = set(whole.namelist())
    else:
        names = card.names()
    assert names == upgraded | OWNERS_FILES | OWNERS_FILES_OF[board]


def test_texts_suit_notepad(new_card):
    texts = {name for name in new_card.names() if name.endswith((".txt", ".conf", ".maze"))}
    for name in texts - {"cmdline.txt"}:
        text = new_card.read(name)
        assert text.count(b"\n") == text.count(b"\r\n") > 0, name


@pytest.mark.parametrize("name", ["kmsnake.conf", "SETTINGS.txt"])
def test_the_settings_change_nothing_and_each_works_without_its_hash(new_card, tmp_path, name):
    settings = new_card.read(name)
    assert b"\r\n#coins_per_game = 0\r\n" in settings
    assert not re.search(rb"^[^#\r]", settings, re.MULTILINE)
    (tmp_path / "all.conf").write_bytes(re.sub(rb"(?m)^#(?=\w)", b"", settings))
    checking = [BINARY, "config", "--config", tmp_path / "all.conf", "--state", tmp_path / "state"]
    subprocess.run(checking, check=True)


def test_kmsnake_conf_fits_one_screen_and_the_file_beside_it_has_every_setting(new_card):
    short, full = (new_card.read(name).decode() for name in ("kmsnake.conf", "SETTINGS.txt"))
    assert len(short.splitlines()) <= 24
    assert max(map(len, short.splitlines())) <= 80
    packages = (CHECKOUT / "packaging/kmsnake.conf").read_text()
    few, every, wanted = (
        set(re.findall(r"(?m)^#\w.*?(?=\r?$)", t)) for t in (short, full, packages)
    )
    assert few < every == wanted


def test_the_card_has_a_copy_of_each_built_in_maze(new_card):
    assert len(MAZES) == 16
    for name, path in MAZES.items():
        assert new_card.read(name).replace(b"\r", b"") == path.read_bytes()


def test_the_example_in_the_mazes_folder_is_a_maze_once_it_is_saved_as_one(new_card, tmp_path):
    note = new_card.read("mazes/README.txt")
    (tmp_path / "mill.maze").write_bytes(re.search(rb"name = .*\n(.*\n){10}", note)[0])
    places = ["--config", "/dev/null", "--state", tmp_path / "state", "--set", f"mazes={tmp_path}"]
    run(BINARY, "config", *places)


@every_board
def test_every_package_is_listed_with_its_licence(flashed, board):
    card = flashed(board)
    rows = card.read("PACKAGES.txt").decode().partition("\r\n\r\n")[2].splitlines()
    packages = {row.split()[0] for row in rows}
    assert {"kmsnake", "systemd", "libc6"} < packages
    assert ("raspi-firmware" in packages, "shim-signed" in packages) == (
        board == "pi",
        board == "pc",
    )
    licences = re.findall(r"^==> (\S+)/copyright <==", card.read("LICENSES.txt").decode(), re.M)
    assert set(licences) == packages


@every_board
def test_nobody_can_log_in(root):
    accounts = [line.split(":") for line in (root / "etc/passwd").read_text().splitlines()]
    assert {name for name, password, *_ in accounts if password != "*"} <= {
        line.split(":")[0]
        for line in (root / "etc/shadow").read_text().splitlines()
        if line.split(":")[1].startswith(("!", "*"))
    }
    programs = {path.name for path in root.glob("usr/*bin/*")}
    assert "kmsnake" in programs
    assert not programs & {"login", "agetty", "getty", "sulogin", "sshd"}


@every_board
def test_the_service_is_the_packages_with_every_program_that_it_names(root):
    ours = CHECKOUT / "systemd"
    for source in [*ours.glob("*.service"), ours / "kmsnake.rules"]:
        [copy] = root.glob(f"usr/lib/*/*/*{source.name}")
        assert copy.read_text() == source.read_text()
        programs = re.findall(r'(?:^Exec\w+=[-+]*|RUN\+=")/(\S+)', copy.read_text(), re.MULTILINE)
        assert programs
        assert [program for program in programs if not (root / program).is_file()] == []
