"""Looks for a change, since a piece of wording was written, in anything that it can be speaking of.

Games are compared by their full forms, so a new field of the model counts without being named here.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import gcd
from typing import Any

from rules.basics.words import quoted
from rules.comparing.full_form import FullForm, rules_as_paid
from rules.comparing.paytable_lines import differing_lines
from rules.equipment.cards import Shoe
from rules.guests.written import own_words
from rules.guests.written.grounds import Grounds
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.choices import Raise
from rules.model.conditions import Qualifies, hands_in
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.pays import PUSH, Pay, is_a_win, pay_form, prize_of
from rules.model.prizes.terms import Meter
from rules.model.rounding import Commission, Rounding
from rules.model.steps import Decision
from rules.rankings.matchers import Listed, Special

# What to call a change in each field of a game's form.
_TITLES = {
    "shoe": "the cards or the equipment",
    "steps": "the play of a round",
    "showdown": "the qualifier, the rule for ties or the order of hands",
    "setting": "the way that hands are set",
    "caps": "a cap on wins",
    "rounding": "the rounding of pays",
}


def changes(grounds: Grounds, old: Game, new: Game) -> Iterator[str]:
    """Each reason why wording for the old game may be untrue of the new, the plainest first."""
    for name in old.bets:
        if name in grounds.bets and name not in new.bets:
            yield f"the {old.bets[name].label} bet is gone"
    yield from _changed_names(grounds, old, new)
    before = _SpokenForm(old, grounds)
    after = _SpokenForm(new, grounds)
    old_round, new_round = before.round(), after.round()
    for field in {**old_round, **new_round}:
        if old_round.get(field) != new_round.get(field):
            yield f"there is a change in {_TITLES.get(field, 'the rules')}"
    for name, bet in new.bets.items():
        if name not in old.bets:
            if _would_be_spoken_of(bet, grounds):
                yield f"the {bet.label} bet is new"
        elif name in grounds.bets and before.bet(name) != after.bet(name):
            yield f"there is a change in the {bet.label} bet"
        elif name in grounds.described and _tables_differ(grounds, old.bets[name], bet, new):
            yield f"there is a change in the paytable of {bet.label}"


def _changed_names(grounds: Grounds, old: Game, new: Game) -> Iterator[str]:
    if (
        own_words.names_the_game(grounds.words, old.name)
        and old.name.lower() not in new.name.lower()
    ):
        yield f"the game is no longer called {quoted(old.name)}"
    renamed = []
    for name, bet in old.bets.items():
        if name in new.bets:
            renamed.append((bet.label, new.bets[name].label))
    for name, hand in old.hands.items():
        if name in new.hands:
            renamed.append((hand.called, new.hands[name].called))
    for was, now in renamed:
        if was != now and own_words.names(grounds.words, was):
            yield f"{quoted(was)} is now called {quoted(now)}"
    if grounds.amounts and old.currency.code != new.currency.code:
        yield "there is a change in the currency"


def _would_be_spoken_of(added: Bet, grounds: Grounds) -> bool:
    """A bet that a player may leave alone makes nothing untrue, unless all bets are spoken of."""
    must_be_made = added.role is Role.COMPANION and added.opened_by in grounds.bets
    is_named = own_words.names(grounds.words, added.label) and added.role is Role.BONUS
    return must_be_made or is_named or own_words.speaks_of_all_bets(grounds.words)


class _SpokenForm(FullForm):
    """A game's form, without what a piece cannot be speaking of. Paytables are compared apart."""

    def __init__(self, game: Game, grounds: Grounds) -> None:
        super().__init__(game)
        self._grounds = grounds

    def round(self) -> dict[str, Any]:
        """All but the bets, by field."""
        game = replace(self.game, bets={})
        if not self._grounds.amounts:
            game = replace(game, caps=None, rounding=Rounding(), offers_rounded_to=1)
        if self._grounds.whole_round:
            return {"showdown": self.of(self.game.showdown), **self.of(game)}
        form: dict[str, Any] = self.of(replace(game, setting=None))
        hands = [self.game.hands[name] for name in sorted(self._hands_paid_on())]
        if not any(hand.draws for hand in hands):
            deals = [deal for deal in game.deals if any(hand.takes(deal) for hand in hands)]
            form["steps"] = [self.of(deals), self.game.can_fold]
        return form

    def _hands_paid_on(self) -> set[str]:
        hands: set[str] = set()
        for name in self._grounds.bets.intersection(self.game.bets):
            bet = self.game.bets[name]
            hands.update(hands_in(rule.when for rule in bet.rules))
            hands.update(lookup.hand for lookup in bet.lookups())
        return hands

    def bet(self, name: str) -> Any:
        bet = self.game.bets[name]
        if not self._grounds.amounts:
            # A cap makes "the whole meter" untrue. Of a set stake, only its being set is kept.
            cap = bet.cap if bet.meter else None
            bet = replace(bet, limits=Limits(), cap=cap, stake=bet.stake and 1)
        return self.of(bet)

    def pays(self, lookup: Lookup) -> dict[str, Any]:
        if self._grounds.amounts:
            return super().pays(lookup)
        return {}

    def of(self, value: Any) -> Any:
        grounds = self._grounds
        match value:
            case Showdown(first, second, qualifier, ties):
                qualifies = self.of(Qualifies(second, qualifier))
                return [self.hand(first), self.hand(second), qualifies, ties]
            case Qualifies(hand, qualifier) if qualifier and not grounds.qualifier:
                return {"qualifies": self.hand(hand)}
            case Decision():
                return super().of(self._without_sizes(value))
            case Shoe() if type(value) is Shoe and not grounds.decks:
                decks = gcd(*value.copies.values())
                return self.of({card: copies // decks for card, copies in value.copies.items()})
            case _ if grounds.amounts:
                return super().of(value)
            case Lookup():
                return super().of(replace(value, otherwise=None))
            case Rule(pays=pay) if not isinstance(pay, Lookup):
                return super().of(value) | {"pays": _kind_of(pay)}
            case Commission():
                # All that is kept of the rate and of the least is whether there is one.
                rate = Pay(bool(value.rate))
                return super().of(replace(value, rate=rate, rounding=None, least=bool(value.least)))
            case Meter():
                return super().of(replace(value, seed=0, contribution=Pay(0), unit=0))
            case _:
                return super().of(value)

    def _without_sizes(self, decision: Decision) -> Decision:
        """A decision with one choice for all the sizes of a raise that a blank gives."""
        choices = {}
        for name, choice in decision.choices.items():
            if choice.raises and choice.raises.bet in self._grounds.sized_by_blank:
                others = [effect for effect in choice.effects if effect != choice.raises]
                effects = (*others, Raise(choice.raises.bet, 0))
                choices[choice.word] = replace(choice, name=choice.word, effects=effects)
            else:
                choices[name] = choice
        return replace(decision, choices=choices)


def _kind_of(pay: Pay | None) -> str:
    """A pay, without the amount of a win at odds or of a fixed prize."""
    if pay is None:
        return "no line"
    prize = prize_of(pay)
    if prize and not prize.share:
        return "a prize"
    if prize is None and pay > PUSH:
        return "a win at odds"
    return pay_form(pay)


def _tables_differ(grounds: Grounds, old: Bet, new: Bet, game: Game) -> bool:
    """Whether two bets, which are alike but for their paytables, differ by more than amounts."""
    for before, after in zip(_lookups(old), _lookups(new), strict=True):
        added = _hands_listed(after) - _hands_listed(before)
        gone = _hands_listed(before) - _hands_listed(after)
        if old.name in grounds.paid_by_line and added:
            return True
        if any(
            isinstance(hand, Special) and own_words.names(grounds.words, hand.name) for hand in gone
        ):
            return True
        is_envy = old.envy is not None and before is old.envy.lookup
        if old.name in grounds.lowest_by_blank and not is_envy:
            if any(map(_has_no_class, added)):
                return True
            if _form_without_winners(before) != _form_without_winners(after):
                return True
        elif _some_hand_fares_otherwise(before, after, game):
            return True
    return False


def _some_hand_fares_otherwise(before: Lookup, after: Lookup, game: Game) -> bool:
    lines = differing_lines(game, before, after)
    return any(_kind_of(line.before) != _kind_of(line.after) for line in lines)


def _lookups(bet: Bet) -> list[Lookup]:
    lookups = [rule.pays for rule in rules_as_paid(bet) if isinstance(rule.pays, Lookup)]
    if bet.envy:
        lookups.append(bet.envy.lookup)
    return lookups


def _hands_listed(lookup: Lookup) -> set[Listed]:
    return {line.matcher for line in lookup.table.lines}


def _has_no_class(hand: Listed) -> bool:
    """Whether a special hand could lie anywhere in the order, and so below the lowest winner."""
    return isinstance(hand, Special) and hand.level is None


def _form_without_winners(lookup: Lookup) -> tuple[str, set[str], set[tuple[Listed, str]]]:
    """All that a table does, but for which hands win at odds or win a fixed prize."""
    otherwise = _kind_of(lookup.otherwise)
    kinds_of_win = set()
    others = set()
    for line in lookup.table.lines:
        kind = _kind_of(line.pay)
        if is_a_win(line.pay) and not line.pays_a_share:
            kinds_of_win.add(kind)
        elif kind != otherwise:
            others.add((line.matcher, kind))
    return otherwise, kinds_of_win, others
