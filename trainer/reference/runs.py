"""What a trainee may look up in a game whose bets last."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.words import listing, sentence
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.lasting.marks import Mark
from rules.model.pays import pay_words
from rules.wording.lasting.marks import mark_in_words, mark_title
from rules.wording.lasting.terms import pays_together, terms_in_words
from rules.wording.sharing import sharing_in_words
from trainer.dealing.runs.stakes import betting_unit
from trainer.questions.base import Question
from trainer.questions.odds import OddsQuestion
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import RollQuestion
from trainer.reference.bets import bet_rules, pays, rounding
from trainer.reference.reference import Reference


def references_in_a_run(game: Game, question: Question) -> Iterator[Reference | None]:
    if isinstance(question, OddsQuestion):
        yield from lasting_rules(game, game.bets[question.bet.kind])
    if not isinstance(question, RollQuestion):
        return
    # As they are drawn, since the house's order would show which of them lose.
    for name in question.scene.stakes:
        bet = game.bets[game.bet(name).kind]
        yield from lasting_rules(game, bet)
        if isinstance(question, PressQuestion):
            yield units(game, bet)
    yield rounding(game)


def lasting_rules(game: Game, bet: Bet, *, in_full: bool = False) -> Iterator[Reference | None]:
    """What settles a bet. `in_full` adds when it may be made and taken down."""
    terms = terms_in_words(game, bet) if bet.lasting else None
    if bet.shares:
        settling = Reference(bet.label, tuple(sharing_in_words(game, bet)))
    else:
        settling = _settling(game, bet)
    sentences = list(settling.sentences)
    if terms:
        sentences = [*terms.before_settling, *sentences, terms.after_a_win]
        if in_full:
            sentences = [terms.making, *sentences, terms.taking_down]
    yield replace(settling, sentences=tuple(filter(None, sentences)))
    if bet.shares:
        yield pays(game, game.shared_among(bet))


def _settling(game: Game, bet: Bet) -> Reference:
    """A bet's rules, with the lines that pay alike in one row."""
    reference = bet_rules(game, bet)
    if len(bet.lookups()) != 1:
        return reference
    (lookup,) = bet.lookups()
    rows = [(title, pay_words(pay)) for title, pay in pays_together(lookup)]
    if lookup.otherwise is not None:
        rows.append(("Otherwise", pay_words(lookup.otherwise)))
    return replace(reference, rows=tuple(rows))


def mark_rules(game: Game, mark: Mark) -> Reference:
    return Reference(sentence(f"the {mark_title(mark)}"), tuple(mark_in_words(game, mark)))


def units(game: Game, bet: Bet) -> Reference:
    """What a bet goes up by on each of its numbers, when it is pressed a unit."""
    spots_by_unit: dict[int, list[str]] = {}
    for spot in bet.spots:
        spots_by_unit.setdefault(betting_unit(game, bet, spot.total), []).append(spot.name)
    rows = []
    for unit, spots in spots_by_unit.items():
        rows.append((listing(spots, "or"), game.currency.amount(unit)))
    return Reference(f"A unit of the {bet.label} bet", rows=tuple(rows))
