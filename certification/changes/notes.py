"""The sentences below a bet's table, on what its figures suppose."""

from collections.abc import Iterator, Mapping

from certification.changes.play import play_notes
from certification.comparison import BeforeAndAfter, HouseResult
from rules.basics.numbers import percent
from rules.basics.words import listing


def notes_on_both_games(bet: BeforeAndAfter) -> Iterator[str]:
    results = bet.by_game
    yield from _notes_on_stake(results)
    yield from _notes_on_commission(results)
    yield from _notes_on_offer(results)
    yield from _notes_on_prizes(results)
    if any(result.figures.split_hands for result in results.values()):
        yield "Split hands are counted one by one, so the chances of a round's net are not known."
    yield from play_notes(bet)


def _notes_on_stake(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """The edges at the traffic's stake, where either is not the edge in the table."""
    edges = []
    stake_matters = False
    for when, result in results.items():
        edges.append(f"{percent(result.edge_at_stake)} {when}")
        if result.edge_at_stake != result.figures.house_edge:
            stake_matters = True
    if stake_matters:
        yield f"With caps and rounding at this stake, the edge is {listing(edges)}."


def _notes_on_commission(results: Mapping[str, HouseResult]) -> Iterator[str]:
    paid_first = []
    for when, result in results.items():
        if any(part.stood_to_win is not None for part in result.figures.outcomes[0].parts):
            paid_first.append(when)
    if paid_first:
        yield (
            f"The commission is paid first {listing(paid_first)} the change, so there each edge "
            "is a share of the stake and the commission together."
        )


def _notes_on_offer(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """How much of an offered bet an hour holds, said once where it is the same in both games."""
    amounts = {}
    for when, result in results.items():
        if offered := result.offered:
            amounts[when] = (
                f"{result.currency.amount(offered.stake)} in {percent(offered.chance, 2)} of rounds"
            )
    if not amounts:
        return
    if len(set(amounts.values())) == 1:
        amount = next(iter(amounts.values()))
    else:
        amount = listing(f"{amount} {when}" for when, amount in amounts.items())
    yield (
        "These figures are per bet made. The win an hour is for seats that take it in full "
        f"whenever it is offered: {amount}."
    )


def _notes_on_prizes(results: Mapping[str, HouseResult]) -> Iterator[str]:
    if any(result.prizes for result in results.values()):
        from certification.changes.prizes import prize_notes

        yield from prize_notes(results)
