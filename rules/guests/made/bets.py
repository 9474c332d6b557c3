"""The sentence or two that stands beside a bet's pays."""

from collections.abc import Iterator

from rules.basics.words import listing, number_in_words, slug
from rules.equipment.devices import WHEEL, spot_of
from rules.guests.made.clauses import clause
from rules.guests.made.fates import (
    LOST,
    NO_BONUS,
    CaseInWords,
    cases_in_turn,
    cases_of,
    fate_of,
    paid_on,
    rules_that_count,
)
from rules.guests.made.names import a_bet, joined, so_many, your_bets
from rules.guests.made.opening import bets_of_the_steps
from rules.guests.made.overlaps import always_holds, exclude_each_other
from rules.guests.written.own_words import names
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.conditions import Has, Verb
from rules.model.game import Game
from rules.model.pays import is_a_win
from rules.wording.conditions import title_without_device
from rules.wording.sharing import where_it_goes


def bet_sentences(game: Game) -> dict[str, str]:
    """By name, for each bet that the steps do not tell of and that its label does not explain."""
    told_already = {bet.name for bet in bets_of_the_steps(game)}
    sentences = {}
    for bet in game.bets.values():
        if bet.name not in told_already and (words := joined(_about(game, bet))):
            sentences[bet.name] = words
    return sentences


def terms_left_unsaid(game: Game, bet: Bet, words: str) -> list[str]:
    """What a side bet needs and what a fold does to it, where the words beside it do not say."""
    if bet.role is not Role.OPENING or bet.lasting or game.decides(bet):
        return []
    terms = []
    # Where nobody can play without one bet, it goes without saying that a side bet needs it.
    made_alone = [other for other in game.opening_bets.values() if not other.needs]
    if bet.needs and len(made_alone) > 1 and not names(words, game.bets[bet.needs].label):
        terms.append(_how_it_is_made(game, bet))
    if not any(names(words, choice.word) for choice in game.choices if choice.folds):
        terms.append(_after_a_fold(game, bet))
    return list(filter(None, terms))


def _about(game: Game, bet: Bet) -> Iterator[str]:
    yield _how_it_is_made(game, bet)
    yield _where_it_goes(game, bet)
    if bet.lasting:
        from rules.guests.made.runs import terms_after_settling, terms_before_settling

        yield from terms_before_settling(game, bet, bet.lasting)
        yield _settling(game, bet)
        yield from terms_after_settling(game, bet.lasting)
    else:
        yield _settling(game, bet)
    yield _after_a_fold(game, bet)


def _how_it_is_made(game: Game, bet: Bet) -> str:
    opening = game.bets[bet.opened_by]
    if bet.role is Role.BONUS:
        return f"This is paid on {your_bets(game, [opening])}, with no extra bet."
    if bet.role is Role.COMPANION:
        return f"Make it with {your_bets(game, [opening])}, for the same amount."
    if bet.role is Role.OPENING and bet.needs:
        return f"It needs {a_bet(game.bets[bet.needs])}."
    return ""


def _where_it_goes(game: Game, bet: Bet) -> str:
    if bet.shares:
        return f"{where_it_goes(game, bet)}."
    if not bet.spots or (bet.lasting and bet.lasting.moves):
        return ""
    if bet.spots[0].total is not None:
        return f"Put it on {listing((spot.name for spot in bet.spots), 'or')}."
    if len(bet.spots) == 1:
        return f"It covers {listing(map(str, bet.spots[0].numbers))}."
    sizes = sorted({len(spot.numbers) for spot in bet.spots})
    numbers = listing([*map(number_in_words, sizes[:-1]), so_many(sizes[-1], "number")], "or")
    example = bet.spots[len(bet.spots) // 2]
    if sizes == [1]:
        return f"Choose {numbers}."
    if example == spot_of(example.numbers):
        return f"Choose {numbers} on the layout, such as {example.name}."
    return f"Choose {numbers}, as marked on the layout."


def _settling(game: Game, bet: Bet) -> str:
    rules = rules_that_count(bet.rules)
    if not rules:
        return ""
    first = rules[0]
    if always_holds(first.when) and isinstance(first.pays, Lookup):
        return _by_a_paytable_alone(game, bet, first.pays)
    winning = bet.winning_rule
    has_own_win = winning in rules and bet.own_pay is not None and is_a_win(bet.own_pay)
    if winning and has_own_win and not always_holds(winning.when):
        return _with_its_own_pay(game, bet, winning, rules)
    return cases_in_turn(game, _without_plain_losses(game, bet, cases_of(game, bet, rules)), "it")


def _by_a_paytable_alone(game: Game, bet: Bet, lookup: Lookup) -> str:
    if game.device and not lookup.by:
        return "It is paid as listed." if bet.spots else ""
    words = f"It goes by {paid_on(game, lookup)}"
    if (game.showdown or game.setting) and not game.tests_a_lead:
        return f"{words}, no matter who wins."
    return f"{words}."


def _with_its_own_pay(game: Game, bet: Bet, winning: Rule, rules: list[Rule]) -> str:
    """The win is told first, though its exceptions are tried before it. Its pay is listed apart."""
    place = rules.index(winning)
    win = CaseInWords(winning.when, fate_of(game, bet, winning))
    cases = [*cases_of(game, bet, rules[:place]), win, *cases_of(game, bet, rules[place + 1 :])]
    cases = _without_plain_losses(game, bet, cases)
    exceptions, losses = cases[: cases.index(win)], cases[cases.index(win) + 1 :]
    wins = f"It wins if {clause(game, winning.when)}"
    if not exceptions and not losses:
        return "" if _goes_without_saying(game, bet, winning) else f"{wins}."
    if losses:
        if exceptions or not exclude_each_other(game, losses[0].when, winning.when):
            return cases_in_turn(game, cases, "it")
        return f"{wins}, and loses if {clause(game, losses[0].when)}."
    if all(exclude_each_other(game, case.when, winning.when) for case in exceptions):
        return f"{wins}. {cases_in_turn(game, exceptions, 'it')}"
    if len(exceptions) == 1:
        when, fate = exceptions[0]
        return f"{wins}. But if {clause(game, when)}, it {fate.of_one}."
    return cases_in_turn(game, cases, "it")


def _goes_without_saying(game: Game, bet: Bet, winning: Rule) -> bool:
    """Whether the bet is named for what wins it, or wins on the pockets that it covers."""
    if game.device is None or not isinstance(winning.when, Has):
        return False
    if winning.when.verb is Verb.SHOWS_ITS_NUMBER:
        return game.device.name == WHEEL
    return slug(title_without_device(game, winning.when)) == slug(bet.label)


def _without_plain_losses(game: Game, bet: Bet, cases: list[CaseInWords]) -> list[CaseInWords]:
    """Where a bet loses unless it is said not to, no loss is told that overrides nothing."""
    *earlier, last = cases
    if not earlier or not always_holds(last.when) or last.fate not in (LOST, NO_BONUS):
        return cases
    kept = []
    for place, case in enumerate(earlier):
        later = earlier[place + 1 :]
        stands_apart = all(exclude_each_other(game, case.when, other.when) for other in later)
        if case.fate != last.fate or not stands_apart:
            kept.append(case)
    return kept or [last]


def _after_a_fold(game: Game, bet: Bet) -> str:
    folds = listing(dict.fromkeys(choice.word for choice in game.choices if choice.folds), "or")
    if not game.can_fold:
        return ""
    if not bet.forfeited_by_fold:
        return f"It stays in play if you {folds}."
    if bet.role is Role.BONUS:
        return f"It is not paid if you {folds}."
    return f"It is lost if you {folds}."
