"""The steps on a dealer's arithmetic: commission, chips, and the stacks on a layout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.basics.numbers import exact_percent
from rules.basics.words import counted
from rules.comparing.full_form import FullForm
from rules.keys.topics import BetTopic, of_bet
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import pay_words
from rules.wording.bets.for_pays import for_pays_in_words
from trainer.learning.step import EXAM_LEVEL, IN_A_ROW, Step, of_skills, rule_of, saying
from trainer.questions.layouts.stacks import inside_spots, whole_odds
from trainer.questions.topics import Topic
from trainer.reference import Reference, chips, commission, number_groups

_COMMISSION_TOPICS = (BetTopic.COMMISSION, BetTopic.PAY_AFTER_COMMISSION)
_ODD_STAKE = 3700
_TIMES_SHOWN = (2, 3, 4, 5, 10, 20)


def commission_step(game: Game, bet: Bet, topics: Sequence[Topic]) -> Step:
    assert bet.commission
    keys = {of_bet(bet, topic).stable for topic in _COMMISSION_TOPICS}
    own = [topic for topic in of_skills(topics, "commission") if topic.id.key in keys]
    rate = bet.commission.rate
    charged_on = "stake" if bet.commission.of_the_stake else "win"
    meaning = saying(
        f"The house keeps back a part of each win on the {bet.label}, called the commission. "
        "Work out the win, and then its commission, and pay what is left.",
        f"To find {exact_percent(rate)} of a {charged_on}, {_way_to_find(bet)}.",
        *_on_an_odd_stake(game, bet),
    )
    rule = rule_of(meaning, commission(game, bet))
    facts = FullForm(game).of(bet.commission)
    title = f"{bet.label}: commission"
    return Step(f"commission: {bet.name}", title, rule, facts, own, level=EXAM_LEVEL)


def _on_an_odd_stake(game: Game, bet: Bet) -> Iterator[str]:
    """The sum on a stake whose commission takes small change."""
    pay = min((pay for pay in bet.pays() if pay > 0), default=None)
    if pay is None:
        return
    won = game.rounding.net(_ODD_STAKE, pay)
    paid = game.payout(replace(bet, cap=None), _ODD_STAKE, pay)
    amount = game.currency.amount
    if 0 < paid < won:
        yield (
            f"It need not be a round amount. On {amount(_ODD_STAKE)} at {pay_words(pay)}, keep "
            f"back {amount(won - paid)} and pay {amount(paid)}."
        )


def _way_to_find(bet: Bet) -> str:
    assert bet.commission
    rate = bet.commission.rate
    if rate.numerator == 1:
        return f"divide it by {rate.denominator}"
    return f"multiply it by {rate.numerator} and divide by {rate.denominator}"


def chips_step(game: Game, topics: Sequence[Topic]) -> Step:
    meaning = saying(
        "A chip's colour tells its value. Learn these by heart.",
        "Pay in as few chips as you can. Start with the largest chip that fits, and work down. "
        "Then check whether fewer chips would make the same amount.",
    )
    facts = [[chip.colour, chip.cents] for chip in game.procedure.chips]
    own = of_skills(topics, "chips")
    return Step(
        "chips", "Chips", [meaning, chips(game)], facts, own, IN_A_ROW + 1, level=EXAM_LEVEL
    )


def layout_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """The steps of a game with a wheel or dice: finding the winners, and paying their stacks."""
    if winners := of_skills(topics, "winners"):
        finding = saying(
            "Before you pay, find every bet that wins. Take each bet in turn, and ask whether it "
            "would be paid on what has come. One that pushes or loses a part has not won."
        )
        rule = rule_of(finding, number_groups(game))
        yield Step("winners", "Finding the winners", rule, (), winners, IN_A_ROW + 1)
    inside = list({spot.bet.kind: game.bets[spot.bet.kind] for spot in inside_spots(game)}.values())
    inside.sort(key=whole_odds, reverse=True)
    facts = [[bet.name, whole_odds(bet)] for bet in inside]
    if times := of_skills(topics, "times"):
        rule = [saying("A winning stack is paid its number of chips times what one chip wins.")]
        rule += [_times_table(game, bet) for bet in inside[:2]]
        yield Step("times", "Times tables", rule, facts, times)
    if pictures := of_skills(topics, "picture"):
        yield Step("pictures", "Paying a number", _pictures(game, inside), facts, pictures)


def _times_table(game: Game, bet: Bet) -> Reference:
    assert bet.own_pay is not None
    odds = whole_odds(bet)
    sums = ", ".join(f"{count} pay {count * odds}" for count in _TIMES_SHOWN)
    advice = "For another number, add some of these: 17 chips are 10, 5 and 2."
    sentences = (*for_pays_in_words(game, [bet]), f"In chips, {sums}.", advice)
    return Reference(f"{bet.label}, at {pay_words(bet.own_pay)}", sentences)


def _pictures(game: Game, inside: Sequence[Bet]) -> list[Reference]:
    reading = saying(
        "In a picture, *17* is the winning number and (3) is a stack of three chips. A stack "
        "covers each number whose box it touches. On the left edge it covers the whole row, or "
        "both rows.",
        "Multiply each stack that covers the winner by what one chip wins, and add them up.",
        *for_pays_in_words(game, inside),
        "If part is wanted in cash, divide the cash by a chip's worth, and pay that many fewer.",
    )
    rows = []
    for bet in inside:
        assert bet.own_pay is not None
        covers = counted(len(bet.spots[0].numbers), "number")
        rows.append((bet.label, f"{covers}, {pay_words(bet.own_pay)}"))
    return [reading, Reference("", rows=tuple(rows))]
