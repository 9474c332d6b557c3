"""The taps that answer a question on a phone, rightly and wrongly, and the text that they join to.

The right taps are worked out from the question's own facts, and never by trying them on `mark`.
"""

from collections import Counter
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from pitbook.web.views.forms import form_json
from rules.basics.money import as_decimal
from rules.equipment.cards import parse_rank, rank_name
from rules.equipment.devices import spot_of
from rules.model.pays import PUSH, ForPay, pay_words, prize_of
from rules.model.sharing import placed_shares
from rules.referee.lone_hand import name_hand
from rules.referee.setting.splits import split_with_low
from trainer.forms.choosing import form_of
from trainer.questions.calls.paying import CallPayQuestion
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.chips import ChipsQuestion
from trainer.questions.hands import HandQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.prizes.recall import PrizeQuestion
from trainer.questions.runs.deeds import Verb
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import RollQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.results import ResultQuestion
from trainer.questions.settling.entries import Handling, due
from trainer.questions.settling.order import right_actions
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion
from trainer.questions.wild.jokers import JokerQuestion

# The keys that could say each thing, the most exact first.
KEYS_FOR = {
    Verb.PUSH: ("Push", "No pay", "Stays"),
    Verb.HAND_BACK: ("Hand back",),
    Verb.MOVE: ("Moves",),
    Verb.MARK: ("Mark",),
    Verb.IMPRISON: ("Prison",),
    Verb.LEAVE: ("Stays",),
}


class Tap(NamedTuple):
    """One tap, on the element that has this `data-` attribute."""

    attribute: str
    value: object

    @property
    def selector(self):
        return f'[data-{self.attribute}="{self.value}"]'


class Tapped(NamedTuple):
    """The taps that send an answer, and its text."""

    taps: list
    text: str


class Step(NamedTuple):
    """One entry of a keypad, by its index, finished with a key and perhaps a number."""

    entry: int
    key: dict
    number: Decimal | None = None


DONE = Tap("key", "Done")


def right_taps(question):
    form = form_json(form_of(question))
    match form["type"]:
        case "choice":
            return chosen(form, right_option(question, form))
        case "picks":
            return picked(form, right_picks(question, form))
        case "chips":
            return stacked(form, right_stacks(question, form))
    return keyed(form, right_steps(question, form))


def wrong_taps(question):
    """One way to answer wrongly."""
    return all_wrong_taps(question)[0]


def all_wrong_taps(question):
    """Several ways to answer wrongly, each by one slip."""
    form = form_json(form_of(question))
    match form["type"]:
        case "choice":
            return [chosen(form, index) for index in wrong_options(question, form)]
        case "picks":
            return [picked(form, indexes) for indexes in wrong_picks(question, form)]
        case "chips":
            right = right_stacks(question, form)
            piles = range(len(form["chips"]))
            return [stacked(form, right + Counter([pile])) for pile in piles]
    return [keyed(form, steps) for steps in wrong_steps(question, form)]


# What the page does with taps.


def chosen(form, index):
    return Tapped([Tap("option", index)], form["options"][index]["text"])


def picked(form, indexes):
    taps = [Tap("option", index) for index in indexes]
    if form["count"] is None:
        taps.append(DONE)
    text = form["join"].join(form["options"][index]["text"] for index in indexes)
    return Tapped(taps, text or form["none"])


def stacked(form, counts):
    taps = [Tap("option", index) for index in sorted(counts.elements())]
    texts = []
    for index, count in sorted(counts.items()):
        texts.append(form["chips"][index]["text"].replace("{n}", str(count)))
    return Tapped([*taps, DONE], form["join"].join(texts))


