import pytest

from tests.support.app import pixels
from tests.support.fitting import drawn


@pytest.fixture
def written():
    """As `drawn`, without what goes into a kept picture."""

    def read(screen):
        pixels(screen)
        return drawn(screen)

    return read
