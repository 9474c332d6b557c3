"""What a trainee is told after a miss, a seat at a time, as plain data for any front end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.basics.currency import Currency
from rules.basics.words import listing, sentence
from rules.equipment.cards import UNSEEN
from rules.mistakes.kinds import Mistake
from rules.mistakes.making_cards import how_it_is_made
from rules.mistakes.sentences import Sentences
from rules.model.pays import PUSH, prize_of
from rules.rankings.points import PointsRanking
from rules.referee.settlement import Settlement
from trainer.called_hands import CalledHand, hands_asked_about, hands_that_settle
from trainer.questions.base import BetMarking, Marking, Question
from trainer.questions.hands import HandQuestion
from trainer.questions.paying import BetQuestion, mispaid_by
from trainer.questions.settling.diagnosing import DEEDS
from trainer.questions.settling.entries import Entry, entries_of, reason_for, whole_bet
from trainer.questions.settling.order import clears_losers_first
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion
from trainer.questions.table import TableQuestion

# The first two open a clause, and the last stands before a sentence.
_SHOWN = "Answer:"
_WRONG = "No:"
_WRONG_ALONE = "No."


class BetRow(NamedTuple):
    """One bet's right result, in words."""

    label: str
    stake: str
    why: str
    result: str
    # Whether the trainee had it right. None where the answer did not go bet by bet.
    correct: bool | None = None
    # As an answer names it: "pair-plus", "hand 2".
    name: str = ""


@dataclass(frozen=True)
class Correction:
    """What went wrong at one seat, with its hands and the right result of each of its bets."""

    # The word that opens it, such as "No:".
    lead: str
    # Paragraphs: the mistake, and the rule that it breaks.
    mistakes: Sequence[str]
    hands: Sequence[CalledHand] = ()
    bets: Sequence[BetRow] = ()
    # The reason for the right answer, where no bets give it.
    why: str = ""
    # None where there is only one seat, and for what concerns the whole table.
    seat: int | None = None


def corrections(question: Question, marking: Marking, *, was_shown: bool) -> list[Correction]:
    """A correction for each seat that was wrong, or for every seat if the answer was asked for."""
    if question.skill == SettleQuestion.skill and question.scene.layout:
        return [_of_a_roll(question, marking, was_shown=was_shown)]
    match question:
        case TableQuestion() | SettleTableQuestion() if was_shown:
            return list(_whole_table(question))
        case TableQuestion() | SettleTableQuestion():
            return list(_wrong_seats(question, marking))
        case SettleQuestion(dealt=dealt) if was_shown:
            hands = hands_that_settle(dealt)
            return [Correction(_SHOWN, [f"{question.solution}."], hands, _every_entry(dealt))]
        case SettleQuestion(dealt=dealt):
            return [_bet_by_bet(dealt, marking.bets)]
        case _:
            return [_of_one_answer(question, marking, _SHOWN if was_shown else _WRONG)]


def _of_one_answer(question: Question, marking: Marking, lead: str) -> Correction:
    dealt = next(iter(question.working.values()), None)
    below = _reasons_in(_working(dealt)) if dealt else _sentences_of_why(question)
    mistakes = [f"{question.solution}. {marking.remark}".strip()]
    if marking.mistakes:
        mistakes.append(_diagnosis(marking.mistakes, below))
    if dealt:
        return Correction(lead, mistakes, hands_that_settle(dealt), _working(dealt))
    if isinstance(question, BetQuestion):
        hands = hands_that_settle(question.dealt, [question.bet])
    else:
        hands = hands_asked_about(question)
    return Correction(lead, mistakes, hands, why=question.why)


def _of_a_roll(question: Question, marking: Marking, *, was_shown: bool) -> Correction:
    """Every bet on a layout. A cause that explains several wrong ones is told once."""
    from trainer.questions.runs.rolls import EveryBetQuestion

    assert isinstance(question, EveryBetQuestion)
    game, stakes = question.game, question.scene.stakes
    if was_shown:
        marking = question.mark(question.expected)
    rows, paragraphs, told = [], [], set()
    for bet in marking.bets:
        stake, deed = game.currency.amount(stakes[bet.name]), question.due(bet.name).in_brief(game)
        correct = None if was_shown else bet.correct
        rows.append(BetRow(bet.label, stake, bet.why, deed, correct, bet.name))
        if not bet.correct:
            cause = _diagnosis(bet.mistakes, [_as_a_sentence(bet.why)])
            paragraphs.append(bet.remark if cause in told else f"{bet.remark} {cause}".strip())
            told.add(cause)
    if marking.out_of_order:
        paragraphs.append(_diagnosis([marking.out_of_order]))
    if was_shown:
        return Correction(_SHOWN, ["this is what is done with each bet."], bets=rows)
    return Correction(_WRONG_ALONE, paragraphs, bets=rows)


# Full tables.


def _whole_table(question: TableQuestion | SettleTableQuestion) -> Iterator[Correction]:
    order = f"the seats go {listing(map(str, question.seats), 'and then')}."
    game = next(iter(question.seats.values())).game
    if clears_losers_first(game):
        order = f"take every losing bet first. To be paid, {order}"
    yield Correction(_SHOWN, [order])
    for seat, dealt in question.seats.items():
        hands = hands_that_settle(dealt)
        if isinstance(question, TableQuestion):
            yield Correction("", [f"{sentence(dealt.verdict)}."], hands, _working(dealt), seat=seat)
        else:
            yield Correction("", [""], hands, _every_entry(dealt), seat=seat)


