"""The cases about a bet that is offered before a turn, as insurance is."""

from collections.abc import Iterator
from dataclasses import replace

from rules.keys.topics import OfferTopic
from rules.model.game import Game
from rules.model.steps import PLAYER, Offer
from rules.rankings.ranking import busting_of
from rules.referee.settlement import Settlement
from trainer.dealing.case import Aim, Case
from trainer.dealing.stacking.wish import Wish
from trainer.titles import turns as titles


def offer_cases(game: Game, offer: Offer, of_lines: list[Case]) -> Iterator[Case]:
    """The cases beyond those of the bet's own rules, which are given."""
    bet = game.bets[offer.bet]

    def named(case: Case, topic: OfferTopic) -> Case:
        return case.without_odds().named(titles.of_offer(game, bet, topic))

    def is_for_less(dealt: Settlement) -> bool:
        return any(choice == offer.accept and choice.amount for choice in dealt.choices)

    def hand_wins(dealt: Settlement) -> bool:
        return dealt.nets[offer.goes_with] > 0

    wins, loses = of_lines[0], of_lines[-1]
    for case, topic in ((wins, OfferTopic.WINS_FOR_LESS), (loses, OfferTopic.LOSES_FOR_LESS)):
        for_less = replace(case, wish=case.wish._replace(for_less=True))
        yield named(for_less.narrowed(is_for_less), topic)
    beside_a_win = Wish(ends=lambda _, verdict: verdict.net > 0, takes=offer.bet)
    yield named(
        replace(loses, wish=beside_a_win).narrowed(hand_wins), OfferTopic.LOSES_BESIDE_A_WIN
    )
    if on_a_win := in_full_on_a_natural(game, wins):
        yield named(on_a_win, OfferTopic.WINS_ON_A_NATURAL)
    if on_a_loss := in_full_on_a_natural(game, loses):
        yield named(on_a_loss, OfferTopic.LOSES_ON_A_NATURAL)


def in_full_on_a_natural(game: Game, case: Case) -> Case | None:
    """An offered bet's case, taken in full by a player whose hand beats any total, if any can."""
    busting = busting_of(game.hands[PLAYER].ranking)
    if not busting or not busting.above_scores:
        return None
    natural = busting.above_scores[0]
    aimed = replace(
        case, aims=(*case.aims, Aim(PLAYER, natural)), wish=case.wish._replace(for_less=False)
    )
    return aimed.narrowed(lambda dealt: natural.fits(dealt.hands[PLAYER]))
