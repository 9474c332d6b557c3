"""A worked win, loss and tie, found by dealing seeded rounds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from documents.blocks import Block, Hands, Heading, Table, Together
from rules.basics.money import Cents, signed_dollars
from rules.basics.words import sentence
from rules.equipment.cards import card_face
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.referee.settlement import Settlement

_MOST_ROUNDS = 30_000
# The first bet is the largest, so that it decides whether a round is a win.
_FIRST_STAKE, _STAKE, _MOST_BETS = 2500, 1000, 3


def worked_examples(analyser: Analyser) -> Iterator[Block]:
    game = analyser.game
    wanted: dict[str, Callable[[Settlement], bool]] = {
        "A win": lambda dealt: dealt.net_cents > 0 and _first_bet(dealt) > 0 and _contested(dealt),
        "A loss": lambda dealt: dealt.net_cents < 0 and _first_bet(dealt) < 0 and _contested(dealt),
    }
    if game.showdown:
        wanted["A tie"] = partial(_tied, game.showdown)
    stakes = one_of_each_bet(game, partial(_example_stake, game))
    if not game.seats_hold_cards:
        stakes = dict(islice(stakes.items(), _MOST_BETS))
    found: dict[str, Settlement] = {}
    for dealt in played_rounds(game, best_player(analyser, {}), stakes, _MOST_ROUNDS, Random(1)):
        title = next((t for t in reversed(wanted) if t not in found and wanted[t](dealt)), None)
        if title:
            found[title] = dealt
        if len(found) == len(wanted):
            break
    yield from [Heading("Worked examples")] * bool(found)
    yield from (_example(title, found[title]) for title in wanted if title in found)


def _example_stake(game: Game, bet: Bet) -> Cents:
    usual = _FIRST_STAKE if bet.name == next(iter(game.opening_bets)) else _STAKE
    least = max(usual, bet.limits.minimum or 0)
    return min(least, bet.limits.maximum or least)


def _first_bet(dealt: Settlement) -> Cents:
    return next(iter(dealt.nets.values()))


def _contested(dealt: Settlement) -> bool:
    showdown = dealt.game.showdown
    qualified = not (showdown and showdown.qualifier) or showdown.qualifier.fits(
        dealt.hands[showdown.second]
    )
    return qualified and not dealt.folded


def _tied(showdown: Showdown, dealt: Settlement) -> bool:
    first, second = dealt.hands[showdown.first], dealt.hands[showdown.second]
    return first.strength == second.strength and _contested(dealt)


def _example(title: str, dealt: Settlement) -> Together:
    hands = [
        (sentence(place), list(map(card_face, held))) for place, held in dealt.round.cards.items()
    ]
    rows = [*dealt.working(), ["Net", "", "", signed_dollars(dealt.net_cents)]]
    table = Table(["Bet", "Stake", "Settlement", "Result"], rows, "lrlr", ends_in_total=True)
    chosen = ", ".join(choice.name for choice in dealt.choices)
    title += f", after choosing {chosen}" * bool(chosen)
    return Together([Heading(title, minor=True), Hands(hands), table])
