"""Mistakes about the cards: the referee settles the round again, misled in one way."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.model.bets import Rule
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Placed,
    Qualifies,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.outcomes import without_forfeits
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.wording import reasons


def misjudgements(right: Settlement) -> Iterator[Mistake]:
    game = right.game
    for name in list(right.hands):
        for mistake, misread in misread_in(right, game.hands[name]):
            yield from _again(right, mistake, game, {name: misread})
    if right.folded:
        mistake = Mistake(
            MistakeKind.FORFEIT_MISSED, "paid a side bet after the fold", "A fold forfeits it."
        )
        yield from _again(right, mistake, without_forfeits(game))
    elif game.showdown and game.showdown.second in right.hands:
        yield from _at_showdown(right, game.showdown)


def _at_showdown(right: Settlement, showdown: Showdown) -> Iterator[Mistake]:
    game, hands = right.game, right.hands
    qualifies = not showdown.qualifier or showdown.qualifier.fits(hands[showdown.second])
    if showdown.qualifier:
        did = f"took the {showdown.second} as {'not ' * qualifies}qualifying"
        rule = f"The {reasons.qualifying(game, showdown, hands)}."
        mistake = Mistake(MistakeKind.QUALIFIER_MISJUDGED, did, rule)
        yield from _again(right, mistake, _misled(game, "qualifier"))
    if showdown.first not in hands:
        return
    first, second = hands[showdown.first], hands[showdown.second]
    if first is NOT_DEALT or second is NOT_DEALT:
        return
    ranking = game.hands[showdown.first].ranking
    truth = f"{sentence(reasons.comparison(game, showdown, hands))}."
    if first.strength == second.strength:
        for result in (1, 0, -1):
            mistake = Mistake(MistakeKind.TIE_RULE, "settled a tie by the wrong rule", truth)
            yield from _again(right, mistake, _misled(game, result))
        return
    opposite = -1 if first.strength > second.strength else 1
    mistake = Mistake(MistakeKind.HANDS_REVERSED, "ranked the two hands the wrong way round", truth)
    yield from _again(right, mistake, _misled(game, opposite))
    if kicker_decides(ranking, first, second):
        mistake = Mistake(MistakeKind.KICKER_IGNORED, "ignored the kicker and called a tie", truth)
        yield from _again(right, mistake, _misled(game, 0))


def _again(
    right: Settlement, mistake: Mistake, game: Game, misread: Mapping[str, HandValue] | None = None
) -> Iterator[Mistake]:
    try:
        wrong = settle(game, right.round, misread)
    except InputError:
        return  # The wrong rules reach a hand that has no pay, so no dealer could have paid it.
    yield mistake._replace(nets=wrong.nets)


@lru_cache(maxsize=64)
def _misled(game: Game, about: str | int) -> Game:
    """The game with the qualifier turned round, or with every showdown given one result."""
    assert game.showdown
    pair = {game.showdown.first, game.showdown.second}
    tied_for = {game.showdown.first: 1, game.showdown.second: -1}.get(game.showdown.ties, 0)

    def rewrite(condition: Condition) -> Condition:
        match condition:
            case Not(part):
                return replace(condition, part=rewrite(part))
            case AllOf(parts) | AnyOf(parts):
                return replace(condition, parts=tuple(map(rewrite, parts)))
            case Qualifies():
                return Not(condition) if about == "qualifier" else condition
            case Compares(first, _, results):
                if about == "qualifier" or first not in pair:
                    return condition
                # "tie" has no results where one side wins ties, but a dealer can still call one.
                holds = about in results if about or not tied_for else not results
                return ALWAYS if holds else Not(ALWAYS)
            case Always() | Has() | Chose() | Placed():
                return condition
            case _:
                assert_never(condition)

    bets = {
        name: replace(bet, rules=tuple(Rule(rewrite(rule.when), rule.pays) for rule in bet.rules))
        for name, bet in game.bets.items()
    }
    return replace(game, bets=bets)
