"""The measures of the real binary on a real kernel, in the 800x480 guest."""

import re
import signal
import struct
import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from guest import COUNTING_CLOCK, NEVER_IDLE, Guest
from picture import CELLS, Board, mask
from player import Player, head_box, start_playing, wait_for_keyboard
from process import Process
from row import BUILD, Row
from waiting import wait_for

STARTS = 7
RUNNERS = ("'first frame' floor", "'first frame' kmsnake", "'ready: ' kmsnake --verbose")
WINDOW_S = 20
PRESSES = 20
STEPS = 1000
STEP_MS = 150
SPY_FILE = "/run/spy"
SPY_LAYOUT = "qqq"  # as in spy.c
ENDLESS = "--set wrap=on --set rules=steady --set smooth=on --set attract_after=0"


def install(guest: Guest, *names: str) -> None:
    for name in names:
        guest.copy(BUILD / "bench" / name, f"/usr/local/bin/{name}")


def spy_on(guest: Guest, command: str = f"kmsnake --verbose {ENDLESS}") -> Process:
    install(guest, "spy.so")
    guest.write(SPY_FILE, bytes(struct.calcsize(SPY_LAYOUT)), 0o666)
    spy = f"SPY_FILE={SPY_FILE} LD_PRELOAD=/usr/local/bin/spy.so"
    return guest.spawn_on_console(f"exec env {spy} {command}")


def read_spy(guest: Guest) -> tuple[int, ...]:
    return struct.unpack(SPY_LAYOUT, guest.read(SPY_FILE))


def resident_mib(guest: Guest, process: Process) -> float:
    status = guest.read(f"/proc/{process.pid}/smaps_rollup").decode()
    return int(re.findall(r"^Rss:\s+(\d+)", status, re.MULTILINE)[0]) / 1024


def rates(guest: Guest, game: Process) -> list[float]:
    """Seconds on the processor, wake-ups and frames, each a second, over all threads."""

    def totals() -> list[float]:
        text = guest.run(f"cat /proc/{game.pid}/task/*/schedstat /proc/{game.pid}/task/*/status")
        nanoseconds = sum(map(int, re.findall(r"^(\d+) \d+ \d+$", text, re.MULTILINE)))
        sleeps = sum(map(int, re.findall(r"^voluntary_ctxt\w+:\s+(\d+)", text, re.MULTILINE)))
        return [nanoseconds / 1e9, sleeps, read_spy(guest)[0], time.monotonic()]

    before = totals()
    time.sleep(WINDOW_S)
    *counts, seconds = (new - old for old, new in zip(before, totals(), strict=True))
    return [count / seconds for count in counts]


def start() -> Iterator[Row]:
    with Guest(qemu_arguments=COUNTING_CLOCK) as guest:
        install(guest, "floor", "stopwatch")
        guest.spawn(NEVER_IDLE)
        lap = "".join(f"stopwatch {runner}; " for runner in RUNNERS)
        race = f"for i in $(seq {STARTS}); do {lap}done"
        guest.run("mkfifo -m 666 /run/finish")
        shell = guest.spawn_on_console(f"{race}; echo > /run/finish")
        # Looking at the log meanwhile would take the guest's one processor from the race.
        guest.run("cat /run/finish")
        log = shell.log()
    times = [int(found) / 1000 for found in re.findall(r"^us=(\d+)", log, re.MULTILINE)]
    assert len(times) == STARTS * len(RUNNERS), log
    floor, first, ready = (median(times[i :: len(RUNNERS)]) for i in range(len(RUNNERS)))
    stages = {"the title's first frame": first, "a complete title that takes keys": ready}
    for title, took in stages.items():
        detail = f"{took:.0f} ms and {floor:.0f} ms"
        yield Row(f"exec to {title}, over the floor", took / floor, detail)


