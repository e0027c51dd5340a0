"""An ordinary user at a virtual console: the console is the game's, and always comes back."""

import signal

import pytest
from guest import GAME_VT
from picture import share, share_of_field, shows_game
from player import Player, start_playing, wait_for_keyboard
from prediction import predicted
from waiting import wait_for

# A shell is behind the game, and reports the first line that it is given.
THEN_READ = "echo status=$? >&2; read line; echo line=$line >&2; sleep 600"


def start_from_shell(guest, arguments="", user="player"):
    return guest.spawn_on_console(f"kmsnake --verbose {arguments}; {THEN_READ}", user)


def game_pid(guest):
    return int(guest.run("pgrep -x kmsnake"))


def shows_text(picture):
    return share(picture, "black") > 0.8 and picture.getbbox()


def expect_working_console(guest, shell):
    mode = f"kbd_mode -C /dev/tty{GAME_VT}"
    wait_for(lambda: "Unicode" in guest.run(mode), "the keyboard", shell.log)
    guest.type("hello\n")
    assert shell.expect("^line=(.*)\n")[1] == "hello"
    assert "hello" in guest.console_text()
    guest.wait_for_screen(shows_text, "the console's text")


def front_console(guest):
    return guest.read("/sys/class/tty/tty0/active").decode().strip()


def open_nodes(guest, pid):
    return guest.open_files(pid).count("/dev/input/")


@pytest.mark.parametrize(
    ("way_out", "status"),
    [("ctrl-c", 0), (signal.SIGTERM, 0), (signal.SIGSEGV, 139), (signal.SIGKILL, 137)],
)
def test_no_key_reaches_the_shell_and_the_console_comes_back(guest, way_out, status):
    shell = start_from_shell(guest)
    wait_for_keyboard(shell)
    guest.type("xyz")
    start_playing(guest, shell)
    assert "xyz" not in guest.console_text()
    if isinstance(way_out, str):
        guest.press(way_out)
    else:
        guest.run(f"kill -{way_out.value} {game_pid(guest)}")
    shell.expect(f"^status={status}$")
    expect_working_console(guest, shell)
    wait_for(lambda: guest.status("pgrep -r R,S -x console-guard")[0] == 1, "the guard to end")


def test_switching_consoles_pauses_and_lets_go_of_display_and_keyboard(guest):
    game = guest.start_game("--set wrap=on")
    start_playing(guest, game)
    guest.press("ctrl-alt-f2")
    game.expect("^screen: paused$")
    wait_for(lambda: "login:" in guest.console_text(), "the other console's prompt")
    guest.wait_for_screen(shows_text, "the other console")
    assert open_nodes(guest, game.pid) == 0
    guest.type("wasd")
    wait_for(lambda: "login: wasd" in guest.console_text(), "the typed text")

    guest.run(f"chvt {GAME_VT}")
    game.expect("^first frame: ")
    guest.wait_for_screen(shows_game, "the game again")
    wait_for(lambda: open_nodes(guest, game.pid), "the keyboard again")
    assert "input: " not in game.log().split("screen: paused")[-1]
    start_playing(guest, game)
    guest.run("chvt 2")
    game.expect("^screen: paused$")
    assert game.stop() == 0
    assert front_console(guest) == "tty2"


def test_on_a_kiosk_no_key_leaves_the_game(guest):
    game = guest.start_game("--set kiosk=on --set wrap=on --set bind.coin=KEY_5")
    wait_for_keyboard(game)
    guest.press("ctrl-alt-f3", "alt-f3", "ctrl-c", "ctrl-alt-delete", "alt-left", "5")
    game.expect(": coin$")
    assert game.status() is None
    assert front_console(guest) == f"tty{GAME_VT}"
    guest.wait_for_screen(shows_game, "the game")


def test_without_a_console_it_takes_the_display_only_when_asked_and_grabs_the_keys(guest):
    status, output = guest.status("kmsnake </dev/null", user="player")
    assert status == 1
    assert "--backend=display" in output

    shell = guest.spawn_on_console(THEN_READ)
    shell.expect("status=0")
    game = guest.spawn("exec kmsnake --verbose --backend=kms --state /root/state </dev/null")
    wait_for_keyboard(game)
    guest.type("xyz")
    start_playing(guest, game)
    assert game.stop() == 0
    expect_working_console(guest, shell)


def remove_card(guest):
    guest.run("cd /sys/bus/pci/drivers/bochs-drm; echo 0000:* > unbind; udevadm settle")


def hold_display(guest):
    guest.execute("holder = open('/dev/dri/card0', 'r+b', buffering=0)")


REFUSALS = {
    "no card": (remove_card, "no graphics card.*\n.*load a KMS driver"),
    "held": (hold_display, "another program holds the display.*\n.*stop the desktop"),
    "no video group": (
        lambda guest: guest.run("gpasswd -d player video"),
        "card0: permission denied\n.*usermod -aG video",
    ),
    "no input group": (
        lambda guest: guest.run("gpasswd -d player input"),
        "permission denied\n.*usermod -aG input",
    ),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_run_from_a_shell_says_what_is_wrong_and_leaves_the_keyboard(guest, fault):
    cause, advice = REFUSALS[fault]
    cause(guest)
    script = f"kmsnake doctor >&2; kmsnake --backend=kms; echo status=$? >&2; kmsnake; {THEN_READ}"
    shell = guest.spawn_on_console(script)
    if fault != "no input group":
        shell.expect(f"problem: .*{advice}")
    shell.expect(f"^kmsnake: .*{advice}.*\nstatus=1$")
    shell.expect(f"^kmsnake: .*{advice}.*\n.*playing in the terminal instead")
    shell.expect("^first frame: terminal")
    guest.press("ctrl-c")
    shell.expect("^status=0$")
    guest.type("hello\n")
    shell.expect("^line=hello$")


def test_the_cure_is_still_on_the_console_after_a_game_in_text(guest):
    hold_display(guest)
    guest.spawn_on_console("kmsnake 2>&1; echo ended; sleep 600")
    wait_for(lambda: "Start" in guest.console_text(), "the title", guest.console_text)
    guest.press("ctrl-c")
    wait_for(lambda: "ended" in guest.console_text(), "the end", guest.console_text)
    assert "another program holds the display" in guest.console_text()


def test_a_whole_game_and_what_the_next_run_remembers(guest):
    shell = start_from_shell(guest)
    wait_for_keyboard(shell)
    guest.press("down", "down", "down", "ret", "up", "up", "up")  # the title's Wrap, and back
    player = Player(guest, shell)
    board = player.start()

    def shows_bare_board(picture):
        inside = picture.crop((board.left, board.top, board.right, board.bottom))
        return player.go_on() and 0.985 < share_of_field(inside) < 0.998

    guest.wait_for_screen(shows_bare_board, "only a snake and its food on the board")
    for _ in range(2):
        player.eat(board)
    player.die()
    score = int(shell.expect(r"^game over: score=(\d+) cause=self$")[1])
    assert score >= 2
    guest.press("ctrl-c")
    shell.expect("^status=0$")
    shell.stop()

    assert "\nwrap = on " in guest.run("kmsnake config", user="player")
    shell = start_from_shell(guest)
    wait_for_keyboard(shell)
    same_game = "choose Wrap", "choose Start", f"grow {score + 3}", "key KEY_ESC", "choose Menu"
    title = predicted(guest, *same_game, "reboot")
    guest.wait_for_screen(lambda picture: picture.tobytes() == title.tobytes(), "best and wrap")
    guest.press("up", "ret")  # Quit
    shell.expect("^status=0$")
    expect_working_console(guest, shell)