def keyed(form, steps):
    """An entry with no spot that is not optional comes up by itself, as the next at its seat."""
    entries = form["entries"]
    is_a_full_table = len({entry["seat"] for entry in entries}) > 1
    taps, texts, seat = [], [], None
    for step in steps:
        entry = entries[step.entry]
        if is_a_full_table and entry["seat"] != seat:
            seat = entry["seat"]
            taps.append(Tap("seat", seat))
        if entry["optional"]:
            taps.append(Tap("entry", step.entry))
        elif entry["spot"] and len(entries) > 1:
            taps.append(Tap("spot", entry["spot"]))
        digits = ""
        if step.key["takes_number"]:
            digits = f"{Decimal(step.number).normalize():f}"
            assert len(digits.partition(".")[2]) <= form["decimals"]
            assert not digits.startswith("-")
        taps += [Tap("key", label) for label in [*digits, step.key["label"]]]
        texts.append(step.key["text"].replace("{n}", digits))
    if any(entry["optional"] for entry in entries):
        taps.append(DONE)
    return Tapped(taps, form["join"].join(texts) or form["none"])


# Choices, picks and chips.


def right_option(question, form):
    texts = [option["text"] for option in form["options"]]
    if isinstance(question, JokerQuestion):
        return texts.index(rank_name(parse_rank(question.expected)))
    if isinstance(question, OddsQuestion):
        return texts.index(pay_words(question.pay))
    return texts.index(question.expected)


def wrong_options(question, form):
    """The other options, but for those that may be right too."""
    texts = [option["text"] for option in form["options"]]
    right = {texts[right_option(question, form)]}
    if isinstance(question, ResultQuestion) and "lose" in right:
        right.add("foul")
    if isinstance(question, HandQuestion):
        dealt, hand = question.dealt, question.hand
        value = name_hand(dealt.game, dealt.round.held(hand), hand.name).value
        classes = {shape.name for shape in hand.ranking.classes}
        right.add(value.name)
        if question.expected not in classes:
            right |= set(texts) - classes
    return [index for index, text in enumerate(texts) if text not in right]


def right_picks(question, form):
    if isinstance(question, SetQuestion):
        return [question.cards.index(card) for card in question.split.low_cards]
    letters = question.expected.split()
    return [index for index, option in enumerate(form["options"]) if option["text"] in letters]


def wrong_picks(question, form):
    right = set(right_picks(question, form))
    indexes = range(len(form["options"]))
    if not isinstance(question, SetQuestion):
        return [sorted(right ^ {index}) for index in indexes]
    wrong = []
    for picks in combinations(indexes, form["count"]):
        low = tuple(question.cards[index] for index in picks)
        split = split_with_low(question.setting, question.cards, low)
        if split.strengths != question.split.strengths:
            wrong.append(picks)
    return wrong


def right_stacks(question, form):
    if isinstance(question, ChipsQuestion):
        colours = [chip["colour"] for chip in form["chips"]]
        return Counter({colours.index(chip.colour): n for chip, n in question.fewest.items()})
    labels = [chip["label"] for chip in form["chips"]]
    return Counter(labels.index(name) for name in spots_called(question))


def spots_called(question):
    """The spot of each chip of a call bet."""
    names = []
    for part, chips in placed_shares(question.game, question.bet):
        names += [spot_of(part.spot.numbers).name] * chips
    return names


# Keypads.


def right_steps(question, form):
    match question:
        case SettleQuestion():
            return [settling(form, None, entry) for entry in due(question.dealt)]
        case SettleTableQuestion():
            game = next(iter(question.seats.values())).game
            actions = right_actions(game, question.seats)
            return [settling(form, action.seat, action.entry) for action in actions]
        case TableQuestion() | EnvyQuestion():
            return seat_by_seat(question, form)
        case PressQuestion():
            amounts = (question.stake + question.added, question.handed_back)
            return in_turn(form, map(as_decimal, amounts))
        case RollQuestion():
            return [after_a_roll(question, form, name) for name in question.asked_about]
        case OddsQuestion():
            return [recalling(question, form)]
        case BetQuestion():
            stake = question.dealt.bets[question.bet.name].stake_cents
            return [net_step(form, 0, question.dealt.nets[question.bet.name], stake)]
        case PayoutQuestion() | CallPayQuestion():
            return [net_step(form, 0, question.dealt.net_cents)]
        case PlacingQuestion():
            return in_turn(form, spots_called(question))
    return in_turn(form, question.expected.split())


