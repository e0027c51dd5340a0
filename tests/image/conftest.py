import shutil

import pytest
from card import Card
from guest import let_others_run


@pytest.fixture(scope="session")
def new_card(tmp_path_factory):
    """As it was flashed. Tests only read this one."""
    folder = tmp_path_factory.mktemp("new")
    yield Card.flash(folder / "card.img")
    shutil.rmtree(folder)


@pytest.fixture
def card(new_card, tmp_path):
    yield new_card.copy(tmp_path / "card.img")
    (tmp_path / "card.img").unlink()
    let_others_run()
