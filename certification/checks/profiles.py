"""A jurisdiction's requirements, read from YAML."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path

from certification.checks.cap_terms import CapTerms, read_cap_terms
from rules.basics.currency import USD, Currency
from rules.basics.errors import Faults, InputError
from rules.basics.money import Cents
from rules.basics.numbers import parse_percentage
from rules.basics.typed_money import read_positive
from rules.basics.words import quoted
from rules.loading.currency import build_currency
from rules.loading.pays import check_pay
from rules.model.pays import parse_pay
from rules.syntax.composer import compose
from rules.syntax.document import check_document, read_document
from rules.syntax.nodes import MappingNode, ScalarNode


@dataclass(frozen=True)
class Requirements:
    """What a profile requires of one bet, or of every bet. None is no requirement."""

    # The place in the file that an error about these requirements points to.
    key: ScalarNode
    # Percentages.
    least_return: Decimal | None
    most_return: Decimal | None
    least_cap: Cents | None
    # These tables stay as nodes, since their hands can be read only in some game's ranking.
    approved: MappingNode
    least_odds: MappingNode
    caps: CapTerms | None = None

    @property
    def bounds_the_return(self) -> bool:
        return self.least_return is not None or self.most_return is not None


@dataclass(frozen=True)
class Profile:
    """What one jurisdiction requires of a game, and where that is laid down."""

    jurisdiction: str
    dated: date
    source: str
    every_bet: Requirements
    bets: dict[str, Requirements]
    currency: Currency
    # The whole file, of which a certificate keeps a copy.
    document: MappingNode

    def requirements_for(self, bet: str) -> Requirements:
        """The bet's own requirements, with any limit that they leave out taken from every bet's."""
        if bet not in self.bets:
            return self.every_bet
        required = self.bets[bet]
        if required.least_return is None:
            required = replace(required, least_return=self.every_bet.least_return)
        if required.most_return is None:
            required = replace(required, most_return=self.every_bet.most_return)
        if required.least_cap is None:
            required = replace(required, least_cap=self.every_bet.least_cap)
        if required.caps is None:
            required = replace(required, caps=self.every_bet.caps)
        return required


def load_profile(path: Path) -> Profile:
    faults = Faults()
    return _build_profile(read_document(path, "profile", faults), faults)


def profile_from_text(text: str, name: str) -> Profile:
    faults = Faults()
    return _build_profile(check_document(compose(text, name, faults), "profile", faults), faults)


def _build_profile(root: MappingNode, faults: Faults) -> Profile:
    with faults.gathering():
        dated = root.scalar("dated").read(_parse_date)
    currency = USD
    with faults.gathering():
        currency = build_currency(root)
    bet_nodes = root.mapping("bets")
    bets = {}
    for name in bet_nodes.entries:
        with faults.gathering():
            bets[name] = _read_requirements(bet_nodes.key(name), bet_nodes.mapping(name), currency)
    with faults.gathering():
        every_bet = _read_requirements(root.key("jurisdiction"), root, currency)
    faults.raise_any()
    return Profile(
        jurisdiction=root.scalar("jurisdiction").text,
        dated=dated,
        source=root.scalar("source").text,
        every_bet=every_bet,
        bets=bets,
        currency=currency,
        document=root,
    )


def _read_requirements(key: ScalarNode, node: MappingNode, currency: Currency) -> Requirements:
    bounds = node.mapping("return")
    least_return = bounds.read("minimum", parse_percentage, None)
    most_return = bounds.read("maximum", parse_percentage, None)
    if least_return is not None and most_return is not None and least_return > most_return:
        raise bounds.error(
            f"The minimum of {least_return}% is above the maximum of {most_return}%."
        )
    approved = node.mapping("approved")
    least_odds = node.mapping("least-odds")
    _check_pays(least_odds, parse_pay)
    for name in approved.entries:
        _check_pays(approved.mapping(name), check_pay)
    least_cap = node.read("least-cap", lambda text: read_positive(text, currency), None)
    caps = read_cap_terms(node.mapping("caps")) if "caps" in node else None
    return Requirements(key, least_return, most_return, least_cap, approved, least_odds, caps)


def _check_pays(table: MappingNode, read: Callable[[str], object]) -> None:
    """Refuses a pay that cannot be read, which needs no game to tell."""
    for line in table.entries:
        table.scalar(line).read(read)


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            f"{quoted(text)} is not a date. Write it year first, as 2026-01-31."
        ) from None
