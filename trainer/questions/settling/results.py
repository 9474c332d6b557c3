"""Reads what a trainee does with one bet: "take", "push", "37.50" or "100 less 5"."""

import re

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import OtherCurrencyError
from rules.model.game import Game
from rules.model.pays import LOSES_HALF
from rules.model.vocabulary import Call
from trainer.questions.answers import PrizeOrOddsError, is_call, read_net
from trainer.questions.settling.entries import Entry

_TAKES = "takes?|taken|took|collect|loses?|lost|loss|loser|busts?|busted|fold|folded|l"
_PAYS = "pays?|paid|wins?|won|winner|w"
_PUSHES = "push|pushes|pushed|no|none|stays?|leave|returns?|returned|pulled|pulled back"
_HALVES = "(?:(?:takes?|loses?) )?half|surrender|surrendered|surrenders"
_DEDUCTIONS = "less|minus|commission|comm|vig"
_ADDITIONS = "plus|double"

VERB = re.compile(rf"\b(?:{_TAKES}|{_PAYS}|{_PUSHES})(?![a-z])")
_RESULT_WORD = re.compile(f"{_TAKES}|{_PAYS}|{_PUSHES}|{_HALVES}|{_DEDUCTIONS}|{_ADDITIONS}")
_TAKE = re.compile(rf"(?:{_TAKES})(?![a-z]) ?(?P<amount>.*)")
_PAY = re.compile(rf"(?:{_PAYS})(?![a-z]) ?")
_LESS = re.compile(rf"(?P<won>.*[0-9].*?) (?:{_DEDUCTIONS}) (?P<kept>.+?)(?: commission)?")
_PLUS = re.compile(rf"(?<=[0-9€円]) ?(?:\+|{_ADDITIONS}) ?")
_FILLERS = re.compile(r"\b(?:the|and|then|on|to|for|of|is|bets?|gets?|each)\b|[:=&]")
# "Even" is a push to some and even money to others, and a dash may or may not be a minus sign.
_IN_DOUBT = re.compile(r"even|even money|- .*")
# These settle a bonus. Of a bet on the table they do not say whether it is taken or left.
_NOTHING_PAID = re.compile(rf"(?:(?:{_PAYS}) )?(?:no|none|nothing|no pay|no bonus)")


def is_a_result_word(word: str) -> bool:
    return bool(_RESULT_WORD.fullmatch(word) or _FILLERS.fullmatch(word))


def without_fillers(words: str) -> str:
    return " ".join(_FILLERS.sub(" ", words).split()).rstrip(".!")


def has_an_amount(words: str) -> bool:
    return any(letter.isdigit() for letter in words)


def amount_taken(game: Game, words: str) -> Cents | None:
    """The amount in words such as "take 50". None for any other words."""
    take = _TAKE.fullmatch(words)
    if take and take["amount"]:
        return abs(read_net(take["amount"], currency=game.currency))
    return None


def read_result(game: Game, entry: Entry, words: str) -> Cents:
    """The player's net that some words give one bet. A bare amount is a win."""
    # Two numbers side by side are a bet on other numbers, and not thousands.
    names_other_numbers = entry.bet.spot and re.search("[0-9] [0-9]", words)
    may_be_a_loss = entry.is_on_table and _NOTHING_PAID.fullmatch(words)
    if words and not (names_other_numbers or may_be_a_loss or _IN_DOUBT.fullmatch(words)):
        try:
            return _net(game, entry, words)
        except (OtherCurrencyError, PrizeOrOddsError):
            raise
        except InputError:
            pass
    raise InputError(f'For {entry.called}, give the amount that you pay, or "take" or "push".')


def _net(game: Game, entry: Entry, words: str) -> Cents:
    vocabulary = game.procedure.words
    if is_call(words, vocabulary, Call.LOSE):
        return -entry.stake
    if re.fullmatch(_PUSHES, words) or is_call(words, vocabulary, Call.PUSH, Call.TIE):
        return 0
    if re.fullmatch(_HALVES, words):
        return game.payout(entry.bet, entry.stake, LOSES_HALF)
    if take := _TAKE.fullmatch(words):
        if not take["amount"]:
            return -entry.stake
        return -abs(_sum(game, take["amount"]))
    if pay := _PAY.match(words):
        words = words[pay.end() :]
    if entry.bet.prizes:
        from trainer.questions.prizes.amounts import net_of_prize

        return net_of_prize(game, entry.bet, entry.stake, words)
    if less := _LESS.fullmatch(words):
        return _sum(game, less["won"]) - abs(read_net(less["kept"], currency=game.currency))
    return _sum(game, words)


def _sum(game: Game, words: str) -> Cents:
    """One amount, or several that are paid side by side, as a bet and its double are."""
    parts = _PLUS.split(words)
    return sum(read_net(part, words=game.procedure.words, currency=game.currency) for part in parts)
