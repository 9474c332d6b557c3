"""What goes into each blank, in a guest's words.

A blank that the rules cannot fill with one true answer raises an `UnfilledError` that says why.
"""

import re
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.numbers import exact_percent, parse_number
from rules.basics.words import listing, sentence, with_article
from rules.guests.made.names import so_many
from rules.guests.written.blanks import Blank, BlankKind, parts_of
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
_ENDS_IN_AN_ARTICLE = re.compile(r"\b[Aa]n? $")
_STARTS_WITH_BET = re.compile(r" bet\b")


class UnfilledError(InputError):
    """A blank that the rules cannot fill."""

    def __init__(self, why: str, in_full: str | None = None) -> None:
        super().__init__(in_full or f"{sentence(why)}.")
        # A clause, to follow "since".
        self.why = why


def filled(text: str, written_for: Game, game: Game) -> str:
    """A text on one line, with its blanks filled from a game."""
    told = ""
    label = ""
    for part in parts_of(" ".join(text.split()), written_for):
        if isinstance(part, Blank):
            words = words_for(part, game)
            label = words if part.kind is BlankKind.LABEL else ""
            told = _followed_by(told, part, words)
        elif label.lower().endswith(" bet") and (twice := _STARTS_WITH_BET.match(part)):
            # "your {play} bet" is not to read as "your Call Bet bet".
            told += part[twice.end() :]
        else:
            told += part
    return told


def _followed_by(told: str, blank: Blank, words: str) -> str:
    """The text so far, and then the words of a blank, with any capital or article to suit."""
    if blank.kind is BlankKind.LABEL and (article := _ENDS_IN_AN_ARTICLE.search(told)):
        # The first letter of the article is kept as it was typed.
        return told[: article.start() + 1] + with_article(words)[1:]
    if _STARTS_A_SENTENCE.search(told) and blank.kind not in (BlankKind.NAME, BlankKind.LABEL):
        return told + sentence(words)
    return told + words


def words_for(blank: Blank, game: Game) -> str:
    match blank.kind:
        case BlankKind.NAME:
            return game.name
        case BlankKind.QUALIFIER:
            return _qualifier(game)
        case BlankKind.DECKS:
            return _decks(game)
        case BlankKind.OPTION:
            return _option(game, blank.name)
        case _ if blank.name not in game.bets:
            raise UnfilledError(f'the bet "{blank.name}" is gone')
        case _:
            return _words_on_bet(blank, game, game.bets[blank.name])


def _words_on_bet(blank: Blank, game: Game, bet: Bet) -> str:
    match blank.kind:
        case BlankKind.PAY:
            return _only_pay(bet)
        case BlankKind.PAY_ON:
            return _pay_on(game, bet, blank.hand)
        case BlankKind.HIGHEST_PAY:
            return _highest_pay(bet)
        case BlankKind.LOWEST_HAND:
            return _lowest_hand(game, bet)
        case BlankKind.SIZE:
            return _size(game, bet)
        case BlankKind.STAKE:
            return _stake(game, bet)
        case BlankKind.SEED:
            return _seed(game, bet)
        case BlankKind.COMMISSION:
            return _commission(bet)
        case _:
            assert blank.kind is BlankKind.LABEL
            return bet.label


def _qualifier(game: Game) -> str:
    if game.showdown is None or game.showdown.qualifier is None:
        raise UnfilledError("the game has no qualifier")
    return hand_in_a_sentence(threshold_title(game.showdown.qualifier))


def _decks(game: Game) -> str:
    if game.device:
        raise UnfilledError("the game has no cards")
    decks = int(game.origin.merged.mapping("deck").read("decks", parse_number, Fraction(1)))
    return so_many(decks, "deck")


def _option(game: Game, name: str) -> str:
    if name not in game.options:
        raise UnfilledError(f'no rule uses the option "{name}"')
    value = game.options[name].value
    if value.lower() in ("none", "any", "yes", "no"):
        raise UnfilledError(f'the option "{name}" is "{value}", which would not read as a value')
    if " or " in value:
        return value
    # A list of values, as [3, 4] is, offers a choice of them.
    return listing(value.split(", "), "or")


def _wins(bet: Bet) -> list[Pay]:
    wins = [pay for pay in bet.pays() if is_a_win(pay)]
    if not wins:
        raise UnfilledError(f"{bet.label} has no pay of its own that wins")
    return wins


def _highest_pay(bet: Bet) -> str:
    if any(line.pays_a_share for line in bet.lines()):
        raise UnfilledError(f"the highest pay of {bet.label} depends on what its meter shows")
    return pay_words(max(_wins(bet)))


def _only_pay(bet: Bet) -> str:
    if len(set(map(pay_form, _wins(bet)))) > 1:
        raise UnfilledError(f"{bet.label} has more than one pay")
    return pay_words(_wins(bet)[0])


def _lookup(bet: Bet) -> Lookup:
    lookups = bet.lookups()
    if not lookups or any(lookup != lookups[0] for lookup in lookups):
        raise UnfilledError(f"{bet.label} is not paid from one paytable")
    return lookups[0]


def _pay_on(game: Game, bet: Bet, hand: str) -> str:
    lookup = _lookup(bet)
    if hand == OTHER_HANDS:
        pays = [lookup.otherwise]
    else:
        try:
            line = parse_line(hand, game.hands[lookup.hand].ranking, f"a hand for {bet.label}")
        except InputError as error:
            raise UnfilledError(f'"{hand}" is not a hand for {bet.label}', str(error)) from None
        pays = pays_on(game, lookup, line)
    if len(pays) > 1 or pays[0] is None or not is_a_win(pays[0]):
        raise UnfilledError(f"{bet.label} has no one winning pay on {hand}")
    return pay_words(pays[0])


def _lowest_hand(game: Game, bet: Bet) -> str:
    """The hand from which a paytable wins: every better hand must win, and no worse one."""
    lookup = _lookup(bet)
    hands = plain_hands(game, lookup)
    winners = [hand for hand in hands if _wins_on(lookup, hand)]
    is_a_threshold = winners and winners == hands[: len(winners)] and winners != hands
    if not is_a_threshold or any(_is_an_exception(lookup, line) for line in lookup.table.lines):
        raise UnfilledError(f"{bet.label} does not simply win from one hand upward")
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
        raise UnfilledError(f"{bet.label} does not have the same sizes at every decision")
    sizes = by_decision.pop()
    opening = game.bets[bet.opened_by].label
    if sizes == (1,):
        return f"the same amount as your {opening}"
    if sizes == (2,):
        return f"twice your {opening}"
    return f"{listing(map(str, sizes), 'or')} times your {opening}"


def _stake(game: Game, bet: Bet) -> str:
    if not bet.stake:
        raise UnfilledError(f"{bet.label} has no set stake")
    return game.currency.amount(bet.stake)


def _seed(game: Game, bet: Bet) -> str:
    if not bet.meter:
        raise UnfilledError(f"{bet.label} has no meter")
    return game.currency.amount(bet.meter.seed)


def _commission(bet: Bet) -> str:
    if not bet.commission:
        raise UnfilledError(f"{bet.label} has no commission")
    return exact_percent(bet.commission.rate)
