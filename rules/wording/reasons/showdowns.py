"""How one round's showdown went, in the words that a dealer would use."""

from collections.abc import Mapping

from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.rankings.matchers import AtLeast
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import Ranking, busting_of, kicker_decides
from rules.rankings.values import Count, HandValue
from rules.wording.hand_titles import threshold_title, value_in_words
from rules.wording.reasons.clauses import Clause

# A strength of this length has a level and one rank, as "queen high" has.
_LEVEL_AND_ONE_RANK = 2


def qualifying(game: Game, showdown: Showdown, hands: Mapping[str, HandValue]) -> str:
    """Whether the second hand qualifies, and with what: "dealer qualifies with king high"."""
    value = hands[showdown.second]
    ranking = game.hands[showdown.second].ranking
    qualifier = showdown.qualifier
    if qualifier is None or qualifier.fits(value):
        return f"{showdown.second} qualifies with {value_in_words(ranking, value)}"
    names_several_ranks = (
        isinstance(qualifier, AtLeast) and len(qualifier.floor) > _LEVEL_AND_ONE_RANK
    )
    held = value_in_words(ranking, value, kickers=names_several_ranks)
    return f"{showdown.second} does not qualify with {held} (needs {threshold_title(qualifier)})"


def comparison(game: Game, showdown: Showdown, hands: Mapping[str, HandValue]) -> str:
    """Who wins and with what, with the kickers only where they decide."""
    return comparison_clause(game, showdown, hands).text


def comparison_clause(game: Game, showdown: Showdown, hands: Mapping[str, HandValue]) -> Clause:
    """The `comparison`, as a piece of a longer reason."""
    ranking = game.hands[showdown.first].ranking
    first, second = hands[showdown.first], hands[showdown.second]
    if busting_of(ranking):
        # Once a hand has stood, it no longer matters that its total is soft.
        first, second = _as_a_bare_total(first), _as_a_bare_total(second)
    if first.strength == second.strength:
        return Clause(_tie(showdown, ranking, first))
    kickers = kicker_decides(ranking, first, second)
    first_held = value_in_words(ranking, first, kickers=kickers)
    second_held = value_in_words(ranking, second, kickers=kickers)
    first_wins = first.strength > second.strength
    first_is_a_seats = game.seats_hold_cards and showdown is game.showdown
    if first_is_a_seats and Count.BUST in second.counts:
        text = f"{first_held} wins, as the {showdown.second} busts with {second.points}"
        return Clause(text, opening_titles=(first_held,))
    if first_is_a_seats:
        verb = "beats" if first_wins else "loses to"
        return Clause(
            f"{first_held} {verb} the {showdown.second}'s {second_held}",
            tells_of_loss=not first_wins,
            opening_titles=(first_held, *_shorter_titles(ranking, first)),
        )
    first_side = f"the {_owner(game.hands[showdown.first])}'s {first_held}"
    second_side = f"the {_owner(game.hands[showdown.second])}'s {second_held}"
    if first_wins:
        return Clause(f"{first_side} beats {second_side}")
    return Clause(f"{second_side} beats {first_side}")


def _as_a_bare_total(value: HandValue) -> HandValue:
    counts = dict(value.counts)
    counts.pop(Count.SOFT, None)
    return value._replace(counts=counts)


def _tie(showdown: Showdown, ranking: Ranking, value: HandValue) -> str:
    held = value_in_words(ranking, value, kickers=True)
    # "Tie with pair of fours with K" would read badly.
    tie = f"tie on {held}" if _has_sets_and_kickers(ranking, value) else f"tie with {held}"
    if busting_of(ranking):
        tie = "both bust" if Count.BUST in value.counts else f"both have {held}"
    if showdown.ties == "push":
        return tie
    return f"{tie}, and the {showdown.ties} wins ties"


def _has_sets_and_kickers(ranking: Ranking, value: HandValue) -> bool:
    if not isinstance(ranking, PatternRanking):
        return False
    parts = ranking.parts(value.strength)
    return bool(parts.set_ranks and parts.other_ranks)


def _shorter_titles(ranking: Ranking, value: HandValue) -> list[str]:
    """What else naming a hand says: "pair of fours with K" says "pair of fours", and "pair"."""
    if not isinstance(ranking, PatternRanking):
        return []
    shape = ranking.parts(value.strength).shape
    titles = []
    if shape.sets:
        titles.append(value_in_words(ranking, value))
    if shape.is_plain_pair:
        titles.append(shape.name)
    return titles


def _owner(hand: Hand) -> str:
    """Whose hand it is: its place's, where all its cards lie at one."""
    if len(hand.places) == 1:
        return hand.places[0]
    return hand.name
