"""The hands of a round as a dealer calls them, with the cards that make each."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.words import sentence
from rules.equipment.cards import UNSEEN, Card
from rules.mistakes.making_cards import cards_that_make
from rules.model.bets import Bet
from rules.model.conditions import hands_in
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.values import HandValue
from rules.referee.settlement import Settlement
from rules.wording.hand_titles import value_in_words
from trainer.questions.base import Question
from trainer.questions.hands import HandQuestion, ranks_have_no_order
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion

if TYPE_CHECKING:
    from rules.model.setting.parts import Setting
    from rules.model.setting.split import Split


class CalledHand(NamedTuple):
    """Some cards on the table, and what they come to."""

    title: str
    cards: tuple[Card, ...]
    # Those of the cards that make the hand: its meld, its pair, or its five of seven.
    making: tuple[Card, ...] = ()
    # Such as "pair of kings". Empty for cards that no bet reads, and for a spin or a roll.
    name: str = ""


def hands_that_settle(dealt: Settlement, bets: Iterable[Bet] = ()) -> list[CalledHand]:
    """The hands that some bets or all are settled on, and then any other cards on the table."""
    game = dealt.game
    called: list[CalledHand] = []
    # Each card that some hand shows, by its place and its position there.
    shown: set[tuple[str, int]] = set()
    # A deal in turn is read from its places, and not as one hand.
    if not game.device and not game.deal_until:
        settled = list(bets) or [result.bet for result in dealt.bets.values()]
        for hand in _read_by(game, settled):
            found = _set_and_whole(dealt, hand, settled) if game.setting else _called(dealt, hand)
            if found:
                called += found
                shown.update(_positions(dealt, hand))
    for place, cards in dealt.round.cards.items():
        seen = {position: card for position, card in enumerate(cards) if card != UNSEEN}
        if any((place, position) not in shown for position in seen):
            called.append(CalledHand(sentence(place), tuple(seen.values())))
    return called


def hands_asked_about(question: Question) -> list[CalledHand]:
    """The hands that a question asks to have read. There are none in any other kind."""
    match question:
        case HandQuestion():
            names = [question.hand.name]
        case QualifyQuestion():
            names = [question.showdown.second]
        case WinnerQuestion():
            names = [question.showdown.first, question.showdown.second]
        case _ if question.skill in ("set", "foul", "winner"):
            return _parts_asked_about(question)
        case _:
            return []
    called: list[CalledHand] = []
    for name in names:
        called += _called(question.dealt, question.dealt.game.hands[name])
    return called


def _parts_asked_about(question: Question) -> list[CalledHand]:
    from trainer.questions.setting.fouls import FoulQuestion
    from trainer.questions.setting.house_way import SetQuestion
    from trainer.questions.setting.results import ResultQuestion

    if isinstance(question, ResultQuestion):
        return hands_that_settle(question.dealt, [question.bet])
    assert isinstance(question, SetQuestion | FoulQuestion)
    return _called_parts(question.place, question.setting, question.split)


def _set_and_whole(dealt: Settlement, hand: Hand, bets: Sequence[Bet]) -> Sequence[CalledHand]:
    """A hand's parts if one of some bets turns on them, and the whole if a paytable pays on it."""
    from rules.referee.setting.table import splits_of

    game = dealt.game
    assert game.setting
    split = splits_of(dealt).get(hand.name)
    if split is None or game.main_bet not in bets:
        return _called(dealt, hand)
    called = _called_parts(hand.called, game.setting, split)
    if any(lookup.hand == hand.name for bet in bets for lookup in bet.lookups()):
        for whole in _called(dealt, hand):
            called.append(whole._replace(title=f"{whole.title}, all {hand.size}"))
    return called


def _called_parts(owner: str, setting: "Setting", split: "Split") -> list[CalledHand]:
    called = []
    held = [(split.high_cards, split.high), (split.low_cards, split.low)]
    for part, (cards, value) in zip(setting.parts, held, strict=True):
        making = cards_that_make(part.ranking, value)
        name = value_in_words(part.ranking, value, kickers=True)
        title = f"{sentence(owner)}, {part.name}"
        called.append(CalledHand(title, cards, making if len(making) > 1 else (), name))
    return called


def _read_by(game: Game, bets: Iterable[Bet]) -> list[Hand]:
    """The hands that some bets turn on, with those of the showdown first."""
    names: set[str] = set()
    for bet in bets:
        names.update(hands_in(rule.when for rule in bet.rules))
        names.update(lookup.hand for lookup in bet.lookups())
    order = list(game.hands)
    if game.showdown:
        order = [game.showdown.first, game.showdown.second, *order]
    return [game.hands[name] for name in sorted(names, key=order.index)]


def _positions(dealt: Settlement, hand: Hand) -> Iterator[tuple[str, int]]:
    for place, span in hand.spans.items():
        for position in range(len(dealt.round.cards.get(place, ())))[span]:
            yield place, position


def _called(dealt: Settlement, hand: Hand) -> Sequence[CalledHand]:
    """One hand, or each that it was split into. None if it was not all dealt."""
    game = dealt.game
    turn = game.turn
    if turn and hand.name == turn.hand and dealt.by_hand:
        called = []
        for number, split in enumerate(dealt.by_hand, start=1):
            title = f"Hand {number}" if len(dealt.by_hand) > 1 else sentence(hand.called)
            value = split.hands[hand.name]
            called.append(_with_value(game, title, hand, split.box.cards, value))
        return called
    cards = dealt.round.held(hand)
    if len(cards) < hand.size or UNSEEN in cards:
        return []
    return [_with_value(game, sentence(hand.called), hand, cards, dealt.hands[hand.name])]


def _with_value(
    game: Game, title: str, hand: Hand, cards: tuple[Card, ...], value: HandValue
) -> CalledHand:
    """Kickers and a lone high card matter only in a hand that is compared with another."""
    is_compared = game.showdown is not None and game.showdown.rival(hand.name) is not None
    making = cards_that_make(hand.ranking, value)
    if len(making) == 1 and (len(cards) == 1 or not is_compared):
        making = ()
    name = value_in_words(hand.ranking, value, kickers=is_compared)
    if not making and ranks_have_no_order(game, hand):
        name = value.name
    return CalledHand(title, cards, making, name)
