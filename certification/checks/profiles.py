"""A jurisdiction's requirements, read from YAML."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from rules.basics.errors import Faults, InputError
from rules.basics.money import Cents, parse_positive
from rules.basics.numbers import parse_percentage
from rules.basics.words import quoted
from rules.model.pays import parse_pay
from rules.syntax.document import read_document
from rules.syntax.nodes import MappingNode, ScalarNode


@dataclass(frozen=True)
class Requirements:
    """Tables stay as nodes, since their hands can be read only in some game's ranking."""

    key: ScalarNode
    least_return: Decimal | None
    most_return: Decimal | None
    least_cap: Cents | None
    approved: MappingNode
    least_odds: MappingNode


@dataclass(frozen=True)
class Profile:
    jurisdiction: str
    dated: date
    source: str
    every_bet: Requirements
    bets: dict[str, Requirements]


def load_profile(path: Path) -> Profile:
    faults = Faults()
    root = read_document(path, "profile", faults)
    bets, dated = {}, date.min
    with faults.gathering():
        dated = root.scalar("dated").read(_date)
    for name in root.mapping("bets").entries:
        with faults.gathering():
            bets[name] = _requirements(
                root.mapping("bets").key(name), root.mapping("bets").mapping(name)
            )
    with faults.gathering():
        every_bet = _requirements(root.key("jurisdiction"), root)
    faults.raise_any()
    return Profile(
        root.scalar("jurisdiction").text, dated, root.scalar("source").text, every_bet, bets
    )


def _requirements(key: ScalarNode, node: MappingNode) -> Requirements:
    bounds = node.mapping("return")
    least, most = (bounds.read(end, parse_percentage, None) for end in ("minimum", "maximum"))
    if least is not None and most is not None and least > most:
        raise bounds.error(f"The minimum of {least}% is above the maximum of {most}%.")
    approved, least_odds = node.mapping("approved"), node.mapping("least-odds")
    for table in [least_odds, *map(approved.mapping, approved.entries)]:
        for line in table.entries:
            table.scalar(line).read(parse_pay)
    return Requirements(
        key, least, most, node.read("least-cap", parse_positive, None), approved, least_odds
    )


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            f"{quoted(text)} is not a date. Write it year first, as 2026-01-31."
        ) from None
