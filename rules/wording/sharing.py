"""A bet that is shared among others, in words: where its stake goes, and what each share did."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from rules.basics.money import Cents
from rules.basics.words import counted, listing
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, Pay, pay_words
from rules.model.sharing import Paid, not_lost, number_of_parts, placed_shares, proper_unit
from rules.rankings.values import HandValue
from rules.wording.bets.terms import proper_stakes_in_words
from rules.wording.hand_titles import value_title


def where_it_goes(game: Game, bet: Bet, noun: str = "share") -> str:
    """Such as "2 shares on Street 0-2-3; 1 share each on Split 4-7 and Split 12-15"."""
    first = bet.shares[0]
    if first.on_each_number and bet.spot is None:
        each_side = counted(len(bet.spots[0].faces) // 2, "pocket")
        return (
            f"{counted(first.parts, noun)} each, as a {game.bets[first.bet].label} bet, on the "
            f"number that is named and the {each_side} on each side of it"
        )
    labels_by_parts: dict[int, list[str]] = {}
    for part, parts in placed_shares(game, bet):
        labels_by_parts.setdefault(parts, []).append(part.label)
    pieces = []
    for parts, labels in sorted(labels_by_parts.items(), reverse=True):
        on = "each on" if len(labels) > 1 else "on"
        pieces.append(f"{counted(parts, noun)} {on} {listing(labels)}")
    return "; ".join(pieces)


def sharing_in_words(game: Game, bet: Bet) -> list[str]:
    """The sentences on how a shared bet is divided and settled."""
    return [
        f"Its stake is divided into {number_of_parts(bet)} equal shares: "
        f"{where_it_goes(game, bet)}.",
        *order_in_words(game, bet),
        "Each share is settled as that bet is, and those that lose are taken off the win.",
    ]


def order_in_words(game: Game, bet: Bet) -> list[str]:
    """A sentence on the order of the pockets, for a bet that turns on it."""
    if not game.device or not bet.shares[0].on_each_number:
        return []
    return [f"Clockwise, the pockets are {', '.join(map(str, game.device.order))}."]


def shares_title(game: Game, shares: Iterable[Paid]) -> str:
    """The title of an outcome, such as "2 shares on Street at 11 to 1"."""
    pieces = []
    for kind, pay, parts in not_lost(shares):
        on = f"{counted(parts, 'share')} on {game.bets[kind].label}"
        pieces.append(f"{on} at {pay_words(pay)}" if pay > PUSH else f"{on}: {pay_words(pay)}")
    return "; ".join(pieces) or "any other result"


def why_shared(
    game: Game,
    bet: Bet,
    shares: Sequence[Paid],
    hands: Mapping[str, HandValue],
    stake: Cents,
    net: Cents,
) -> str:
    """What came, what each share did that is not simply lost, and how many are."""
    assert game.device
    device = game.device.name
    came = value_title(game.hands[device].ranking, hands[device])
    total = number_of_parts(bet)
    lost = sum(share.parts for share in shares if share.pay == LOSES)
    if lost == total:
        return f"{came}: every share loses"
    pieces = []
    for share in shares:
        if share.pay != LOSES:
            size = _size(game, share.parts, total, stake)
            pieces.append(f"{size} on {share.bet.label} {_effect(share.pay)}")
    if lost:
        pieces.append(f"{_size(game, lost, total, stake)} on the rest loses")
    exact = Fraction(stake, total) * sum(share.parts * share.pay for share in shares)
    if net != exact:
        how = "capped at" if net == bet.cap else "rounded to"
        pieces.append(f"{how} {game.currency.amount(abs(net))}")
    return f"{came}: {'; '.join(pieces)}"


def _size(game: Game, parts: int, total: int, stake: Cents) -> str:
    """Some parts of a stake: as money, or as a fraction of it where that is no exact amount."""
    if stake % (total * game.currency.smallest):
        return f"{parts}/{total} of the stake"
    return game.currency.amount(stake // total * parts)


def _effect(pay: Pay) -> str:
    if pay > PUSH:
        return f"pays {pay_words(pay)}"
    if pay == PUSH:
        return "pushes"
    return pay_words(pay)


def undivided_stake(game: Game, bet: Bet, stake: Cents) -> list[str]:
    """A warning that names the nearest proper stakes, unless this one is proper."""
    unit = proper_unit(game, bet)
    if stake % unit == 0:
        return []
    money = game.currency.amount
    return [
        f"The {bet.label} stake of {money(stake)} does not divide into {number_of_parts(bet)} "
        f"equal shares in chips. {proper_stakes_in_words(bet, stake, unit, game.currency)}"
    ]
