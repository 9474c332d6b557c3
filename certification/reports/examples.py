"""The report's worked examples: a win, a loss and a tie, found by dealing seeded rounds."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import islice
from random import Random

from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from documents.blocks import Block, Heading, ShownHands, Table, Together
from rules.basics.money import Cents, signed_dollars
from rules.basics.words import sentence
from rules.equipment.cards import card_face
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.settlement import Settlement

_SEED = 1
_MOST_ROUNDS = 30_000
# The first bet is the largest, so that it decides whether a round is a win.
_FIRST_STAKE = 2500
_OTHER_STAKE = 1000
# Where seats hold no cards, a layout may have dozens of bets.
_MOST_LAYOUT_BETS = 3


class _Kind(Enum):
    """What a round can be an example of."""

    WIN = auto()
    LOSS = auto()
    TIE = auto()


_TITLES = {_Kind.WIN: "A win", _Kind.LOSS: "A loss", _Kind.TIE: "A tie"}


def worked_examples(analyser: Analyser) -> Iterator[Block]:
    examples = _find_examples(analyser)
    if examples:
        yield Heading("Worked examples")
    for kind, title in _TITLES.items():
        if kind in examples:
            yield _worked(title, examples[kind])


def _find_examples(analyser: Analyser) -> dict[_Kind, Settlement]:
    """The first round of each kind, at best play. No round stands for two kinds."""
    game = analyser.game
    kinds_wanted = set(_Kind)
    if not game.showdown:
        kinds_wanted.remove(_Kind.TIE)
    player = best_player(analyser, {})
    examples: dict[_Kind, Settlement] = {}
    for dealt in played_rounds(game, player, _stakes(game), _MOST_ROUNDS, Random(_SEED)):
        for kind in _kinds_of(dealt):
            if kind not in examples:
                examples[kind] = dealt
                break
        if examples.keys() == kinds_wanted:
            break
    return examples


def _kinds_of(dealt: Settlement) -> Iterator[_Kind]:
    """What a round would be a plain example of, the rarest first."""
    if not _is_contested(dealt):
        return
    if _hands_tie(dealt):
        yield _Kind.TIE
    first_bet_net, *_ = dealt.nets.values()
    if dealt.net_cents > 0 and first_bet_net > 0:
        yield _Kind.WIN
    if dealt.net_cents < 0 and first_bet_net < 0:
        yield _Kind.LOSS


def _is_contested(dealt: Settlement) -> bool:
    """Whether the player stayed in, against a hand that qualifies if it has to."""
    if dealt.folded:
        return False
    showdown = dealt.game.showdown
    if showdown and showdown.qualifier:
        return showdown.qualifier.fits(dealt.hands[showdown.second])
    return True


def _hands_tie(dealt: Settlement) -> bool:
    showdown = dealt.game.showdown
    if not showdown:
        return False
    return dealt.hands[showdown.first].strength == dealt.hands[showdown.second].strength


def _stakes(game: Game) -> dict[str, Cents]:
    stakes = one_of_each_bet(game, partial(_stake_on, game))
    if game.seats_hold_cards:
        return stakes
    return dict(islice(stakes.items(), _MOST_LAYOUT_BETS))


def _stake_on(game: Game, bet: Bet) -> Cents:
    """The usual stake for an example, brought within the bet's limits."""
    first_bet, *_ = game.opening_bets
    stake = _FIRST_STAKE if bet.name == first_bet else _OTHER_STAKE
    if bet.limits.minimum:
        stake = max(stake, bet.limits.minimum)
    if bet.limits.maximum:
        stake = min(stake, bet.limits.maximum)
    return stake


def _worked(title: str, dealt: Settlement) -> Together:
    """A round's cards, and how each bet was settled."""
    if dealt.choices:
        chosen = ", ".join(choice.name for choice in dealt.choices)
        title += f", after choosing {chosen}"
    hands = []
    for place, held in dealt.round.cards.items():
        hands.append((sentence(place), list(map(card_face, held))))
    rows = [*dealt.working(), ["Net", "", "", signed_dollars(dealt.net_cents)]]
    table = Table(["Bet", "Stake", "Settlement", "Result"], rows, "lrlr", ends_in_total=True)
    return Together([Heading(title, minor=True), ShownHands(hands), table])
