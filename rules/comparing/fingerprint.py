"""The hash by which a game is named. It leaves out a few things that `digest.py` holds."""

import hashlib

from rules.comparing.canonical.bets import bet_form
from rules.comparing.canonical.forms import Form, as_json, without_defaults
from rules.comparing.canonical.rounds import dealing_form, marks_form
from rules.model.game import Game

FORM_VERSION = 1


def fingerprint(game: Game) -> str:
    """The hash of a game's canonical form."""
    text = as_json(canonical_form(game))
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def canonical_form(game: Game) -> Form:
    """All that affects play, in one form however the game's files spell it."""
    bets = {name: bet_form(game, bet) for name, bet in game.bets.items()}
    return {
        "form": FORM_VERSION,
        "bets": bets,
        **dealing_form(game),
        **marks_form(game),
        **_caps(game),
    }


def _caps(game: Game) -> Form:
    if game.caps is None:
        return {}
    return without_defaults(
        {"cap-per-hand": game.caps.per_hand, "cap-per-table": game.caps.per_table}
    )
