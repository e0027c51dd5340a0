import shutil

import pytest
from guest import KEYBOARD, Guest
from kiosk import Kiosk, build_package

# graphical.target wants this, as on a machine with a desktop.
DESKTOP = "[Service]\nExecStart=sleep infinity\n"
KIOSK_DEVICES = (KEYBOARD, "qemu-xhci")


@pytest.fixture
def guest():
    """A clean guest with an 800x480 display, a keyboard, and the game on its PATH."""
    with Guest() as running:
        yield running


@pytest.fixture
def two_cards():
    """A portrait panel on its side that shows only what it is told of, and a 16-bit card."""
    with Guest(
        display="virtio-gpu-pci,xres=720,yres=1280",
        kernel_arguments="video=Virtual-1:720x1280,panel_orientation=right_side_up",
        devices=(KEYBOARD, "cirrus-vga,id=cirrus"),
    ) as guest:
        yield guest


@pytest.fixture(scope="session")
def package():
    return build_package()


@pytest.fixture(scope="session")
def booted_kiosk(package, tmp_path_factory):
    saved = tmp_path_factory.mktemp("kiosk")
    with Guest(binary=None, devices=KIOSK_DEVICES) as running:
        kiosk = Kiosk(running, package)
        kiosk.install()
        kiosk.log_verbosely()
        running.write("/etc/systemd/system/display-manager.service", DESKTOP)
        running.run("systemctl enable kmsnake")
        running.reboot()
        kiosk.wait_for_game()
        running.save(saved)
    yield saved
    shutil.rmtree(saved)


@pytest.fixture
def kiosk(package, booted_kiosk):
    """A guest with the package installed, which has booted into the service, with --verbose."""
    with Guest(binary=None, devices=KIOSK_DEVICES, saved=booted_kiosk) as running:
        yield Kiosk(running, package)
