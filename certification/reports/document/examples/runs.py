"""Worked examples of a bet that lasts, roll by roll."""

from collections.abc import Iterator
from random import Random

from certification.certify import Certification
from certification.playing.to_the_end import Bettor
from documents.blocks import Block, Heading, Table, Together
from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.equipment.cards import cards_text
from rules.referee.runs.reasons import why
from rules.referee.runs.rolling import Rolled
from rules.wording.lasting.marks import mark_title, roll_or_spin

_SEED = 1
_STAKE = 1000
_MOST_BETS_TRIED = 1000
# An example should show that a bet lasts, and still be short.
_ROLLS_IN_AN_EXAMPLE = range(2, 6)


def worked_examples(certification: Certification) -> Iterator[Block]:
    """A win and a loss of the first bet that lasts, roll by roll, as the referee settles them."""
    game = certification.game
    lasting = [name for name in certification.bets if game.figured_bets[name].lasting]
    if not lasting:
        return
    limits = game.figured_bets[lasting[0]].limits
    stake = max(_STAKE * game.scale, limits.minimum or 0)
    bettor = Bettor(game, lasting[0], min(stake, limits.maximum or stake))
    examples = _find_examples(bettor)
    if examples:
        yield Heading("Worked examples")
    for title, rolls in sorted(examples.items(), reverse=True):
        yield Together([Heading(title, minor=True), _working(bettor, rolls)])


def _find_examples(bettor: Bettor) -> dict[str, list[Rolled]]:
    rng = Random(_SEED)
    examples: dict[str, list[Rolled]] = {}
    for _ in range(_MOST_BETS_TRIED):
        try:
            rolls = bettor.one_bet(rng)
        except InputError:
            break  # It lasts too long to play, though it could be counted.
        effect = bettor.effect_of(rolls[-1])
        ending = effect and bettor.ending(effect)
        if not ending or not ending.net:
            continue
        title = "A win" if ending.net > 0 else "A loss"
        if title not in examples or _is_better(rolls, than=examples[title]):
            examples[title] = rolls
        if len(examples) == 2 and all(
            len(each) in _ROLLS_IN_AN_EXAMPLE for each in examples.values()
        ):
            break
    return examples


def _is_better(rolls: list[Rolled], *, than: list[Rolled]) -> bool:
    if len(than) in _ROLLS_IN_AN_EXAMPLE:
        return False
    return len(rolls) in _ROLLS_IN_AN_EXAMPLE or len(rolls) < len(than)


def _working(bettor: Bettor, rolls: list[Rolled]) -> Table:
    game = bettor.game
    money = game.currency
    rows: list[list[str]] = []
    no_marks = [""] * len(game.marks)
    net = 0
    for rolled in rolls:
        effect = bettor.effect_of(rolled)
        assert effect
        name = effect.before.name
        if not rows and effect.before.commission:
            net -= effect.before.commission
            paying = [bettor.bet.label, "", "commission, paid first", money.signed(net)]
            rows.append([*no_marks, "", *paying])
        won = effect.result.net_cents if effect.result else effect.net_cents
        net += won
        row = ["none" if total is None else str(total) for total in rolled.before.marks]
        row += [cards_text(rolled.faces), game.bet(name).label, money.amount(effect.before.stake)]
        rows.append([*row, why(rolled, name), money.signed(won) if effect.result else ""])
    rows.append(["Net", *no_marks, "", "", "", money.signed(net)])
    headers = [sentence(mark_title(mark)) for mark in game.marks]
    headers += [sentence(roll_or_spin(game)), "Bet", "Stake", "Settlement", "Result"]
    return Table(headers, rows, "l" * len(game.marks) + "llrlr", ends_in_total=True)