def playing() -> Iterator[Row]:
    with Guest() as guest:
        install(guest, "floor")
        floor = guest.spawn_on_console("exec floor")
        floor.expect("first frame")
        floor_mib = resident_mib(guest, floor)
        floor.stop()
        floor = spy_on(guest, "floor flip")
        floor.expect("first frame")
        time.sleep(1)
        floor_busy, _, floor_frames = rates(guest, floor)
        floor.stop()
        game = spy_on(guest)
        start_playing(guest, game)
        time.sleep(3)
        busy, _, frames = rates(guest, game)
        mib = resident_mib(guest, game)
    yield Row("resident memory in play", mib, f"the floor has {floor_mib:.1f} MiB")
    yield Row("frames a second in play", frames)
    ratio = (busy / frames) / (floor_busy / floor_frames)
    detail = f"{busy:.1%} and {floor_busy:.1%} of the processor"
    yield Row("CPU for a frame of play, over the floor that only flips", ratio, detail)


def still() -> Iterator[Row]:
    with Guest() as guest:
        game = spy_on(guest)
        wait_for_keyboard(game)
        time.sleep(3)
        _, wakes, frames = rates(guest, game)
    yield Row("wake-ups a second on a still screen", wakes)
    yield Row("frames a second on a still screen", frames)


def gaze(guest: Guest, board: Board) -> str | None:
    """Which way the whites of the eyes lie from the middle of the head."""
    picture = guest.screen()
    box = head_box(picture, board)
    if not box:
        return None
    head = mask(picture.crop(box), "dark")
    dark = [divmod(i, head.width) for i, value in enumerate(head.tobytes()) if value]
    down = (head.height - 1) / 2 - sum(y for y, _ in dark) / len(dark)
    right = (head.width - 1) / 2 - sum(x for _, x in dark) / len(dark)
    if abs(down) > abs(right):
        return "down" if down > 0 else "up"
    return "right" if right > 0 else "left"


def latency() -> Iterator[Row]:
    shown, delays = 0, list[float]()
    with Guest() as guest:
        game = spy_on(guest)
        player = Player(guest, game)
        board = player.start()
        held = 0.0
        for key in ("up", "right") * 2 * PRESSES:
            wait_for(partial(player.go_on, stopped_for=held), "play", game.log)
            assert gaze(guest, board) != key
            arm = f"with open({SPY_FILE!r}, 'r+b') as spy: spy.seek(8); spy.write(bytes([%d]))"
            armed = time.monotonic()
            guest.execute(arm % 1)
            guest.press(key)
            wait_for(lambda: b") T " in guest.read(f"/proc/{game.pid}/stat"), "the next frame")
            time.sleep(0.1)  # for the kernel to finish the flip
            if seen := gaze(guest, board):
                shown += seen == key
                delays.append(read_spy(guest)[2] / 1000)
            guest.execute(arm % 0)
            game.signal(signal.SIGCONT)
            held = time.monotonic() - armed
            time.sleep(0.4)
            if len(delays) == PRESSES:
                break
    detail = f"median {median(delays):.0f} ms from the event"
    yield Row(f"presses shown by the next frame, of {PRESSES}", shown, detail)


def lag_ms(guest: Guest, board: Board, origin: float) -> float:
    """How far the head is behind one that left the edge at `origin`, within half a lap.

    A picture is never newer than the time after taking it, so the least lag is the truest.
    """
    lap = CELLS * STEP_MS
    lags: list[float] = []
    while len(lags) < 100:
        picture, now = guest.screen(), time.monotonic()
        if box := head_box(picture, board):
            travelled = (box[0] - board.left) / (board.right - board.left) * lap
            lags.append(((now - origin) * 1000 - travelled + lap / 2) % lap - lap / 2)
    return min(lags)


def drift() -> Iterator[Row]:
    with Guest() as guest:
        game = guest.start_game(ENDLESS)
        board = start_playing(guest, game)
        time.sleep(1)
        origin = time.monotonic()
        origin += lag_ms(guest, board, origin) / 1000
        first = lag_ms(guest, board, origin)
        time.sleep(STEPS * STEP_MS / 1000)
        late = lag_ms(guest, board, origin) - first
    yield Row("drift over 1,000 steps", abs(late), "behind" if late > 0 else "ahead")
