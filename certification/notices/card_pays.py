"""The pays on a rack card, each with its bet's sentence and its small print."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from certification.notices.pay_rows import (
    PayList,
    PayTable,
    is_paid_win_or_lose,
    labels_of,
    notes_on,
    only_pay,
    pay_groups,
    table_rules,
)
from certification.notices.table_notes import looked_up, paid_on, reading_notes
from certification.notices.terms import (
    envy_rows,
    limits_beside,
    limits_of,
    most_behind,
    odd_results,
)
from certification.notices.who_wins import showdown_bets, who_wins
from documents.notices.parts import Item, Panel, Row, Text
from rules.basics.words import sentence
from rules.guests.made.bets import terms_left_unsaid
from rules.model.bets import Bet
from rules.model.game import Game
from rules.wording.bets.for_pays import for_pays_in_words
from rules.wording.bets.terms import deductions_in_words


def pay_panels(game: Game, sentences: Mapping[str, str], pictured: Collection[str]) -> list[Panel]:
    """Every pay of every bet. `sentences` are a guest's words for the bets, by name.

    `pictured` has the names of the hands that the card shows, which need no explaining.
    """
    writer = _PayWriter(game, sentences, pictured)
    panels = [writer.who_wins()] if writer.in_grid else []
    for group in pay_groups(game):
        if isinstance(group, PayTable):
            panels.append(writer.table(group))
        elif bets := [bet for bet in group.bets if bet not in writer.in_grid]:
            heading = group.heading if bets == group.bets else labels_of(bets)
            panels.append(writer.list_of(PayList(heading, bets)))
        panels += [_envy(game, bet) for bet in group.bets if bet.envy]
    if shared := [bet for bet in game.bets.values() if bet.shares]:
        panels.append(writer.shared(shared))
    if game.caps:
        from rules.wording.caps import caps_in_brief

        panels.append(Panel("Maximum payout", [Text(text) for text in caps_in_brief(game)]))
    return panels


class _PayWriter:
    """Makes the panels of one game's pays."""

    def __init__(self, game: Game, sentences: Mapping[str, str], pictured: Collection[str]) -> None:
        self.pictured = pictured
        self.game = game
        self.sentences = sentences
        played_for = game.counted_with(game.main_bet.name) if game.main_bet else ()
        self.in_grid = showdown_bets(game, played_for)

    def who_wins(self) -> Panel:
        """The main bet and those that follow it. One that has several pays has its table too."""
        bets = self.in_grid
        plain = [bet for bet in bets if only_pay(bet)]
        items: list[Item] = [who_wins(self.game, bets)]
        for bet in plain:
            if words := " ".join([*self._sentence(bet), *self._terms(bet, bets)]):
                items.append(Text(f"{bet.label}: {words}", "small"))
        return Panel(labels_of(bets), items, self._aside(bets))

    def list_of(self, group: PayList) -> Panel:
        rows = []
        for bet in group.bets:
            note = " ".join([*self._sentence(bet), *self._terms(bet, group.bets)])
            rows.append(Row(group.label_of(bet), only_pay(bet), note))
        return Panel(group.heading, rows, self._aside(group.bets), may_part=True)

    def table(self, table: PayTable) -> Panel:
        items: list[Item] = [Text(text, "preface") for text in notes_on(table.bets, self._sentence)]
        items += table.rows
        notes = notes_on(table.bets, lambda bet: [" ".join(self._when_paid(bet))])
        notes += notes_on(table.bets, lambda bet: [" ".join(self._terms(bet, table.bets))])
        notes += notes_on(table.bets, self._reading)
        items += [Text(note, "small") for note in notes]
        return Panel(table.heading, items, self._aside(table.bets))

    def shared(self, bets: list[Bet]) -> Panel:
        from rules.model.sharing import number_of_parts
        from rules.wording.sharing import where_it_goes

        items: list[Item] = []
        for bet in bets:
            words = self._sentence(bet) or [f"{sentence(where_it_goes(self.game, bet))}."]
            note = " ".join([*words, *self._terms(bet, bets)])
            items.append(Row(bet.label, f"{number_of_parts(bet)} shares", note))
        items.append(
            Text("Each share is paid as its own bet is. Those that lose are taken.", "small")
        )
        return Panel("Combined bets", items, self._aside(bets), may_part=True)

    def _sentence(self, bet: Bet) -> list[str]:
        return [self.sentences[bet.name]] if self.sentences.get(bet.name) else []

    def _when_paid(self, bet: Bet) -> Iterator[str]:
        """On what and when a table pays, for a bet that has no sentence to say so."""
        if self._sentence(bet) or self.game.is_settled_by_hand(bet):
            return
        for uses in table_rules(bet):
            if bet in self.in_grid and len(table_rules(bet)) == 1:
                # The table of who wins says when, with every exception.
                yield f"Paid on {looked_up(self.game, uses)}."
            else:
                yield paid_on(self.game, uses, win_or_lose=is_paid_win_or_lose(bet)) + "."

    def _reading(self, bet: Bet) -> list[str]:
        return [" ".join(reading_notes(self.game, bet, self.pictured))]

    def _aside(self, bets: Sequence[Bet]) -> str:
        return limits_beside(self.game, bets)

    def _terms(self, bet: Bet, beside: Sequence[Bet]) -> Iterator[str]:
        game = self.game
        if not self._sentence(bet) and not game.is_settled_by_hand(bet):
            yield from (f"{line}." for line in odd_results(game, bet))
        for words in self._sentence(bet):
            yield from terms_left_unsaid(game, bet, words)
        if limits_of(game, bet) and not self._aside(beside):
            yield f"Bet {limits_of(game, bet)}."
        if behind := most_behind(game, bet):
            yield f"{behind}."
        if bet.stake:
            from rules.wording.prizes.terms import prizes_for_players

            yield from prizes_for_players(bet, game.currency)
        yield from deductions_in_words(bet, game.currency, of_each_bet=True)
        yield from for_pays_in_words(game, [bet])


def _envy(game: Game, bet: Bet) -> Panel:
    from rules.wording.prizes.terms import who_is_paid_envy

    assert bet.envy
    note = Text(who_is_paid_envy(bet, bet.envy, game.currency), "small")
    return Panel(f"{bet.label} envy", [*envy_rows(bet), note])