def _wrong_seats(
    question: TableQuestion | SettleTableQuestion, marking: Marking
) -> Iterator[Correction]:
    for seat, dealt in question.seats.items():
        bets = [bet for bet in marking.bets if bet.seat == seat]
        if not all(bet.correct for bet in bets):
            yield replace(_bet_by_bet(dealt, bets), seat=seat)
        elif mistakes := _mistakes_in_the_net(dealt, marking):
            yield Correction(_WRONG, mistakes, hands_that_settle(dealt), _working(dealt), seat=seat)
    if marking.out_of_order:
        yield Correction(_WRONG_ALONE, [_diagnosis([marking.out_of_order])])


# A seat's net.


def _mistakes_in_the_net(dealt: Settlement, marking: Marking) -> list[str]:
    """What was wrong with the net that one seat of a full table was given, if anything was."""
    for payment in marking.payments:
        if payment.settlement is dealt and payment.overpaid:
            how_far_out = mispaid_by(dealt.net_cents, payment.paid, dealt.game)
            cause = _diagnosis(payment.mistakes, _reasons_in(_working(dealt)))
            paragraphs = [f"{dealt.verdict}. {how_far_out}", cause]
            return [paragraph for paragraph in paragraphs if paragraph]
    return []


def _working(dealt: Settlement) -> list[BetRow]:
    entries = entries_of(dealt)
    names = [entry.name for entry in entries if entry.name in dealt.bets or entry.hand is not None]
    names += [choice.pulls.bet for choice in dealt.choices if choice.pulls]
    rows = []
    for name, (label, stake, why, net) in zip(names, dealt.working(), strict=True):
        rows.append(BetRow(label, stake, why, net, name=name))
    for entry in entries if dealt.envy_cents else ():
        if entry.is_envy:
            net = dealt.game.currency.signed(entry.net)
            rows.append(BetRow(entry.label, "", reason_for(dealt, entry), net, name=entry.name))
    return rows


# Saying each thing once.


def _diagnosis(mistakes: Sequence[Mistake], below: Sequence[str] = ()) -> str:
    """Some mistakes in words, less any sentence that the correction goes on to give below."""
    shortened = [mistake._replace(rule=_rule_without(mistake, below)) for mistake in mistakes]
    return Marking(False, mistakes=shortened).diagnosis or ""


def _rule_without(mistake: Mistake, below: Sequence[str]) -> str:
    return Sentences(mistake.rule).without(below)


def _as_a_sentence(reason: str) -> str:
    return f"{sentence(reason)}." if reason else ""


def _reasons_in(rows: Sequence[BetRow]) -> list[str]:
    return [_as_a_sentence(row.why) for row in rows]


def _sentences_of_why(question: Question) -> list[str]:
    """A question's reason, and the count of each hand that the reason works through."""
    sentences = [question.why]
    if isinstance(question, HandQuestion | QualifyQuestion | WinnerQuestion):
        dealt = question.dealt
        for hand in dealt.game.hands.values():
            ranking, cards = hand.ranking, dealt.round.held(hand)
            if not isinstance(ranking, PointsRanking) or not ranking.melds:
                continue
            if len(cards) < hand.size or UNSEEN in cards:
                continue
            sentences.append(how_it_is_made(ranking, ranking.value(cards)))
    return sentences


# Bet by bet.


def _bet_by_bet(dealt: Settlement, bets: Sequence[BetMarking]) -> Correction:
    """A paragraph for each wrong bet. A cause that explains several is told once."""
    paragraphs = []
    told = set()
    for bet in bets:
        if not bet.correct:
            cause = _cause(bet)
            paragraphs.append(bet.remark if cause in told else f"{bet.remark} {cause}".strip())
            told.add(cause)
    # A split may have been given whole, or hand by hand.
    entries = {name: whole_bet(result) for name, result in dealt.bets.items()}
    entries |= {entry.name: entry for entry in entries_of(dealt)}
    rows = [_row(dealt, entries[bet.name], bet.correct) for bet in bets]
    return Correction(_WRONG_ALONE, paragraphs, hands_that_settle(dealt), rows)


def _cause(bet: BetMarking) -> str:
    """Why a bet went wrong, less what its remark and its row say already."""
    causes = [mistake for mistake in bet.mistakes if mistake.kind not in DEEDS]
    below = [_as_a_sentence(bet.why)]
    if len(causes) == len(bet.mistakes):
        return _diagnosis(causes, below)
    sentences = []
    likeliest = bet.mistakes[0]
    if likeliest.kind in DEEDS and likeliest.rule not in below:
        sentences.append(likeliest.rule)
    if causes:
        # What was done needs no further cause, so any that fits is only a guess.
        sentences.append(f"Perhaps you {causes[0].did}. {_rule_without(causes[0], below)}")
    return " ".join(sentences).strip()


def _every_entry(dealt: Settlement) -> list[BetRow]:
    return [_row(dealt, entry) for entry in entries_of(dealt)]


def _row(dealt: Settlement, entry: Entry, correct: bool | None = None) -> BetRow:
    currency = dealt.game.currency
    stake = currency.amount(entry.stake) if entry.stake else ""
    why, action = reason_for(dealt, entry), _action(entry, currency)
    return BetRow(entry.label, stake, why, action, correct, entry.name)


def _action(entry: Entry, currency: Currency) -> str:
    """What the dealer does with a bet."""
    if entry.net > 0 or prize_of(entry.pay):
        return f"pay {currency.amount(entry.paid)}"
    if entry.net < 0:
        return f"take {currency.amount(-entry.net)}"
    if entry.is_on_table and entry.pay == PUSH:
        return "push"
    return "nothing"
