"""The forms for what a roll does to bets that last."""

from rules.model.conditions import NEVER
from rules.model.lasting.terms import Lasting
from rules.referee.runs.table import Standing
from trainer.forms.form import MOST_KEYS_IN_A_FORM, NUMBER, Key, Keypad, KeypadEntry
from trainer.forms.keys import PUSH_KEY, after, keys_for_a_stake, money_keypad
from trainer.questions.runs.deeds import Verb
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion, RollQuestion

_STAYS = Key("Stays", Verb.LEAVE.value)
_MOVES = Key("Moves", Verb.MOVE.value)
_MARK = Key("Mark", Verb.MARK.value)
_PRISON = Key("Prison", Verb.IMPRISON.value)
_HAND_BACK = Key("Hand back", Verb.HAND_BACK.value)
_HAND_BACK_AMOUNT = Key("Hand back", f"{Verb.HAND_BACK.value} {NUMBER}")


def one_bet_after_a_roll(question: OneBetQuestion) -> Keypad:
    return money_keypad(question.game.currency, [_entry(question, question.name, with_push=True)])


def every_bet_after_a_roll(question: EveryBetQuestion) -> Keypad:
    entries = _named_entries(question, with_push=True)
    labels = {key.label for entry in entries for key in entry.keys}
    if len(labels) > MOST_KEYS_IN_A_FORM:
        entries = _named_entries(question, with_push=False)
    return money_keypad(question.game.currency, entries)


def _named_entries(question: EveryBetQuestion, *, with_push: bool) -> list[KeypadEntry]:
    entries = []
    for name in question.scene.stakes:
        entry = _entry(question, name, with_push=with_push)
        entries.append(entry._replace(keys=after(name, entry.keys)))
    return entries


def press(question: PressQuestion) -> Keypad:
    entries = [
        KeypadEntry("New bet", [Key("Bet", f"bet {NUMBER}")]),
        KeypadEntry("Handed back", [Key("Hand back", f"back {NUMBER}")]),
    ]
    return money_keypad(question.game.currency, entries)._replace(join=", ")


def _entry(question: RollQuestion, name: str, *, with_push: bool) -> KeypadEntry:
    """A bet, with a key for all that any roll could do with it.

    Outside prison a bet that pushes may be left where it lies, so Push gives way if room is short.
    """
    bet = question.game.bet(name)
    standing = question.rolled.before.standing[name]
    own = _own_keys(bet.lasting, standing) if bet.lasting else []
    if standing.in_prison or (with_push and not own):
        own = [PUSH_KEY]
    keys = keys_for_a_stake(question.game, bet, others=[*own, _STAYS])
    return KeypadEntry(bet.label, keys, spot=name)


def _own_keys(terms: Lasting, standing: Standing) -> list[Key]:
    """The keys that only some bets need."""
    keys = []
    if terms.moves:
        keys.append(_MOVES)
    if terms.collects:
        keys.append(_MARK)
    if terms.imprisoned_when != NEVER:
        keys.append(_PRISON)
    if terms.behind:
        # A commission that was paid goes back with the stake, so the sum must be said.
        keys.append(_HAND_BACK_AMOUNT if standing.commission else _HAND_BACK)
    return keys
