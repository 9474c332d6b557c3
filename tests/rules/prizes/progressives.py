"""The two progressives, and variants of them."""

import pitbook

THREE_CARD = "three-card-poker-progressive"
STUD = "caribbean-stud-progressive"


def variant(write, text, parent=THREE_CARD):
    return pitbook.load(write(f"extends: {parent}\n{text}\n"))


def seat(game, cards, **bets):
    """A seat that folds, so that only its side bet can win."""
    dealer = "2c 4d 7s" if len(cards.split()) == 3 else "2c 4d 7s 9c Jd"
    return pitbook.settle(game, {"player": cards, "dealer": dealer}, {"ante": 5, **bets}, "fold")
