import pytest
from guest import Guest


@pytest.fixture
def guest():
    """A clean guest with an 800x480 display, a keyboard, and the game on its PATH."""
    with Guest() as running:
        yield running
