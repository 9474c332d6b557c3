"""Reads an answer for one seat, clause by clause, into a net for each bet.

No message here may depend on how the round came out, or it would give the answer away.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.referee.settlement import Settlement
from trainer.questions.settling.entries import Entry, entries_of, whole_bet
from trainer.questions.settling.names import THE_REST, Names, plain
from trainer.questions.settling.results import (
    VERB,
    amount_taken,
    has_an_amount,
    read_result,
    without_fillers,
)

# A comma between digits is part of an amount.
_BETWEEN_CLAUSES = re.compile(r"[;、。]|(?<![0-9]),|,(?![0-9])|\. (?=\D)|(?<=[0-9]) (?=no )")
_WORDS_FOR_DONE = ("done", "no", "none", "no more", "nothing else", "that's all", "ok")
# With more bets than this, nobody would expect a bare sum to be traced to some of them.
_MOST_BETS_TO_TRACE = 8


def clauses_in(answer: str) -> list[str]:
    """The parts of an answer, without any that only say that it is finished."""
    clauses = _BETWEEN_CLAUSES.split(plain(answer.replace("\n", ";")))
    stripped = [clause.strip() for clause in clauses]
    return [clause for clause in stripped if clause and clause not in _WORDS_FOR_DONE]


class SeatReading:
    """What has been said so far of one seat's bets."""

    def __init__(self, dealt: Settlement) -> None:
        self.dealt = dealt
        self._entries = {entry.name: entry for entry in entries_of(dealt)}
        self.names = Names(dealt, list(self._entries.values()))
        # By name, in the order given. A bet that is given again is corrected in its place.
        self.given: dict[str, Cents] = {}
        # Results that named no bet, and have yet to be placed.
        self._unnamed: list[str] = []

    @property
    def entries(self) -> list[Entry]:
        """What is to be marked, in the house's order. A split that was given whole is one entry."""
        entries = []
        for entry in self._entries.values():
            if entry.hand is None or entry.bet.name not in self.given:
                entries.append(entry)
            elif entry.hand == 0:
                entries.append(whole_bet(self.dealt.bets[entry.bet.name]))
        return entries

    @property
    def waiting(self) -> list[Entry]:
        """The bets still to settle, as the game lists them: the house's order shows the losers."""
        listed = list(self.dealt.game.bets)
        left = [bet for bet in self.entries if bet.is_on_table and bet.name not in self.given]
        return sorted(left, key=lambda entry: (listed.index(entry.bet.kind), entry.name))

    @property
    def waiting_in_words(self) -> str:
        return listing(entry.label for entry in self.waiting)

    @property
    def has_unnamed_bonus(self) -> bool:
        """Whether the seat has a bonus, due or not, of which nothing has been said."""
        return any(entry.is_bonus and entry.name not in self.given for entry in self.entries)

    def read(self, clause: str) -> None:
        """Takes in one clause. Call `place_unnamed` after the last of a run of them."""
        names, words = self.names.split(clause)
        if not names:
            self._unnamed += _each_result(without_fillers(clause))
            return
        self.place_unnamed()
        for name, result in _paired(names, words):
            if name == THE_REST:
                self._settle_the_rest(result, is_for_each="each" in clause)
            else:
                self._settle(name, result)

    def place_unnamed(self) -> None:
        """Places results such as "pay 80 take 50", if they fit the waiting bets in only one way."""
        results, self._unnamed = self._unnamed, []
        if not results:
            return
        waiting = self.waiting
        on_table = [entry for entry in self._entries.values() if entry.is_on_table]
        if len(on_table) == 1 and self.given.keys() <= {on_table[0].name}:
            # Where a seat has one bet, a result that is given again corrects it.
            waiting = on_table
        try:
            self.given |= self._traced(results, waiting)
        except InputError:
            raise self._ask_by_bet() from None

    def _traced(self, results: Sequence[str], waiting: Sequence[Entry]) -> dict[str, Cents]:
        if len(results) == 1 and len(waiting) == 1:
            return self._with_any_bonus(waiting[0], results[0])
        takes = [amount for result in results if (amount := amount_taken(self.dealt.game, result))]
        others = [result for result in results if not amount_taken(self.dealt.game, result)]
        taken = _only_bets_that_make(sum(takes), waiting)
        left = [entry for entry in waiting if entry not in taken]
        if not taken or len(left) != len(others) or len(left) > 1:
            raise self._ask_by_bet()
        nets = {entry.name: -entry.stake for entry in taken}
        if left:
            nets |= self._with_any_bonus(left[0], others[0])
        return nets

    def _with_any_bonus(self, entry: Entry, result: str) -> dict[str, Cents]:
        """The nets that an unnamed result gives. A win with the bonus added to it has paid both.

        That holds only for a bet that wins. Money beside a push is a push paid, even where it
        happens to equal a bonus that was left out.
        """
        net = read_result(self.dealt.game, entry, result)
        bonuses = [bonus for bonus in self.entries if bonus.is_bonus]
        unpaid = {bonus.name: bonus.net for bonus in bonuses if bonus.name not in self.given}
        if any(unpaid.values()) and entry.net > 0 and net == entry.net + sum(unpaid.values()):
            return {entry.name: entry.net, **unpaid}
        return {entry.name: net}

    def _ask_by_bet(self) -> InputError:
        if not self.waiting:
            return InputError("Name the bet that you mean.")
        example = self.waiting[0].label.lower()
        return InputError(
            f"Each bet is taken or paid by itself. Name {self.waiting_in_words}, "
            f'as in "{example} take", "{example} push" or "{example} 35".'
        )

    def _settle_the_rest(self, result: str, *, is_for_each: bool) -> None:
        if has_an_amount(result) and not is_for_each:
            raise self._ask_by_bet()
        for entry in self.waiting:
            self._settle(entry.name, result)

    def _settle(self, name: str, result: str) -> None:
        game = self.dealt.game
        if name in self._entries:
            entry = self._entries[name]
            if entry.hand is not None:
                self.given.pop(entry.bet.name, None)
        elif name in self.dealt.bets:
            entry = whole_bet(self.dealt.bets[name])
        else:
            raise self._not_here(name)
        self.given[name] = read_result(game, entry, result)

    def _not_here(self, name: str) -> InputError:
        on_table = [entry for entry in self._entries.values() if entry.is_on_table]
        alike = sorted(entry.label for entry in on_table if entry.bet.kind == name)
        if alike:
            return InputError(f"Say which you mean: {listing(alike, 'or')}.")
        game = self.dealt.game
        labels = listing(sorted(entry.label for entry in on_table))
        return InputError(f"There is no {game.bet(name).label} bet here. The seat has {labels}.")


