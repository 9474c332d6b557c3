"""A table's marks and the terms of bets that last, cut into subjects for `differences`."""

from rules.comparing.subjects import Subject
from rules.model.bets import Bet
from rules.model.game import Game
from rules.wording.lasting.marks import changes_in_words
from rules.wording.lasting.terms import TermsInWords, terms_in_words

# What follows a bet's name, to name each of its terms.
_TOPICS = TermsInWords(
    making="is made",
    number="number",
    most_behind="limit behind",
    off="off and on",
    prison="prison",
    collecting="collects",
    after_a_win="after a win",
    adding="is added to",
    taking_down="is taken down",
)


def subjects_of(bet: Bet) -> tuple[str, ...]:
    return tuple(Subject(bet.name, topic) for topic in _TOPICS)


def lasting_terms(game: Game, other: Game) -> dict[str, str]:
    """The words on the marks, and on each term of each lasting bet that both games have."""
    terms = {}
    if game.marks:
        changes = [text for mark in game.marks for text in changes_in_words(game, mark)]
        terms["marks"] = " ".join(changes)
    for name, bet in game.bets.items():
        if bet.lasting and name in other.bets:
            told = zip(subjects_of(bet), terms_in_words(game, bet), strict=True)
            terms |= {subject: text for subject, text in told if text}
    return terms
