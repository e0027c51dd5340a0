"""What is on the card, with no boot."""

import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from card import UPGRADE, WORK, run
from guest import BINARY

OWNERS_FILES = {"kmsnake.conf", "config.txt", "cmdline.txt", "mazes/README.txt"}
# Cards in service have these names, and an upgrade deletes nothing.
UPGRADED_FILES = set(
    """
    vmlinuz initrd.img root.squashfs README.txt PACKAGES.txt LICENSES.txt
    bootcode.bin start.elf fixup.dat start4.elf fixup4.dat
    bcm2837-rpi-3-a-plus.dtb bcm2837-rpi-3-b.dtb bcm2837-rpi-3-b-plus.dtb bcm2837-rpi-zero-2-w.dtb
    bcm2711-rpi-4-b.dtb bcm2711-rpi-400.dtb
    """.split()
)


@pytest.fixture(scope="module")
def root(new_card):
    packed = new_card.path.with_name("root.squashfs")
    packed.write_bytes(new_card.read(packed.name))
    run("unsquashfs", "-quiet", "-no-progress", "-dest", packed.with_name("root"), packed)
    return packed.with_name("root")


def modules_asked_for(tree):
    """By the whole of Debian's kernel, as udev would match each node's `compatible`."""
    [table] = WORK.glob("kernel/lib/modules/*/modules.alias")
    aliases = re.findall(r"^alias of:N\*T\*C(\S+?)(?:C\*)? (\S+)$", table.read_text(), re.M)
    source = run("dtc", "-q", "-I", "dtb", "-O", "dts", given=tree).decode()
    lists = re.findall(r'compatible = "(.*)";', source)
    names = {name for listed in lists for name in re.split(r'\\0|", "', listed)}
    return {module for name, module in aliases if name in names}


def test_every_module_that_a_device_tree_asks_for_is_there(new_card, root):
    shipped = {path.stem.replace("-", "_") for path in root.glob("usr/lib/modules/**/*.ko")}
    trees = [name for name in new_card.names() if name.endswith(".dtb")]
    asked = set().union(*(modules_asked_for(new_card.read(tree)) for tree in trees))
    assert {"vc4", "onboard_usb_dev", "sdhci_iproc"} < asked
    assert asked - shipped == set()


def test_the_zip_has_every_file_but_the_owners_under_the_names_of_old(new_card):
    with zipfile.ZipFile(UPGRADE) as upgrade:
        assert set(upgrade.namelist()) == UPGRADED_FILES
        assert [name for name in UPGRADED_FILES if upgrade.read(name) != new_card.read(name)] == []
    assert new_card.names() == UPGRADED_FILES | OWNERS_FILES


def test_config_txt_has_what_debians_own_hook_writes(new_card):
    hook = (WORK / "firmware/etc/kernel/postinst.d/z50-raspi-firmware").read_text()
    wanted = re.findall(r"^[a-z_0-9]+=\d+$", hook, re.MULTILINE)
    assert "arm_64bit=1" in wanted
    assert set(wanted) <= set(new_card.read("config.txt").decode().split())


def test_texts_suit_notepad_and_the_settings_change_nothing(new_card, tmp_path):
    for name in ("kmsnake.conf", "config.txt", "README.txt", "mazes/README.txt", "PACKAGES.txt"):
        text = new_card.read(name)
        assert text.count(b"\n") == text.count(b"\r\n") > 0, name
    settings = new_card.read("kmsnake.conf")
    assert b"\r\n#coins_per_game = 0\r\n" in settings
    assert not re.search(rb"^[^#\r]", settings, re.MULTILINE)
    (tmp_path / "all.conf").write_bytes(re.sub(rb"(?m)^#(?=\w)", b"", settings))
    checking = [BINARY, "config", "--config", tmp_path / "all.conf", "--state", tmp_path / "state"]
    subprocess.run(checking, check=True)


def test_the_example_in_the_mazes_folder_is_a_maze_once_it_is_saved_as_one(new_card, tmp_path):
    note = new_card.read("mazes/README.txt")
    (tmp_path / "mill.maze").write_bytes(re.search(rb"name = .*\n(.*\n){10}", note)[0])
    places = ["--config", "/dev/null", "--state", tmp_path / "state", "--set", f"mazes={tmp_path}"]
    run(BINARY, "config", *places)


def test_every_package_is_listed_with_its_licence(new_card):
    rows = new_card.read("PACKAGES.txt").decode().partition("\r\n\r\n")[2].splitlines()
    packages = {row.split()[0] for row in rows}
    assert {"kmsnake", "raspi-firmware", "systemd", "libc6"} < packages
    licences = re.findall(r"^==> (\S+)/copyright <==", new_card.read("LICENSES.txt").decode(), re.M)
    assert set(licences) == packages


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


def test_the_service_is_the_packages_with_every_program_that_it_names(root):
    ours = Path(__file__).parents[2] / "systemd"
    for source in [*ours.glob("*.service"), ours / "kmsnake.rules"]:
        [copy] = root.glob(f"usr/lib/*/*/*{source.name}")
        assert copy.read_text() == source.read_text()
        programs = re.findall(r'(?:^Exec\w+=[-+]*|RUN\+=")/(\S+)', copy.read_text(), re.MULTILINE)
        assert programs
        assert [program for program in programs if not (root / program).is_file()] == []
