"""The course of a round: which decisions come up, and which cards the rules call for."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Choice, Decision, Draw, DrawRule, Play
from rules.referee.hands import Felt
from rules.referee.settlement import Round

# Picks one of the choices on offer, knowing those already made.
Chooser: TypeAlias = Callable[[Decision, Mapping[str, Choice], Sequence[Choice]], Choice]


class Drawn(NamedTuple):
    """One turn at a drawing table. `hands` are as they stood before it."""

    draw: Draw
    rule: DrawRule | None
    draws: bool
    hands: Felt

    @property
    def why(self) -> str:
        to, rule = self.draw.to, self.rule
        held = f"the {to} has {self.hands[to].points}"
        if rule is None:
            return f"{held}, and no line of the table gives a draw"
        if rule.on is None:
            return f"the {rule.when.text}, so the {to} stands"
        since = "" if rule.when is ALWAYS else f" when the {rule.when.text}"
        return f"{held}, and draws {'only ' * (not self.draws)}on {rule.on.name}{since}"


def decide(game: Game, cards: Cards, stakes: Collection[str], choose: Chooser) -> Play:
    made: list[Choice] = []
    for decision in game.decisions:
        if decision.bet not in stakes or (made and made[-1].folds):
            break
        if offered := on_offer(game, decision, cards, made):
            made.append(choose(decision, offered, made))
    return tuple(made)


def on_offer(
    game: Game, decision: Decision, cards: Cards, made: Sequence[Choice]
) -> Mapping[str, Choice]:
    """Empty where the decision does not come up."""
    if not decision.conditions:
        return decision.choices
    felt = Felt(game, cards, made, game.places)
    if not decision.when.holds(felt):
        return {}
    return {name: choice for name, choice in decision.choices.items() if choice.when.holds(felt)}


def dealt_before_drawing(game: Game, choices: Sequence[Choice]) -> dict[str, int]:
    due, felt = dict.fromkeys(game.places, 0), Felt(game, {}, choices, {})
    for deal in game.deals:
        if deal.when is ALWAYS or deal.when.holds(felt):
            due[deal.to] += deal.cards
    return due


def drawing(game: Game, cards: Cards, choices: Sequence[Choice]) -> Iterator[Drawn]:
    due = dealt_before_drawing(game, choices)
    for draw in game.draws:
        felt = Felt(game, cards, choices, dict(due))
        rule = next((rule for rule in draw.rules if rule.when.holds(felt)), None)
        draws = bool(rule and rule.on and rule.on.fits(felt[draw.to]))
        due[draw.to] += draws
        yield Drawn(draw, rule, draws, felt)


def play_out(game: Game, cards: Cards, stakes: Mapping[str, Cents], choose: Chooser) -> Round:
    """From the most cards that each place can get, the round as the rules would run it."""
    choices = decide(game, cards, stakes, choose)
    if not game.always_deals_alike:
        due = dealt_before_drawing(game, choices)
        for drawn in drawing(game, cards, choices):
            due[drawn.draw.to] += drawn.draws
        cards = {place: held[: due[place]] for place, held in cards.items() if due[place]}
    return Round(cards, stakes, [choice.name for choice in choices])


def deal_at_random(game: Game, rng: Random) -> dict[str, tuple[Card, ...]]:
    """The most cards that each place can get."""
    drawn = iter(game.shoe.deal(sum(game.places.values()), rng))
    return {place: tuple(islice(drawn, size)) for place, size in game.places.items()}
