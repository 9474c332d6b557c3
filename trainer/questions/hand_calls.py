"""Reads the call of a hand of points, such as "7", "banker has seven" or "natural 9"."""

import re
from typing import NamedTuple

from rules.basics.typing_habits import loose_spelling
from rules.basics.words import has_minus_sign
from rules.model.game import Game
from rules.model.own_names import own_names
from rules.model.vocabulary import Call, Named
from rules.rankings.matchers import Special
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.values import HandValue
from rules.wording.specials import why_not_special
from trainer.questions.naming import words_for_hands, words_for_sides


class PointsCall(NamedTuple):
    """A hand as it was called. Whatever was not said is None."""

    points: int | None
    special: Special | None

    def is_right_for(self, value: HandValue) -> bool:
        has_the_name = self.special is None or self.special.fits(value)
        return has_the_name and self.points in (None, value.points)

    def why_not(self, ranking: Ranking, value: HandValue) -> str:
        """Why a hand is not the special hand that it was called. Empty if it is, or none was."""
        if self.special is None:
            return ""
        return why_not_special(ranking, self.special, value)


def read_points_call(game: Game, hand: str, answer: str) -> PointsCall | None:
    """The points and the special hand that an answer gives one hand. None if it gives neither."""
    ranking = game.hands[hand].ranking
    if not isinstance(ranking, PointsRanking):
        return None
    specials = {}
    for word, name in words_for_hands(game.procedure.words, ranking).items():
        specials[loose_spelling(word)] = ranking.named[name]
    sides = words_for_sides(game, [hand]) if hand in own_names(game, Named.SIDE) else {}
    side = _any_of(*map(loose_spelling, sides))
    special = _any_of(*specials)
    nothing = _any_of(*map(loose_spelling, game.procedure.words.words_for(Call.ZERO)))
    # A loose spelling has no gaps between its words.
    call = re.fullmatch(
        rf"(?:{side}(?:has|shows)?)?(?:a?(?P<before>{special}))?"
        rf"(?:(?P<points>[0-9]{{1,4}})(?:points?|pts?)?|(?P<nothing>{nothing}))?"
        rf"(?P<after>{special})?(?:(?:to|for){side})?",
        loose_spelling(answer),
    )
    if not call or has_minus_sign(answer) or (call["before"] and call["after"]):
        return None
    named = specials.get(call["before"] or call["after"])
    if call["points"]:
        return PointsCall(int(call["points"]), named)
    if call["nothing"]:
        return PointsCall(0, named)
    return PointsCall(None, named) if named else None


def _any_of(*words: str) -> str:
    """A pattern for any one of some words. With none, it matches nothing."""
    return f"(?:{'|'.join(map(re.escape, words)) or '(?!)'})"
