"""The caps on a hand and on the table, in words."""

from collections.abc import Iterator

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.model.caps import Caps, unit_of_shares
from rules.model.game import Game
from rules.wording.reasons.bets import one_who_bets


def caps_in_brief(game: Game) -> list[str]:
    """What a player must be told, on a rack card or a sign."""
    caps = game.caps
    assert caps
    money = game.currency.amount
    who = one_who_bets(game)
    sentences = []
    if caps.per_hand:
        sentences.append(
            f"All of one {who}'s bets together win {money(caps.per_hand)} at most in a round."
        )
    if caps.per_table:
        sentences.append(
            f"The whole table wins {money(caps.per_table)} at most in a round, shared in "
            f"proportion to each {who}'s winnings."
        )
    if any(bet.cap and bet.prizes for bet in game.bets.values()):
        sentences.append("Fixed prizes, jackpots and envy do not count towards that.")
    elif game.has_prizes:
        sentences.append("Fixed prizes, jackpots and envy are paid in full, on top of that.")
    return sentences


def caps_in_words(game: Game) -> list[str]:
    """The caps, and how a dealer applies them."""
    return [*caps_in_brief(game), *_how_they_are_applied(game)]


def _how_they_are_applied(game: Game) -> Iterator[str]:
    caps = game.caps
    assert caps
    yield "Only wins count towards a cap. Stakes are not counted, and losing bets are still taken."
    if caps.per_hand and caps.per_table:
        yield f"The cap on each {one_who_bets(game)} is applied first."
    if caps.per_table:
        chip = game.currency.amount(unit_of_shares(game))
        yield (
            f"Each share is rounded down to {chip}. What is left goes, {chip} each, to the seats "
            "that lost most by that, and between equals to the seat that is paid first."
        )
    yield "A seat's smallest win is paid first, so the cut comes off its largest."


def why_cut(game: Game, full: Cents, limit: Cents, table_won: Cents | None) -> str:
    """The end of the reason for a win that was cut, to follow its odds."""
    caps = game.caps
    assert caps
    money = game.currency.amount
    start = f"; its {money(full)} is cut, since"
    if table_won is None:
        return f"{start} a hand wins {money(limit)} at most"
    assert caps.per_table
    if limit == caps.per_table:
        return f"{start} the table wins {money(limit)} at most"
    return (
        f"{start} the table won {money(table_won)}, and this seat's share of the "
        f"{money(caps.per_table)} cap is {money(limit)}"
    )


def cap_terms(caps: Caps, currency: Currency) -> dict[str, str]:
    """Each cap that there is, by its title."""
    named = {"cap on a hand": caps.per_hand, "cap on the table": caps.per_table}
    return {title: currency.amount(cap) for title, cap in named.items() if cap}
