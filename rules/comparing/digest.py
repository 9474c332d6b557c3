"""A hash of all that can change a settlement.

The fingerprint is frozen, and leaves some things out, such as the names of spots and the rival in
a margin. So it names a game, and the digest says whether two games are the same.

Certificates and exam passes store it. It is made from the names of the model's classes and fields,
so renaming one needs a new VERSION, unless the old name is kept in the form.
"""

import hashlib
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules.comparing.canonical.forms import as_json
from rules.comparing.full_form import FullForm
from rules.comparing.other_names import names_taken_from_spots
from rules.model.game import Game

VERSION = 1

# A bet's fields that say whether it may be made, and so change none of its figures.
_TERMS_OF_STAKING = ("limits", "needs")


@lru_cache(maxsize=1 << 6)
def rules_digest(game: Game) -> str:
    """The same for two games only if they settle every round alike, given in their own names."""
    text = as_json(full_form(game))
    return f"rules-{VERSION}:{hashlib.sha256(text.encode()).hexdigest()}"


def full_form(game: Game) -> dict[str, Any]:
    form: dict[str, Any] = FullForm(game).of(game)
    if taken := names_taken_from_spots(game):
        form["names taken from spots"] = taken
    return form


def form_of_bet(game: Game, opening: str, *, staked: bool) -> dict[str, Any]:
    """What one opening bet's figures rest on. Caps and rounding count only at a given stake."""
    counted = {bet.name: bet for bet in game.counted_with(opening)}
    for shared in list(counted.values()):
        counted |= {part.name: part for part in game.shared_among(shared)}
    terms = game.bets[opening].lasting
    if terms and terms.behind:
        counted[terms.behind.bet] = game.bets[terms.behind.bet]
    marks = game.marks if terms else ()
    form: dict[str, Any] = FullForm(game).of(replace(game, bets=counted, marks=marks))
    if game.setting and not game.decides(game.bets[opening]):
        del form["setting"]
    for bet in form["bets"].values():
        for field in _TERMS_OF_STAKING:
            del bet[field]
        if not staked:
            del bet["cap"]
            bet.get("commission", {}).pop("rounding", None)
            bet.get("commission", {}).pop("least", None)
    if not staked:
        del form["rounding"]
        form.pop("caps", None)
    return form
