"""Fixtures that these tests share."""

import pytest

from rules.loading.loader import load_game


@pytest.fixture
def table(variant):
    return lambda text, extends="blackjack": variant(text, extends)


@pytest.fixture
def edited(write):
    """Loads a whole game's text with one passage changed."""

    def edited(text, old, new):
        assert text.count(old) == 1
        return load_game(write(text.replace(old, new)))

    return edited
