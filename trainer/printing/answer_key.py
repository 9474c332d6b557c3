"""A worksheet's answer key."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from documents.blocks import Document, Table
from rules.basics.currency import Currency
from rules.basics.words import sentence
from rules.model.game import Game
from rules.referee.settlement import BetResult, Settlement
from trainer.called_hands import CalledHand, hands_that_settle
from trainer.printing.worksheet import footer
from trainer.questions.base import Question
from trainer.questions.settling.table import SettleTableQuestion


def answer_key(game: Game, questions: Sequence[Question], seed: int) -> Document:
    rows = []
    for number, question in enumerate(questions, start=1):
        rows.append([str(number), _answer(question), _why(question)])
    table = Table(["No.", "Answer", "Why"], rows, "rll")
    return Document(game.name, "Answer key", footer(game, seed), [table])


def _answer(question: Question) -> str:
    """The right answer. A full table's has a line for each time that the dealer comes to a seat."""
    if isinstance(question, SettleTableQuestion):
        return "\n".join(map(sentence, question.visits_in_words))
    return sentence(question.solution)


def _why(question: Question) -> str:
    """The working: a line for each seat of a full table, or for each bet of a single seat."""
    working = question.working
    if not working:
        return question.why
    # A single seat has no title.
    if dealt := working.get(""):
        return "\n".join(_each_bet(dealt))
    return "\n".join(_each_seat(working))


def _each_bet(dealt: Settlement) -> Iterator[str]:
    for result in dealt.in_house_order():
        yield f"{_bet_and_net(result, dealt.game.currency)}: {dealt.why(result.bet.name)}"


def _each_seat(seats: Mapping[str, Settlement]) -> Iterator[str]:
    """The hands that the seats share, and then each seat's own hands and its results."""
    hands = {}
    for title, dealt in seats.items():
        hands[title] = [hand for hand in hands_that_settle(dealt) if hand.name]
    shared = _shared([hand for called in hands.values() for hand in called])
    for hand in shared:
        yield f"{hand.title}: {hand.name}"
    for title, dealt in seats.items():
        currency = dealt.game.currency
        nets = [_bet_and_net(result, currency) for result in dealt.in_house_order()]
        if dealt.envy_cents:
            nets.append(f"envy {currency.signed(dealt.envy_cents)}")
        own = _in_brackets(hand for hand in hands[title] if hand not in shared)
        yield f"{title}{own}: {', '.join(nets)}"


def _shared(hands: Sequence[CalledHand]) -> list[CalledHand]:
    """The hands that come up at several seats, and are the same at each."""
    shared = []
    for hand in dict.fromkeys(hands):
        namesakes = [other for other in hands if other.title == hand.title]
        if len(namesakes) > 1 and set(namesakes) == {hand}:
            shared.append(hand)
    return shared


def _in_brackets(hands: Iterable[CalledHand]) -> str:
    """Some hands by name. Where there are several, each has its title."""
    match list(hands):
        case []:
            return ""
        case [only]:
            return f" ({only.name})"
        case several:
            named = "; ".join(f"{hand.title}: {hand.name}" for hand in several)
            return f" ({named})"


def _bet_and_net(result: BetResult, currency: Currency) -> str:
    return f"{result.bet.label} {currency.signed(result.net_cents)}"
