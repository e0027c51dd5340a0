import shutil
from functools import cache

import pytest
import raspios
from card import Card
from day import MACHINES, spend_first_day
from guest import let_others_run


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    """Gives a board's card, as its owner first has it. Tests only read these."""
    folder = tmp_path_factory.mktemp("new")

    @cache
    def flash(board):
        path = folder / f"{board}.img"
        return raspios.make_card(path) if board == "raspios" else Card.flash(path, board)

    yield flash
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def new_card(flashed):
    return flashed("pi")


@pytest.fixture
def copy_of(tmp_path):
    """Gives a copy of a card, for this test alone."""
    copies = []

    def copy(original):
        copies.append(original.copy(tmp_path / f"card{len(copies)}.img"))
        return copies[-1]

    yield copy
    for card in copies:
        card.path.unlink()
        card.path.with_suffix(".data").unlink(missing_ok=True)
    let_others_run()


@pytest.fixture
def card(new_card, copy_of):
    return copy_of(new_card)


@pytest.fixture(scope="session")
def first_day_of(flashed, tmp_path_factory):
    """Gives a machine's first day, which it spends only once."""
    folder = tmp_path_factory.mktemp("days")

    @cache
    def spend(name):
        board, machine = MACHINES[name]
        (folder / name).mkdir()
        card = flashed(board).copy(folder / name / "card.img")
        # A Pi's card has the same labels as the stick, so no other disk could tempt a PC more.
        other = flashed("pi").copy(folder / name / "other.img") if board == "pc" else None
        return spend_first_day(machine(card, other=other) if other else machine(card))

    yield spend
    shutil.rmtree(folder)