def wrong_steps(question, form):
    """Each entry in turn is given one too many, or is paid where it should not be."""
    right = right_steps(question, form)
    ways = []
    for index, step in enumerate(right):
        slip = Step(step.entry, form["entries"][step.entry]["keys"][0], Decimal(1))
        if step.key["takes_number"]:
            slip = step._replace(number=step.number + 1)
        if isinstance(question, PlacingQuestion):
            slip = step._replace(number=Decimal(int(step.number == 0)))
        elif not step.key["takes_number"] or step.key["label"].startswith("Pay"):
            # One more than a prize's net could be the prize itself.
            slip = slip._replace(number=slip.number + 2)
        ways.append([*right[:index], slip, *right[index + 1 :]])
    done = {step.entry for step in right}
    for index, entry in enumerate(form["entries"]):
        if entry["optional"] and index in done:
            ways.append([step for step in right if step.entry != index])
        elif entry["optional"]:
            ways.append([*right, Step(index, entry["keys"][0], Decimal(5))])
    return ways


def step_with(form, index, labels, number=None):
    """A step with the first of some keys that the entry has."""
    keys = {key["label"]: key for key in form["entries"][index]["keys"]}
    offered = [label for label in labels if label in keys]
    assert offered, f"{form['entries'][index]['label']} has none of {labels}, but {list(keys)}"
    return Step(index, keys[offered[0]], number)


def in_turn(form, numbers):
    entries = enumerate(zip(form["entries"], numbers, strict=True))
    return [Step(index, entry["keys"][0], Decimal(number)) for index, (entry, number) in entries]


def net_step(form, index, net, stake=None):
    if net > 0:
        return step_with(form, index, ["Pay", "Pay odds"], as_decimal(net))
    if net == 0:
        return step_with(form, index, KEYS_FOR[Verb.PUSH])
    if -net == stake:
        return step_with(form, index, ["Take"], as_decimal(stake))
    step = step_with(form, index, ["Take part", "Take"], as_decimal(-net))
    assert step.key["takes_number"], "A part of a stake cannot be taken."
    return step


def index_of(form, seat, label):
    places = [(entry["seat"], entry["label"]) for entry in form["entries"]]
    return places.index((seat, label))


def settling(form, seat, entry):
    index = index_of(form, seat, entry.label)
    if entry.handling is Handling.PAY and prize_of(entry.pay):
        return step_with(form, index, ["Pay prize", "Pay"], as_decimal(entry.paid))
    return net_step(form, index, entry.net, entry.stake)


def seat_by_seat(question, form):
    seats = [entry["seat"] for entry in form["entries"]]
    steps = []
    for seat, dealt in question.seats.items():
        if isinstance(question, TableQuestion):
            steps.append(net_step(form, seats.index(seat), dealt.net_cents))
        elif dealt.envy_cents:
            steps.append(net_step(form, seats.index(seat), dealt.envy_cents))
    return steps


def after_a_roll(question, form, name):
    index = [entry["spot"] for entry in form["entries"]].index(name)
    deed, stake = question.due(name), question.rolled.before.standing[name].stake
    if deed.verb in (Verb.PAY, Verb.TAKE):
        return net_step(form, index, deed.net, stake)
    return step_with(form, index, KEYS_FOR[deed.verb], as_decimal(stake + deed.net))


def recalling(question, form):
    pay = question.pay
    if isinstance(question, PrizeQuestion) and pay.prize.share:
        return step_with(form, 0, ["% of meter"], exactly(pay.prize.share * 100))
    if isinstance(question, PrizeQuestion):
        return step_with(form, 0, ["Prize"], as_decimal(pay.cents))
    if pay <= PUSH:
        return step_with(form, 0, [question.expected.capitalize()])
    if isinstance(pay, ForPay):
        return step_with(form, 0, [f"for {pay.staked}"], exactly(pay.returned))
    step = step_with(form, 0, [f"to {pay.denominator}", "to 1"], Decimal(pay.numerator))
    return step._replace(number=exactly(pay)) if step.key["label"] == "to 1" else step


def exactly(fraction):
    return Decimal(fraction.numerator) / fraction.denominator
