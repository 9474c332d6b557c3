"""What a text says in its own words, where a blank could have taken it from the rules.

These tests only ever make a piece of wording rest on more of the rules. So one that fires in error
costs a variant some good sentences, and prints nothing untrue.
"""

import re
from collections.abc import Collection

from rules.basics.words import NUMBER_WORDS, tidy
from rules.model.pays import Pay

_SMALL_NUMBERS = [*NUMBER_WORDS, "twenty"]
_LARGE_NUMBERS = "(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand"
_NUMBER = rf"(?:\d{{1,9}}(?:[.,]\d{{1,9}}){{0,3}}|{'|'.join(_SMALL_NUMBERS)}|{_LARGE_NUMBERS})"
_PAYS = r"(?:pays?|paid|paying|payouts?|odds)"
_PAYS_OR_WINS = rf"(?:{_PAYS}|wins?)"
_TO = r"(?:[ -]to[ -]|[/-])"
_ODDS = re.compile(
    "|".join(
        [
            # Without a verb of paying, only odds on 1 or 2 are told from a range such as 2 to 10.
            rf"\b{_NUMBER}(?:[ -](?:to|for)[ -]| ?[:/] ?)(?:1|2|one|two)\b(?![.,]\d| times)",
            r"\b[1-9]\d{0,8}-1\b(?!-)",
            rf"\b{_NUMBER}(?:[ -]for[ -]|:){_NUMBER}\b",
            rf"\b{_PAYS_OR_WINS}(?: you| at| of| are| up to| only)* {_NUMBER}{_TO}{_NUMBER}\b",
            rf"\b{_PAYS_OR_WINS}(?: you| up to)* (?:double|triple|twice|{_NUMBER} ?(?:x|times))\b",
            rf"\b{_PAYS}(?: you)?(?: only| up to)? (?:half\b|\d[\d,]*)",
            # These are odds wherever they stand: a range would not run downward from 6 to 5.
            r"\b6 to 5\b|\beven[ -]money\b|\bevens\b",
            r"\b\d[\d.]{0,9} ?(?:%|per ?cent)",
        ]
    )
)
_RANGE_OR_ODDS = re.compile(rf"\b(?P<paid>\d{{1,9}}){_TO}(?P<staked>\d{{1,9}})\b")
_OTHER_AMOUNTS = re.compile(
    r"[$£€¥₹] ?\d|\b(?:dollars?|pounds?|euros?|cents?|per ?cent|limits?|minimum|maximum"
    r"|caps?|capped|rounded|true odds|house edge|doubles? your money)\b"
    rf"|\b{_PAYS_OR_WINS}\b[^.]{{0,80}}\b(?:more|most|the same|bigger|biggest)\b"
    rf"|\b(?:more|less)\b[^.]{{0,80}}\b{_PAYS}\b|\b{_PAYS} (?:less|better|best|higher)\b"
)
_CARDS_IN_PLAY = re.compile(r"\b(?:decks?|packs?|jokers?|\d\d+[ -]cards?)\b")
_SIZE_OF_A_BET = re.compile(
    r"\b(?:twice|times|doubl\w+|tripl\w+|equal(?:s| to)?|match(?:es|ing)?|same|\d ?x)\b"
)
_ALL_BETS = re.compile(
    r"\b(?:all|every|any|only|other|side|extra)\b(?: \w+){0,3} (?:bets?|wagers?)\b|\beverything\b"
    r"|\b(?:lose|forfeit|give up|keep) your (?:bets|wagers)\b"
)
# The dealer as the subject of a sentence, and not as in "against the dealer." Houses also call
# that side of the table the house, the bank or the banker.
_DEALERS_PLAY = re.compile(r"\bqualif|\b(?:dealer|house|bank|banker)(?:'s hand)? \w")
# The words of a hand's title that do not tell it from other hands.
_FILLERS = {"a", "an", "of", "or", "better", "less", "more", "high", "with", "in", "to", "kind"}
# The ways to write one rank or score. A lone "a" is more often no ace.
_SPELLINGS = [
    {"ace", "a-k", "a-q", "a-high"},
    {"king", "k", "ak"},
    {"queen", "q"},
    {"jack", "j"},
    *({str(number), word} for number, word in enumerate(_SMALL_NUMBERS)),
]


def typed_odds(text: str) -> list[str]:
    """The odds and rates in a text.

    >>> typed_odds("A flush pays 6 to 1, and a pair even money. Cards 2 to 10 count their face.")
    ['pays 6 to 1', 'even money']
    """
    return _ODDS.findall(tidy(text))


def speaks_of_amounts(text: str, pays: Collection[Pay]) -> bool:
    """Whether a text gives or compares odds, sums of money or limits.

    What may be only a range, as "7 to 6" may, counts if it is one of the game's `pays`.
    """
    for found in _RANGE_OR_ODDS.finditer(tidy(text)):
        if int(found["staked"]) and Pay(int(found["paid"]), int(found["staked"])) in pays:
            return True
    return bool(typed_odds(text) or _OTHER_AMOUNTS.search(tidy(text)))


def speaks_of_decks(text: str) -> bool:
    return bool(_CARDS_IN_PLAY.search(tidy(text)))


def speaks_of_sizes(text: str) -> bool:
    """Whether a text may say how large one bet is beside another."""
    return bool(_SIZE_OF_A_BET.search(tidy(text)))


def speaks_of_all_bets(text: str) -> bool:
    """Whether a text says something that would take in a bet that is added later."""
    return bool(_ALL_BETS.search(tidy(text)))


def speaks_of_the_dealers_play(text: str) -> bool:
    """Whether a text may say what the dealer does, or needs in order to qualify."""
    return bool(_DEALERS_PLAY.search(tidy(text)))


def names_the_game(text: str, name: str) -> bool:
    """Whether a text has a game's name. It needs its capital, since a name may be a phrase too."""
    return bool(re.search(rf"(?<!\w)(?![a-z])(?i:{_as_pattern(name)})(?!\w)", text))


def names(text: str, name: str) -> bool:
    """Whether a text has a name in it, as whole words, in any case and perhaps in the plural.

    >>> names("Both Antes win.", "ante"), names("The player wins.", "Play")
    (True, False)
    """
    return without_name(text, name) != tidy(text)


def without_name(text: str, name: str) -> str:
    """A text with a _ wherever it has a name.

    >>> without_name("A Straight Flush, or a flush.", "straight flush")
    'a _, or a flush.'
    """
    return re.sub(rf"(?<!\w){_as_pattern(name)}(?:e?s)?(?!\w)", "_", tidy(text))


def _as_pattern(name: str) -> str:
    pattern = r"[\s-]".join(map(re.escape, re.split(r"[ -]", tidy(name))))
    return pattern.replace("'", "['’]")


def names_a_hand(text: str, title: str) -> bool:
    """Whether a text has any word that marks a hand out.

    >>> names_a_hand("The dealer needs Q-high.", "queen high or better")
    True
    """
    # Its number would be no mark of "three of a kind" in a game of three cards.
    if " of a kind" in title:
        return any(names(text, name) for name in ("of a kind", "trips", "quads"))
    marks = set(re.findall(r"\w+", tidy(title))) - _FILLERS
    marks |= {word.removesuffix("s") for word in marks}
    for spellings in _SPELLINGS:
        if marks & spellings:
            marks |= spellings
    return any(names(text, mark) for mark in marks)
