"""The forms for settling: one bet, a seat or a full table, bet by bet or by nets."""

from collections.abc import Mapping

from rules.model.bets import Role
from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.forms.form import NUMBER, Choice, Key, Keypad, KeypadEntry, Option
from trainer.forms.keys import (
    BONUS_KEYS,
    NET_KEYS,
    PAY,
    after,
    keys_for_a_stake,
    money_keypad,
)
from trainer.questions.checking import ErrorQuestion
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.settling.entries import Entry, entries_of
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion

_PRIZE_OR_ODDS = (Key("Pay prize", f"prize {NUMBER}"), Key("Pay odds", f"{NUMBER} stake stays"))


def game_at(seats: Mapping[int, Settlement]) -> Game:
    return next(iter(seats.values())).game


def one_bet(question: BetQuestion) -> Keypad:
    game, bet = question.dealt.game, question.bet
    if bet.role is Role.BONUS:
        return money_keypad(game.currency, [KeypadEntry(bet.label, BONUS_KEYS)])
    is_split = len(question.dealt.by_hand) > 1 and game.is_settled_by_hand(bet)
    if is_split:
        return money_keypad(game.currency, [KeypadEntry(bet.label, NET_KEYS)])
    entry = KeypadEntry(bet.label, keys_for_a_stake(game, bet), spot=bet.name)
    return money_keypad(game.currency, [entry])


def net_of_a_seat(question: PayoutQuestion) -> Keypad:
    return money_keypad(question.dealt.game.currency, [KeypadEntry("Net", NET_KEYS)])


def nets_of_a_table(question: TableQuestion) -> Keypad:
    entries = []
    for seat in sorted(question.seats):
        entries.append(KeypadEntry(f"Seat {seat}", after(str(seat), NET_KEYS), seat))
    return money_keypad(game_at(question.seats).currency, entries)


def bets_of_a_seat(question: SettleQuestion) -> Keypad:
    return money_keypad(question.dealt.game.currency, _entries_at(question.dealt))


def bets_of_a_table(question: SettleTableQuestion) -> Keypad:
    entries = []
    for seat in sorted(question.seats):
        for entry in _entries_at(question.seats[seat]):
            entries.append(entry._replace(seat=seat, keys=after(f"seat {seat}", entry.keys)))
    return money_keypad(game_at(question.seats).currency, entries)


def _entries_at(dealt: Settlement) -> list[KeypadEntry]:
    """A seat's bets and then its extras, as the game lists them: the house's order shows losers."""
    listed = list(dealt.game.bets)

    def place(entry: Entry) -> tuple[bool, int, int, str]:
        in_the_game = len(listed) if entry.is_envy else listed.index(entry.bet.kind)
        return not entry.is_on_table, in_the_game, entry.hand or 0, entry.name

    return [_keypad_entry(dealt.game, entry) for entry in sorted(entries_of(dealt), key=place)]


def _keypad_entry(game: Game, entry: Entry) -> KeypadEntry:
    if not entry.is_on_table:
        return KeypadEntry(entry.label, after(entry.name, [PAY]), optional=True)
    if entry.bet.prizes and entry.bet.winning_odds:
        keys = keys_for_a_stake(game, entry.bet, paying=_PRIZE_OR_ODDS)
    else:
        keys = keys_for_a_stake(game, entry.bet)
    return KeypadEntry(entry.label, after(entry.name, keys), spot=entry.name)


def envy(question: EnvyQuestion) -> Keypad:
    """Every seat is offered, since paying one that has no bet is a mistake to be caught."""
    entries = []
    for seat in sorted(question.seats):
        entries.append(KeypadEntry("Envy", after(str(seat), [PAY]), seat, optional=True))
    return money_keypad(game_at(question.seats).currency, entries)._replace(none="none")


def mispaid_bet(question: ErrorQuestion) -> Choice:
    listed = list(question.dealt.game.bets)
    bets = [result.bet for result in question.dealt.bets.values()]
    bets.sort(key=lambda bet: (listed.index(bet.kind), bet.name))
    return Choice([*(Option(bet.label, bet.name) for bet in bets), Option("All correct", "none")])
