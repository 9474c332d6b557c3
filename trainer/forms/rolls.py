"""The forms for what a roll does to bets that last."""

from rules.model.bets import Bet
from rules.model.conditions import NEVER
from rules.model.game import Game
from rules.model.lasting.terms import Lasting
from rules.referee.runs.table import Standing
from trainer.forms.form import NUMBER, Key, Keypad, KeypadEntry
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
    return money_keypad(question.game.currency, [_entry(question, question.name)])


def every_bet_after_a_roll(question: EveryBetQuestion) -> Keypad:
    entries = []
    for name in question.scene.stakes:
        entry = _entry(question, name)
        entries.append(entry._replace(keys=after(name, entry.keys)))
    return money_keypad(question.game.currency, entries)


def press(question: PressQuestion) -> Keypad:
    entries = [
        KeypadEntry("New bet", [Key("Bet", f"bet {NUMBER}")]),
        KeypadEntry("Handed back", [Key("Hand back", f"back {NUMBER}")]),
    ]
    return money_keypad(question.game.currency, entries)._replace(join=", ")


def _entry(question: RollQuestion, name: str) -> KeypadEntry:
    bet = question.game.bet(name)
    keys = _keys(question.game, bet, question.rolled.before.standing[name])
    return KeypadEntry(bet.label, keys, spot=name)


def _keys(game: Game, bet: Bet, standing: Standing) -> list[Key]:
    """All that any roll could do with a bet."""
    if bet.lasting is None or bet.shares:
        return keys_for_a_stake(game, bet)
    if standing.in_prison:
        return keys_for_a_stake(game, bet, others=[PUSH_KEY, _STAYS])
    # Outside prison, a bet that pushes may be left where it lies, so one key can serve for both.
    others = _own_keys(bet.lasting, standing) or [PUSH_KEY]
    return keys_for_a_stake(game, bet, others=[*others, _STAYS])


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
