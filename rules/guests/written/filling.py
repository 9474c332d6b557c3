"""What goes into each blank, in a guest's words.

A blank that the rules cannot fill with one true answer raises an `InputError` that says why.
"""

import re
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.numbers import exact_percent, parse_number
from rules.basics.words import listing, sentence
from rules.guests.made.names import so_many
from rules.guests.written.blanks import Asks, Blank, with_blanks_filled
from rules.model.bets import Bet, Line, Lookup
from rules.model.game import Game
from rules.model.lines import line_for, pay_on, pays_on
from rules.model.pays import Pay, is_a_win, pay_form, pay_words
from rules.model.plain_hands import plain_hands
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special
from rules.rankings.names import parse_line
from rules.rankings.patterns import PatternRanking
from rules.rankings.spellings import spell_hand
from rules.wording.hand_titles import hand_in_a_sentence, line_title, threshold_title

# What follows "pays on" to ask for the "otherwise" of a paytable.
OTHER_HANDS = "other hands"

_STARTS_A_SENTENCE = re.compile(r"(^|[.!?] )$")


def filled(text: str, written_for: Game, game: Game) -> str:
    """A text on one line, with its blanks filled from a game."""

    def fill(blank: Blank, before: str) -> str:
        words = words_for(blank, game)
        if _STARTS_A_SENTENCE.search(before) and blank.asks not in (Asks.NAME, Asks.LABEL):
            return sentence(words)
        return words

    return with_blanks_filled(" ".join(text.split()), written_for, fill)


def words_for(blank: Blank, game: Game) -> str:
    match blank.asks:
        case Asks.NAME:
            return game.name
        case Asks.QUALIFIER:
            return _qualifier(game)
        case Asks.DECKS:
            return _decks(game)
        case Asks.OPTION:
            return _option(game, blank.name)
        case _ if blank.name not in game.bets:
            raise InputError(f'the bet "{blank.name}" is gone')
        case _:
            return _words_on_bet(blank, game, game.bets[blank.name])


def _words_on_bet(blank: Blank, game: Game, bet: Bet) -> str:
    match blank.asks:
        case Asks.PAY:
            return _only_pay(bet)
        case Asks.PAY_ON:
            return _pay_on(game, bet, blank.hand)
        case Asks.HIGHEST_PAY:
            return pay_words(max(_wins(bet)))
        case Asks.LOWEST_HAND:
            return _lowest_hand(game, bet)
        case Asks.SIZE:
            return _size(game, bet)
        case Asks.STAKE:
            return _stake(game, bet)
        case Asks.COMMISSION:
            return _commission(bet)
        case _:
            assert blank.asks is Asks.LABEL
            return bet.label


def _qualifier(game: Game) -> str:
    if game.showdown is None or game.showdown.qualifier is None:
        raise InputError("the game has no qualifier")
    return hand_in_a_sentence(threshold_title(game.showdown.qualifier))


def _decks(game: Game) -> str:
    if game.device:
        raise InputError("the game has no cards")
    decks = int(game.origin.merged.mapping("deck").read("decks", parse_number, Fraction(1)))
    return so_many(decks, "deck")


def _option(game: Game, name: str) -> str:
    if name not in game.options:
        raise InputError(f'no rule uses the option "{name}"')
    value = game.options[name].value
    if value.lower() in ("none", "any", "yes", "no"):
        raise InputError(f'the option "{name}" is "{value}", which would not read as a value')
    if " or " in value:
        return value
    # A list of values, as [3, 4] is, offers a choice of them.
    return listing(value.split(", "), "or")


def _wins(bet: Bet) -> list[Pay]:
    wins = [pay for pay in bet.pays() if is_a_win(pay)]
    if not wins:
        raise InputError(f"{bet.label} has no pay of its own that wins")
    return wins


def _only_pay(bet: Bet) -> str:
    if len(set(map(pay_form, _wins(bet)))) > 1:
        raise InputError(f"{bet.label} has more than one pay")
    return pay_words(_wins(bet)[0])


def _lookup(bet: Bet) -> Lookup:
    lookups = bet.lookups()
    if not lookups or any(lookup != lookups[0] for lookup in lookups):
        raise InputError(f"{bet.label} is not paid from one paytable")
    return lookups[0]


def _pay_on(game: Game, bet: Bet, hand: str) -> str:
    lookup = _lookup(bet)
    if hand == OTHER_HANDS:
        pays = [lookup.otherwise]
    else:
        line = parse_line(hand, game.hands[lookup.hand].ranking, f"a hand for {bet.label}")
        pays = pays_on(game, lookup, line)
    if len(pays) > 1 or pays[0] is None or not is_a_win(pays[0]):
        raise InputError(f"{bet.label} has no one winning pay on {hand}")
    return pay_words(pays[0])


def _lowest_hand(game: Game, bet: Bet) -> str:
    """The hand from which a paytable wins: every better hand must win, and no worse one."""
    lookup = _lookup(bet)
    hands = plain_hands(game, lookup)
    winners = [hand for hand in hands if _wins_on(lookup, hand)]
    is_a_threshold = winners and winners == hands[: len(winners)] and winners != hands
    if not is_a_threshold or any(_is_an_exception(lookup, line) for line in lookup.table.lines):
        raise InputError(f"{bet.label} does not simply win from one hand upward")
    lowest = winners[-1]
    if isinstance(lowest, Score):
        return str(lowest.low)
    line = line_for(lookup, lowest)
    assert line
    if isinstance(line.matcher, AtLeast) and line.matcher.weakest:
        return hand_in_a_sentence(spell_hand(line.matcher.weakest))
    if isinstance(lowest, AtLeast):
        ranking = game.hands[lookup.hand].ranking
        assert isinstance(ranking, PatternRanking)
        return hand_in_a_sentence(ranking.spell(lowest.floor))
    return hand_in_a_sentence(line_title(line.matcher))


def _wins_on(lookup: Lookup, hand: Listed) -> bool:
    pay = pay_on(lookup, hand)
    return pay is not None and is_a_win(pay)


def _is_an_exception(lookup: Lookup, line: Line) -> bool:
    """Whether a special hand wins where the rest of its class does not, or may lose among wins."""
    special = line.matcher
    if not isinstance(special, Special):
        return False
    if special.level is not None:
        return is_a_win(line.pay) != _wins_on(lookup, OfClass(special.level, ""))
    return not is_a_win(line.pay)


def _size(game: Game, bet: Bet) -> str:
    """A raise, as it reads after "a Play bet of": "twice your Ante"."""
    by_decision = set()
    for decision in game.decisions:
        raises = [choice.raises for choice in decision.choices.values() if choice.raises]
        by_decision.add(tuple(sorted({made.times for made in raises if made.bet == bet.name})))
    by_decision.discard(())
    if len(by_decision) != 1:
        raise InputError(f"{bet.label} does not have the same sizes at every decision")
    sizes = by_decision.pop()
    opening = game.bets[bet.opened_by].label
    if sizes == (1,):
        return f"the same amount as your {opening}"
    if sizes == (2,):
        return f"twice your {opening}"
    return f"{listing(map(str, sizes), 'or')} times your {opening}"


def _stake(game: Game, bet: Bet) -> str:
    if not bet.stake:
        raise InputError(f"{bet.label} has no set stake")
    return game.currency.amount(bet.stake)


def _commission(bet: Bet) -> str:
    if not bet.commission:
        raise InputError(f"{bet.label} has no commission")
    return exact_percent(bet.commission.rate)
