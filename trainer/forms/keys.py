"""The keys with which a dealer finishes a bet, and keypads for money and for counts."""

from collections.abc import Iterable, Sequence

from rules.basics.currency import Currency
from rules.model.bets import Bet
from rules.model.choices import Forfeit
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH
from rules.model.sharing import number_of_parts, placed_shares
from trainer.forms.form import MOST_KEYS, NUMBER, Key, Keypad, KeypadEntry

# A review and an exam's record quote these texts, so they are the words on the keys.
PAY = Key("Pay", f"pay {NUMBER}")
TAKE = Key("Take", "take")
TAKE_PART = Key("Take part", f"take {NUMBER}")
TAKE_AMOUNT = Key("Take", f"take {NUMBER}")
PUSH_KEY = Key("Push", "push")

NET_KEYS = (PAY, TAKE_AMOUNT, PUSH_KEY)
BONUS_KEYS = (PAY, Key("No pay", "push"))


def keys_for_a_stake(
    game: Game, bet: Bet, paying: Sequence[Key] = (PAY,), others: Sequence[Key] = (PUSH_KEY,)
) -> list[Key]:
    """The keys for a bet that lies on the table. A lost bet is swept up without being counted."""
    if not _can_lose_a_part(game, bet):
        return [*paying, TAKE, *others]
    keys = [*paying, TAKE, *others, TAKE_PART]
    if len(keys) > MOST_KEYS:
        return [*paying, TAKE_AMOUNT, *others]
    return keys


def _can_lose_a_part(game: Game, bet: Bet) -> bool:
    """Whether the rules can ever take other than the whole of its stake."""
    if game.is_settled_by_hand(bet):
        return True
    if bet.shares:
        return _can_fall_short(game, bet)
    pays = bet.pays()
    for decision in game.decisions:
        for choice in decision.choices.values():
            for effect in choice.effects:
                if isinstance(effect, Forfeit) and effect.bet == bet.opened_by:
                    pays.append(effect.pay)
    return any(pay < PUSH and pay != LOSES for pay in pays)


def _can_fall_short(game: Game, shared: Bet) -> bool:
    """Whether one share of a bet could bring back something, and yet less than the whole stake."""
    for part, parts in placed_shares(game, shared):
        for pay in part.pays():
            if 0 < parts * (1 + part.after_commission(pay)) < number_of_parts(shared):
                return True
    return False


def after(lead: str, keys: Iterable[Key]) -> list[Key]:
    """The same keys, with the name of a bet or a seat before what each says."""
    return [Key(key.label, f"{lead}: {key.text}") for key in keys]


def money_keypad(currency: Currency, entries: Sequence[KeypadEntry]) -> Keypad:
    decimals = 2 if currency.smallest == 1 else 0
    return Keypad(entries, decimals=decimals, sign=currency.sign)


def one_amount(currency: Currency, label: str, key: str) -> Keypad:
    """A keypad for a sum of money that is neither won nor lost."""
    return money_keypad(currency, [KeypadEntry(label, [Key(key, NUMBER)])])


def one_count(label: str, key: str) -> Keypad:
    """A keypad for a whole number."""
    return Keypad([KeypadEntry(label, [Key(key, NUMBER)])])
