"""The report's worked examples: a win, a loss and the like, found by dealing seeded rounds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.reports.document.examples import turns as turn_examples
from certification.reports.document.examples.kinds import TITLES, Kind, hands_tie
from documents.blocks import Block, Heading, ShownHands, Table, Together
from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.equipment.cards import Card, card_face
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement

_SEED = 1
_MOST_ROUNDS = 30_000
# The first bet is the largest, so that it decides whether a round is a win.
_FIRST_STAKE = 2500
_OTHER_STAKE = 1000
# Where seats hold no cards, a layout may have dozens of bets.
_MOST_LAYOUT_BETS = 3
# More than these would run off the page.
_MOST_CARDS_ACROSS = 12


def worked_examples(analyser: Analyser) -> Iterator[Block]:
    game = analyser.game
    if game.turn:
        wanted = turn_examples.kinds_wanted(analyser.analyse(game.turn.bet))
        examples = _find_examples(analyser, wanted, turn_examples.kinds_of)
    elif game.showdown:
        examples = _find_examples(analyser, [Kind.WIN, Kind.LOSS, Kind.TIE], _kinds_of)
    else:
        examples = _find_examples(analyser, [Kind.WIN, Kind.LOSS], _kinds_of)
    if examples:
        yield Heading("Worked examples")
    for kind, title in TITLES.items():
        if kind in examples:
            yield _worked(title, examples[kind])


def _find_examples(
    analyser: Analyser, wanted: list[Kind], kinds_of: Callable[[Settlement], Iterator[Kind]]
) -> dict[Kind, Settlement]:
    """The first round of each kind, at best play. No round stands for two kinds."""
    game = analyser.game
    player = best_player(analyser, {})
    examples: dict[Kind, Settlement] = {}
    for dealt in played_rounds(game, player, _stakes(game), _MOST_ROUNDS, Random(_SEED)):
        for kind in kinds_of(dealt):
            if kind not in examples:
                examples[kind] = dealt
                break
        if all(kind in examples for kind in wanted):
            break
    return examples


def _kinds_of(dealt: Settlement) -> Iterator[Kind]:
    """What a round would be a plain example of, the rarest first."""
    if not _is_contested(dealt):
        return
    if hands_tie(dealt):
        yield Kind.TIE
    first_bet_net, *_ = dealt.nets.values()
    if dealt.net_cents > 0 and first_bet_net > 0:
        yield Kind.WIN
    if dealt.net_cents < 0 and first_bet_net < 0:
        yield Kind.LOSS


def _is_contested(dealt: Settlement) -> bool:
    """Whether the player stayed in, against a hand that qualifies if it has to."""
    if dealt.folded:
        return False
    showdown = dealt.game.showdown
    if showdown and showdown.qualifier:
        return showdown.qualifier.fits(dealt.hands[showdown.second])
    return True


def _stakes(game: Game) -> dict[str, Cents]:
    stakes = one_of_each_bet(game, partial(_stake_on, game))
    if game.seats_hold_cards:
        return stakes
    return dict(islice(stakes.items(), _MOST_LAYOUT_BETS))


def _stake_on(game: Game, bet: Bet) -> Cents:
    """The usual stake for an example, brought within the bet's limits."""
    first_bet, *_ = game.opening_bets
    stake = game.scale * (_FIRST_STAKE if bet.name == first_bet else _OTHER_STAKE)
    if bet.limits.minimum:
        stake = max(stake, bet.limits.minimum)
    if bet.limits.maximum:
        stake = min(stake, bet.limits.maximum)
    return stake


def _worked(title: str, dealt: Settlement) -> Together:
    """A round's cards, and how each bet was settled."""
    declines = [offer.decline for offer in dealt.game.offers]
    if chosen := [choice.name for choice in dealt.choices if choice not in declines]:
        title += f", after choosing {', '.join(chosen)}"
    hands = []
    for label, held in _hands_on_the_table(dealt):
        faces = list(map(card_face, held))
        for start in range(0, max(1, len(faces)), _MOST_CARDS_ACROSS):
            row_label = f"{label}, continued" if start else label
            hands.append((row_label, faces[start : start + _MOST_CARDS_ACROSS]))
    rows = [*dealt.working(), ["Net", "", "", dealt.game.currency.signed(dealt.net_cents)]]
    table = Table(["Bet", "Stake", "Settlement", "Result"], rows, "lrlr", ends_in_total=True)
    return Together([Heading(title, minor=True), ShownHands(hands), table])


def _hands_on_the_table(dealt: Settlement) -> Iterator[tuple[str, tuple[Card, ...]]]:
    """The cards of each place, and of each hand apart where they are split or set."""
    turn, splits = dealt.game.turn, splits_of(dealt)
    for place, held in dealt.round.cards.items():
        if turn and place == turn.hand and len(dealt.by_hand) > 1:
            for number, hand in enumerate(dealt.by_hand, start=1):
                yield f"Hand {number}", hand.box.cards
        elif place in splits:
            yield f"{sentence(place)}, high", splits[place].high_cards
            yield f"{sentence(place)}, low", splits[place].low_cards
        else:
            yield sentence(place), held