def _each_result(words: str) -> list[str]:
    """The results in words that name no bet: "pay 80" and "take 50"."""
    starts = [0]
    for verb in VERB.finditer(words):
        if has_an_amount(words[starts[-1] : verb.start()]):
            starts.append(verb.start())
    stops = [*starts[1:], len(words)]
    return [words[start:stop].strip() for start, stop in zip(starts, stops, strict=True)]


def _only_bets_that_make(amount: Cents, entries: Sequence[Entry]) -> Sequence[Entry]:
    """The bets whose stakes add up to an amount. Empty unless there is just one such set."""
    if len(entries) > _MOST_BETS_TO_TRACE:
        return ()
    fitting = []
    for size in range(1, len(entries) + 1):
        for some in combinations(entries, size):
            if sum(entry.stake for entry in some) == amount:
                fitting.append(some)
    return fitting[0] if len(fitting) == 1 else ()


def _paired(names: Sequence[str], words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each name with its result. `words` holds what stands before, between and after the names."""
    is_for_each = "each" in words[-1].split()
    lead, *after = map(without_fillers, words)
    if lead:
        yield from _verb_first(names, lead, after, is_for_each=is_for_each)
        return
    for index, name in enumerate(names):
        # In "ante and play lose", a name shares the next result. An amount might be their sum.
        shared = next(filter(None, after[index:]), "")
        if after[index] or is_for_each or not has_an_amount(shared):
            yield name, shared
        else:
            yield name, ""


def _verb_first(
    names: Sequence[str], lead: str, after: Sequence[str], *, is_for_each: bool
) -> Iterator[tuple[str, str]]:
    """Reads "take ante and play pay pair plus 60", where a verb holds until the next."""
    for index, name in enumerate(names):
        own, next_lead = after[index], ""
        is_last = index == len(names) - 1
        if not is_last and (verb := VERB.search(own)):
            own, next_lead = own[: verb.start()], own[verb.start() :]
        if is_for_each and not own and not next_lead:
            own = after[-1]
        yield name, f"{lead} {own}".strip()
        if next_lead or has_an_amount(lead):
            lead = next_lead
