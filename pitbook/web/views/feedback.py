"""What a trainee is told after a miss, as JSON, with each result tied to its place on the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pitbook.web.views.hands import LaidHand, card_json, laid_hands
from pitbook.web.views.table import table_json
from rules.equipment.cards import Card
from rules.model.game import Game
from trainer.called_hands import CalledHand
from trainer.corrections import BetRow, Correction, corrections
from trainer.questions.base import Marking, Question
from trainer.questions.checking import ErrorQuestion
from trainer.questions.paying import BetQuestion
from trainer.questions.scene import Scene
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.parts import parts_of
from trainer.records.sitting import Answer


def correction_json(game: Game, question: Question, answer: Answer) -> dict[str, Any]:
    """The `pages` of a correction, of which a right answer has none, and the `table` for them."""
    if answer.marking.correct:
        return _with_table(game, question, [])
    # With no answer to correct, the right one is shown.
    was_shown = answer.was_shown or answer.timed_out
    return _with_table(game, question, corrections(question, answer.marking, was_shown=was_shown))


def worked_json(game: Game, question: Question) -> dict[str, Any]:
    """The same for a question that is answered for the trainee."""
    return _with_table(game, question, corrections(question, Marking(False), was_shown=True))


def _with_table(game: Game, question: Question, pages: Iterable[Correction]) -> dict[str, Any]:
    scene = _once_answered(question)
    return {
        "pages": [_page_json(game, question, scene, page) for page in pages],
        "table": table_json(game, scene),
    }


def _once_answered(question: Question) -> Scene:
    """The question's scene with its amounts, and with a hand that was to be set in its parts."""
    scene = question.scene
    if isinstance(question, SetQuestion):
        parts = {question.place: parts_of(question.setting, question.split)}
        scene = replace(scene, parts=parts, to_set=None)
    seats = {number: replace(seat, chips_only=False) for number, seat in scene.seats.items()}
    return replace(scene, seats=seats, chips_only=False)


def _page_json(game: Game, question: Question, scene: Scene, page: Correction) -> dict[str, Any]:
    laid = laid_hands(game, scene)
    if page.seat is not None:
        laid = laid_hands(game, scene.seats[page.seat]) + laid
    # A spin or a roll is drawn by its layout.
    called = () if game.device else page.hands
    return {
        "seat": page.seat,
        "lead": page.lead,
        "mistakes": [paragraph for paragraph in page.mistakes if paragraph],
        "hands": [_called_json(hand) for hand in called],
        "calls": list(_calls(called, laid)),
        "results": [_result_json(row) for row in page.bets or _lone_bet(question)],
        "mispaid": _mispaid(question),
        "why": page.why,
    }


def _lone_bet(question: Question) -> list[BetRow]:
    """The result of the bet that was asked about, if only one was. The page gives its reason."""
    if not isinstance(question, BetQuestion):
        return []
    bet, dealt = question.bet, question.dealt
    net = dealt.game.currency.signed(dealt.nets[bet.name])
    return [BetRow(bet.label, "", "", net, name=bet.name)]


def _mispaid(question: Question) -> list[str]:
    """The spots that another dealer settled wrongly."""
    if not isinstance(question, ErrorQuestion):
        return []
    due = question.dealt.nets
    return [name for name, net in question.scene.paid.items() if net != due[name]]


def _called_json(hand: CalledHand) -> dict[str, Any]:
    return {
        "title": hand.title,
        "cards": [card_json(card) for card in hand.cards],
        "making": [repr(card) for card in hand.making],
        "name": hand.name,
    }


def _result_json(row: BetRow) -> dict[str, Any]:
    return {
        "spot": row.name,
        "label": row.label,
        "result": row.result,
        "correct": row.correct,
        "why": row.why,
    }


def _calls(called: Sequence[CalledHand], laid: Sequence[LaidHand]) -> Iterator[dict[str, Any]]:
    """For hands on the table, what each comes to and which of its cards are lifted.

    Cards that several hands share, such as a board, are lifted for the first of them only.
    """
    taken: set[str] = set()
    for hand in called:
        holders = _holders_of(hand, laid)
        making = Counter(hand.making)
        for holder in holders:
            lifted = _positions(holder.cards, making)
            if holder.label in taken:
                continue
            is_its_own = len(holders) == 1 or holder.label == hand.title
            name = hand.name if is_its_own else ""
            yield {"hand": holder.label, "name": name, "lifted": lifted}
            taken.add(holder.label)


def _holders_of(hand: CalledHand, laid: Sequence[LaidHand]) -> list[LaidHand]:
    """The hands on the table that together are a called hand. None if no whole ones are."""
    left = Counter(hand.cards)
    holders = []
    # In a shoe, two hands can have the same cards, so the one of the same name is tried first.
    for holder in sorted(laid, key=lambda other: other.label != hand.title):
        held = Counter(holder.cards)
        if held and held <= left:
            holders.append(holder)
            left -= held
    return [] if left else holders


def _positions(cards: Sequence[Card], wanted: Counter[Card]) -> list[int]:
    """Where some wanted cards lie. Those that are found are no longer wanted."""
    positions = []
    for position, card in enumerate(cards):
        if wanted[card]:
            wanted[card] -= 1
            positions.append(position)
    return positions
