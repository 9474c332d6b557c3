"""Mistakes about the cards: the referee settles the round again, misled in one way."""

from collections.abc import Iterator, Mapping

from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.mistakes.wrong_rules import with_qualifier_reversed, with_showdown_result
from rules.model.conditions import EQUAL, STRONGER, WEAKER
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.outcomes import without_forfeits
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.wording.reasons.showdowns import comparison, qualifying


def misjudgements(right: Settlement) -> Iterator[Mistake]:
    """Each way to misread a hand, overlook a fold or misjudge the showdown, with its nets."""
    game = right.game
    # A copy, since `hands` gains an entry whenever a hand is first looked at.
    for name in list(right.hands):
        if game.turn and game.hands[name].draws:
            continue  # A turn's hands, and the hand that they play against, are left to `by_hand`.
        for misreading in misread_in(right, game.hands[name]):
            yield from _settled_again(right, misreading.mistake, game, {name: misreading.value})
    if game.setting:
        from rules.mistakes.setting.judging import wrong_games

        for mistake, wrong in wrong_games(right):
            yield from _settled_again(right, mistake, wrong)
    if right.folded:
        did = "paid a side bet after the fold"
        mistake = Mistake(MistakeKind.FORFEIT_MISSED, did, "A fold forfeits it.")
        yield from _settled_again(right, mistake, without_forfeits(game))
    elif game.showdown and game.showdown.second in right.hands and not game.turn:
        yield from _wrong_qualifier(right, game.showdown)
        yield from _wrong_winner(right, game.showdown)


def _wrong_qualifier(right: Settlement, showdown: Showdown) -> Iterator[Mistake]:
    if not showdown.qualifier:
        return
    if showdown.qualifier.fits(right.hands[showdown.second]):
        did = f"took the {showdown.second} as not qualifying"
    else:
        did = f"took the {showdown.second} as qualifying"
    truth = f"The {qualifying(right.game, showdown, right.hands)}."
    mistake = Mistake(MistakeKind.QUALIFIER_MISJUDGED, did, truth)
    yield from _settled_again(right, mistake, with_qualifier_reversed(right.game))


def _wrong_winner(right: Settlement, showdown: Showdown) -> Iterator[Mistake]:
    game = right.game
    if showdown.first not in right.hands:
        return
    first, second = right.hands[showdown.first], right.hands[showdown.second]
    if first is NOT_DEALT or second is NOT_DEALT:
        return
    truth = f"{sentence(comparison(game, showdown, right.hands))}."
    if first.strength == second.strength:
        mistake = Mistake(MistakeKind.TIE_RULE, "settled a tie by the wrong rule", truth)
        for result in (STRONGER, EQUAL, WEAKER):
            yield from _settled_again(right, mistake, with_showdown_result(game, result))
        return
    opposite = WEAKER if first.strength > second.strength else STRONGER
    mistake = Mistake(MistakeKind.HANDS_REVERSED, "ranked the two hands the wrong way round", truth)
    yield from _settled_again(right, mistake, with_showdown_result(game, opposite))
    if kicker_decides(game.hands[showdown.first].ranking, first, second):
        mistake = Mistake(MistakeKind.KICKER_IGNORED, "ignored the kicker and called a tie", truth)
        yield from _settled_again(right, mistake, with_showdown_result(game, EQUAL))


def _settled_again(
    right: Settlement, mistake: Mistake, game: Game, misread: Mapping[str, HandValue] | None = None
) -> Iterator[Mistake]:
    """The mistake with the nets that `game` gives the same round, if that can settle it at all.

    `misread` holds the values that stand in for some hands' own.
    """
    try:
        wrong = settle(game, right.round, misread)
    except InputError:
        return  # The wrong rules reach a hand that has no pay, so no dealer could have paid it.
    yield mistake._replace(nets=wrong.nets)
