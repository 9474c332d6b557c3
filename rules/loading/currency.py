"""The `currency` key, and the amounts of a file as that currency reads them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from rules.basics.currency import USD, Currency
from rules.basics.currency_signs import currencies_of, plain_sign
from rules.basics.errors import Faults, InputError
from rules.basics.money import as_decimal
from rules.basics.typed_money import OtherCurrencyError, code_of, mark_in, read_positive
from rules.basics.words import quoted, tidy
from rules.equipment.chips import Chip
from rules.model.game import Game
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, SequenceNode

# The keys that lead down to an amount. A star is any key, and a list stands for each of its items.
AMOUNTS = (
    "limits.*",
    "payouts.smallest-chip",
    "payouts.cap",
    "payouts.cap-per-hand",
    "payouts.cap-per-table",
    "bets.*.cap",
    "bets.*.limits.*",
    "bets.*.stake",
    "bets.*.meter.seed",
    "bets.*.envy.from-stake",
    "bets.*.commission.at-least",
    "bets.*.commission-rounding",
    "procedure.chips.value",
    "claims.stake",
)
# What stands before the amount in "up to 0.25".
_WAY_TO_ROUND = re.compile(r"((?:up|down) to |(?:to )?(?:the )?nearest )?(.*)")
_BUNDLED = Path(__file__).parent.parent
_LIKELIEST = ("GBP", "EUR", "USD", "HKD", "JPY", "AUD", "CAD", "SGD", "CHF")


def build_currency(root: MappingNode) -> Currency:
    return root.read("currency", parse_currency, USD)


def parse_currency(text: str) -> Currency:
    code = tidy(text).upper()
    if code == USD.code:
        return Currency(code, is_named=True)
    from babel.numbers import get_currency_precision, list_currencies

    # These two codes stand for no currency at all.
    codes = list_currencies() - {"XXX", "XTS"}
    if code not in codes:
        raise InputError(f"{quoted(text)} is not an ISO 4217 currency code. {_advice(text, codes)}")
    places = get_currency_precision(code)
    if places not in (0, 2):
        raise InputError(
            f"{code} has {places} decimal places. Pitbook keeps money in whole hundredths, so it "
            "could not pay every amount of it exactly."
        )
    return Currency(code, is_named=True)


def _advice(text: str, codes: Iterable[str]) -> str:
    sign = plain_sign(text)
    code = sign.upper()
    guesses = [code_of(sign), *sorted(currencies_of(sign))]
    guesses += [likely for likely in _LIKELIEST if sorted(likely) == sorted(code)]
    guesses += get_close_matches(code, _LIKELIEST) + get_close_matches(code, sorted(codes))
    if guess := next(filter(None, guesses), None):
        return f'Did you mean "{guess}"?'
    return "Write three letters, such as GBP, EUR, HKD or JPY."


def split_amount(text: str) -> tuple[str, str]:
    """The words of rounding before an amount, if there are any, and the amount."""
    match = _WAY_TO_ROUND.fullmatch(tidy(text))
    assert match
    if match[1]:
        return match[1], match[2]
    return "", text


def with_plain_amounts(root: MappingNode, currency: Currency) -> MappingNode:
    """The same sections with each amount as a bare number, once it is found to fit the currency."""
    misfits = Faults()

    def plain(node: ScalarNode) -> ScalarNode:
        if is_bundled(node):
            return node
        words, amount = split_amount(node.text)
        try:
            cents = read_positive(amount, currency)
        except OtherCurrencyError as error:
            misfits.add(node.error(str(error)))
            return node
        except InputError:
            return node  # It may say "none". The reader of its own key finds any fault.
        if not currency.is_named and mark_in(amount) in ("", "$", "€", "£"):
            return node
        return replace(node, text=f"{words}{as_decimal(cents)}")

    changed: Node = root
    for route in AMOUNTS:
        changed = _changed_at(changed, route.split("."), plain)
    assert isinstance(changed, MappingNode)
    misfits.raise_any()
    return changed


def amounts_in(root: MappingNode) -> Iterator[ScalarNode]:
    """Each value of a file that gives an amount of money."""
    found: list[ScalarNode] = []

    def note(node: ScalarNode) -> ScalarNode:
        found.append(node)
        return node

    for route in AMOUNTS:
        _changed_at(root, route.split("."), note)
    return iter(found)


def _changed_at(
    node: Node, route: Sequence[str], change: Callable[[ScalarNode], ScalarNode]
) -> Node:
    if isinstance(node, SequenceNode):
        return replace(node, items=tuple(_changed_at(item, route, change) for item in node.items))
    if isinstance(node, ScalarNode):
        return node if route else change(node)
    entries = dict(node.entries)
    for name, (key, value) in node.entries.items():
        if route and route[0] in (name, "*"):
            entries[name] = Entry(key, _changed_at(value, route[1:], change))
    return replace(node, entries=entries)


def is_bundled(node: Node) -> bool:
    """Whether a line comes with Pitbook, whose own amounts were chosen for dollars."""
    return Path(node.location.file).parent in (_BUNDLED / "games", _BUNDLED / "common")


def with_chips_to_suit(game: Game) -> Game:
    """Where the house lists no chips, the game with the bundled ones at its currency's size."""
    if not is_bundled(game.origin.merged.mapping("procedure").items("chips")[0]):
        return game
    scaled = [Chip(game.scale * chip.cents, chip.colour) for chip in game.procedure.chips]
    chips = tuple(chip for chip in scaled if chip.cents % game.currency.smallest == 0)
    return replace(game, procedure=replace(game.procedure, chips=chips))
