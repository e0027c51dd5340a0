"""The package's life on a machine, and the doctor's word on a machine that is set up wrongly."""

from kiosk import Kiosk
from picture import shows_game
from waiting import wait_for


def test_installing_leaves_the_screen_alone_and_says_how_to_take_it(package, guest):
    kiosk = Kiosk(guest, package)
    assert "sudo systemctl enable --now kmsnake" in kiosk.install("apt-get install -y")
    assert (kiosk.show("ActiveState"), kiosk.show("UnitFileState")) == ("inactive", "disabled")
    assert kiosk.front_console() == "tty1"
    assert not shows_game(guest.screen())
    assert "Open Font License" in guest.read("/usr/share/doc/kmsnake/copyright").decode()
    guest.run("/usr/bin/kmsnake config --system")

    guest.run("systemctl enable --now kmsnake")
    kiosk.wait_for_game()


def test_upgrading_restarts_the_game_and_even_purging_keeps_the_scores(kiosk):
    best = kiosk.play_for_a_score()
    before = kiosk.pid()
    assert "enable --now" not in kiosk.install()
    assert kiosk.pid() not in (0, before)
    kiosk.wait_for_game()
    assert kiosk.best() == best

    kiosk.guest.run("dpkg --purge kmsnake", timeout=300)
    assert kiosk.guest.status("pgrep -x kmsnake")[0] == 1
    wait_for(lambda: "login:" in kiosk.guest.console_text(), "a login prompt")
    kiosk.install()
    assert kiosk.best() == best


def test_doctor_names_each_missing_group(guest):
    guest.run("useradd --create-home newcomer")
    status, report = guest.status("kmsnake doctor", user="newcomer")
    assert status == 1
    for group in ("video", "input"):
        assert f"usermod -aG {group}" in report

    guest.run("usermod -aG video,input,audio newcomer")
    assert "No problem found" in guest.run("kmsnake doctor", user="newcomer")


def test_doctor_gives_each_system_its_own_cure_for_a_missing_driver(guest):
    guest.run("cd /sys/bus/pci/drivers/bochs-drm; echo 0000:* > unbind; udevadm settle")
    # Each system has the marks of those before it as well.
    cures = {
        "/etc/default/grub": "update-grub",
        "/etc/default/raspi-firmware": "/etc/default/raspi-extra-cmdline",
        "/boot/firmware/overlays/vc4-kms-v3d.dtbo": "dtoverlay=vc4-kms-v3d",
    }
    for mark, cure in cures.items():
        guest.write(mark, "")
        report = guest.status("kmsnake doctor")[1]
        assert [other for other in cures.values() if other in report] == [cure], report


def test_doctor_names_a_missing_udev(guest):
    guest.run("systemctl stop 'systemd-udevd*'")
    status, report = guest.status("kmsnake doctor")
    assert status == 1
    assert "udev is not running" in report
    assert "systemctl start systemd-udevd" in report

    guest.run("systemctl start systemd-udevd")
    assert "No problem found" in guest.run("kmsnake doctor")
