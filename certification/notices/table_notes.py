"""The small print of a paytable: on what and when it pays, and how its lines are read."""

from collections.abc import Collection
from dataclasses import replace

from certification.notices.pay_rows import live_rules
from certification.notices.telling_labels import name_says_what
from rules.model.bets import Bet, By, Lookup, Rule
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import is_a_win
from rules.rankings.matchers import Special
from rules.wording.conditions import condition_in_words
from rules.wording.hands import hand_paid_on
from rules.wording.holdings import needs_explaining
from rules.wording.specials import special_meaning


def paid_on(game: Game, uses: list[Rule], *, win_or_lose: bool) -> str:
    """A line on the cards that a table looks at, and on when these rules send them to it."""
    if win_or_lose:
        return f"Paid on {looked_up(game, uses)}, win or lose"
    if any(rule.when is ALWAYS for rule in uses):
        return f"Paid on {looked_up(game, uses)}"
    occasions = " or ".join(condition_in_words(game, rule.when) for rule in uses)
    return f"Paid on {looked_up(game, uses)}, when {occasions}"


def looked_up(game: Game, uses: list[Rule]) -> str:
    """What the table of these rules is read by."""
    lookup = uses[0].pays
    assert isinstance(lookup, Lookup)
    if lookup.by is By.ITS_NUMBER:
        return "its number"
    if lookup.by is By.COLLECTED:
        return "how many numbers it has collected"
    return hand_paid_on(game.hands[lookup.hand], [line.matcher for line in lookup.table.lines])


def reading_notes(game: Game, bet: Bet, pictured: Collection[str] = ()) -> list[str]:
    """What each special hand in a bet's tables means, and which line pays if several fit.

    The hands whose names are `pictured` in the order of hands need neither.
    """
    sentences = []
    for lookup in bet.lookups():
        ranking = game.hands[lookup.hand].ranking
        tests = [line.matcher for line in lookup.table.lines]
        specials = [test for test in tests if isinstance(test, Special)]
        specials = [special for special in specials if special.name not in pictured]
        for special in specials:
            if special.holds and not needs_explaining(special.holds):
                continue
            if not name_says_what(special):
                # The note on the best line says that any cards may make it.
                from_any = special.from_any_cards and not lookup.table.by_best_line
                told = replace(special, from_any_cards=from_any)
                sentences.append(special_meaning(ranking, told).as_sentence)
        if lookup.table.by_best_line:
            sentences.append("Only the best line that any of the cards make is paid.")
        elif len(tests) > 1 and (specials or _has_a_plain_win(bet)):
            sentences.append("Only the first line that fits is paid.")
    return list(dict.fromkeys(sentences))


def _has_a_plain_win(bet: Bet) -> bool:
    pays = [rule.pays for rule in live_rules(bet)]
    return any(not isinstance(pay, Lookup) and is_a_win(pay) for pay in pays)
