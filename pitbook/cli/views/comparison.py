"""Two games compared, in the terminal and as JSON."""

from collections.abc import Iterator
from typing import Any

from certification.analysis import risk
from certification.comparison import Comparison, Standing
from certification.reports.presentation import signed, true_odds
from pitbook.cli.views.output import heading, money, paragraph, say, table
from rules.basics.money import dollars, signed_dollars
from rules.basics.numbers import percent, rounded, rounded_root
from rules.basics.words import counted, listing
from rules.comparing.fingerprint import fingerprint

# With more bets than this, those that are unchanged get no table.
_FEW_BETS = 4
_MEASURES = [
    "House edge",
    "Hit frequency",
    "Standard deviation",
    "Top award",
    "Odds against it",
    "House win an hour",
]


def print_comparison(comparison: Comparison) -> None:
    say(f"Before: {comparison.old.name}\nAfter:  {comparison.new.name}")
    heading("What changed")
    if comparison.changes:
        say(table(comparison.changes, ["Rule", "Before", "After"], align="lll", wrap=(1, 2)))
    else:
        say("  Nothing that affects play: the two have one fingerprint.")
    if comparison.procedure_differs:
        say("  The house's procedure differs, which changes no pay.")
    many, unchanged = len(comparison.bets) > _FEW_BETS, []
    for name, (before, after) in comparison.bets.items():
        old, new = _column(before), _column(after)
        if many and old == new:
            unchanged.append(f"{comparison.new.bets[name].label} {old[0]}".replace(" ", "\xa0"))
            continue
        heading(
            (comparison.new if after else comparison.old).bets[name].label
            + " (unchanged)" * (old == new)
        )
        say(
            table(
                zip(_MEASURES, old, new, _changes(before, after), strict=True),
                ["", "Before", "After", "Change"],
                align="lrrr",
            )
        )
        for note in _notes(before, after):
            paragraph(note, "  ", "  ")
    if unchanged:
        heading("Unchanged, with their house edges")
        paragraph(f"{listing(unchanged)}.", "  ")
    pace, seats, stake = comparison.traffic
    say()
    paragraph(
        f"An hour is {counted(pace, 'round')} at {counted(seats, 'seat')}, each with "
        f"{dollars(stake)} on the bet, at best play."
    )


def _notes(before: Standing | None, after: Standing | None) -> Iterator[str]:
    both = {when: each for when, each in (("before", before), ("after", after)) if each}
    if any(each.edge_at_stake != each.figures.house_edge for each in both.values()):
        edges = listing(f"{percent(each.edge_at_stake)} {when}" for when, each in both.items())
        yield f"With caps and rounding at this stake, the edge is {edges}."
    plays = {when: each.figures.best_play for when, each in both.items()}
    if len(plays) == 2 and plays["before"] == plays["after"]:
        plays = {"before and after": plays["after"]}
    yield from (f"Best play {when}: {play}." for when, play in plays.items() if play)


def _hourly(standing: Standing) -> int:
    return int(rounded(standing.hourly, 0))


def _column(standing: Standing | None) -> list[str]:
    if standing is None:
        return ["no such bet", *[""] * (len(_MEASURES) - 1)]
    figures, top = standing.figures, risk.top_award(standing.figures)
    shares = map(percent, (figures.house_edge, figures.hit_frequency))
    return [
        *shares,
        f"{rounded_root(figures.variance, 4):f}",
        signed(top.net),
        true_odds(top.chance),
        dollars(_hourly(standing)),
    ]


def _changes(before: Standing | None, after: Standing | None) -> list[str]:
    if not before or not after or _column(before) == _column(after):
        return [""] * len(_MEASURES)
    old, new = before.figures, after.figures
    points = (new.house_edge - old.house_edge, new.hit_frequency - old.hit_frequency)
    deviation = rounded_root(new.variance, 4) - rounded_root(old.variance, 4)
    return [
        *(f"{rounded(100 * each, 4):+f} points" for each in points),
        f"{deviation:+f}",
        "",
        "",
        signed_dollars(_hourly(after) - _hourly(before)),
    ]


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    pace, seats, stake = comparison.traffic
    games = {"before": comparison.old, "after": comparison.new}
    return {
        **{
            when: {"game": game.name, "fingerprint": fingerprint(game)}
            for when, game in games.items()
        },
        "same": not comparison.changes,
        "procedure_differs": comparison.procedure_differs,
        "changes": [change._asdict() for change in comparison.changes],
        "traffic": {"pace": pace, "seats": seats, "stake": money(stake)},
        "bets": {
            name: dict(zip(games, map(_standing_json, both), strict=True))
            for name, both in comparison.bets.items()
        },
    }


def _standing_json(standing: Standing | None) -> dict[str, Any] | None:
    if standing is None:
        return None
    figures, top = standing.figures, risk.top_award(standing.figures)
    return {
        "house_edge": str(figures.house_edge),
        "hit_frequency": str(figures.hit_frequency),
        "variance": str(figures.variance),
        "best_play": figures.best_play,
        "top_award": {"name": top.name, "net": str(top.net), "chance": str(top.chance)},
        "house_edge_at_stake": str(standing.edge_at_stake),
        "win_per_hour": money(_hourly(standing)),
    }
