"""Why a bet was settled as it was, in the words that a dealer would use."""

from collections.abc import Mapping

from rules.conditions import ALWAYS, AllOf, Compares, Condition, Not, Qualifies
from rules.game import Bet, Game, Line, Lookup, Role, Rule, Showdown
from rules.money import Cents, dollars
from rules.pays import Pay, pay_text
from rules.rankings.matchers import Score
from rules.rankings.names import threshold_text
from rules.rankings.values import HandValue

Hands = Mapping[str, HandValue]


def cause(game: Game, rule: Rule | None, line: Line | None, hands: Hands) -> str:
    if rule is None:
        return "the player folded"
    if rule.when is ALWAYS and not isinstance(rule.pays, Lookup):
        return "none of its results came"
    parts = [_condition(game, rule.when, hands)]
    if isinstance(rule.pays, Lookup):
        parts.append(_line(game, rule.pays.hand, line, hands))
        if parts[0].startswith(f"{parts[1]} "):
            parts.pop()
    return "; ".join(filter(None, parts))


def effect(bet: Bet, pay: Pay, stake: Cents, net: Cents) -> str:
    if not pay:
        return "no bonus" if bet.role is Role.BONUS else "push"
    text = f"pays {pay_text(pay)}" if pay > 0 else pay_text(pay)
    if net == stake * pay:
        return text
    return f"{text}, {'capped at' if net == bet.cap else 'rounded to'} {dollars(abs(net))}"


def comparison(game: Game, showdown: Showdown, hands: Hands) -> str:
    """Who wins and with what, with the kickers only where they decide."""
    ranking = game.hands[showdown.first].ranking
    first, second = hands[showdown.first], hands[showdown.second]
    if first.strength == second.strength:
        given = "" if showdown.ties == "push" else f", and the {showdown.ties} wins ties"
        return f"tie with {ranking.describe(first, kickers=True)}{given}"
    close = ranking.describe(first) == ranking.describe(second)
    ours, theirs = (ranking.describe(hand, kickers=close) for hand in (first, second))
    verb = "beats" if first.strength > second.strength else "loses to"
    return f"{ours} {verb} the {showdown.second}'s {theirs}"


def qualifying(game: Game, showdown: Showdown, hands: Hands) -> str:
    hand = hands[showdown.second]
    ranking = game.hands[showdown.second].ranking
    if showdown.qualifier is None or showdown.qualifier.fits(hand):
        return f"{showdown.second} qualifies with {ranking.describe(hand)}"
    needs = threshold_text(showdown.qualifier)
    close = not isinstance(showdown.qualifier, Score) and len(showdown.qualifier.floor) > 2
    called = ranking.describe(hand, kickers=close)
    return f"{showdown.second} does not qualify with {called} (needs {needs})"


def _condition(game: Game, condition: Condition, hands: Hands) -> str:
    if isinstance(condition, AllOf):
        return "; ".join(_condition(game, part, hands) for part in condition.parts)
    if game.showdown and isinstance(condition, Compares):
        return comparison(game, game.showdown, hands)
    part = condition.part if isinstance(condition, Not) else condition
    if game.showdown and isinstance(part, Qualifies):
        return qualifying(game, game.showdown, hands)
    return condition.text


def _line(game: Game, name: str, line: Line | None, hands: Hands) -> str:
    hand = hands[name]
    if line is None:
        return game.hands[name].ranking.describe(hand)
    if not isinstance(line.matcher, Score):
        return line.name
    return hand.name if line.matcher.low == line.matcher.high else f"{hand.name} ({line.name})"
