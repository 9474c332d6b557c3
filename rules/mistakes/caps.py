"""Mistakes about the cap on a hand or on the table."""

from collections.abc import Iterator

from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.sentences import Sentences
from rules.referee.caps import paid_within
from rules.referee.settlement import Settlement
from rules.wording.caps import caps_in_brief


def cap_mistakes(right: Settlement) -> Iterator[Mistake]:
    """Each way to overpay a seat whose winnings are cut."""
    caps, cut = right.game.caps, right.cut
    assert caps
    assert cut
    money = right.game.currency.amount
    rule = Sentences(*caps_in_brief(right.game))
    wins = cut.full_wins
    is_over_the_hands = caps.per_hand is not None and sum(wins.values()) > caps.per_hand
    if caps.per_hand and is_over_the_hands:
        did = f"forgot the cap of {money(caps.per_hand)} on a hand"
        yield Mistake(MistakeKind.CAP_MISSED, did, rule, wins)
    if caps.per_table and cut.table_won:
        did = f"forgot the cap of {money(caps.per_table)} on the table"
        unshared = paid_within(wins, caps.per_hand) if caps.per_hand else wins
        yield Mistake(MistakeKind.CAP_MISSED, did, rule, unshared)
        did = "gave the whole of the table's cap to one seat"
        yield Mistake(MistakeKind.CAP_MISSED, did, rule, paid_within(wins, caps.alone))
    each = {name: min(win, caps.alone) for name, win in wins.items()}
    did = "applied the cap to each bet, and not to all of them together"
    yield Mistake(MistakeKind.CAP_MISSED, did, rule, each)


def with_the_cap_first(mistakes: list[Mistake]) -> list[Mistake]:
    """These mistakes, less any other that comes to the same total as forgetting a cap."""
    forgotten = [mistake for mistake in mistakes if mistake.kind is MistakeKind.CAP_MISSED]
    totals = {sum(mistake.nets.values()) for mistake in forgotten}
    return forgotten + [other for other in mistakes if sum(other.nets.values()) not in totals]
