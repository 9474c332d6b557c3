"""What a trainee's mistakes would cost over real hands.

Drills deal rare and tricky rounds far more often than a table does. So each kind of outcome is
weighted by its exact probability, and within a common outcome the tricky rounds are weighted by
their share of a seeded sample of real play.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.counting.errors import TooLargeError
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.keys.key import Key
from rules.model.game import Game
from rules.referee.outcomes import outcome_of, outcome_of_hand
from rules.referee.settlement import Settlement
from trainer.dealing.stakes import DOLLAR
from trainer.dealing.traps import all_traps
from trainer.records.identity import GameRecord, Trainee
from trainer.records.relabelling.readings import KeyReader
from trainer.records.relabelling.translation import Translation

# A cost is given for this many real hands.
HANDS = 1000
# It is shown only with this many answers, which speak for this share of real hands.
LEAST_ANSWERS = 30
LEAST_COVERED = Fraction(9, 10)

_ROUNDS_SAMPLED = 1000
# An outcome that the sample holds less often is not split into tricky and plain rounds.
_LEAST_SAMPLED = 30


class BetCost(NamedTuple):
    """What a trainee's mistakes on one opening bet would cost."""

    answers: int
    # The share of real hands that the answers speak for.
    covered: Fraction
    # In cents, for every `HANDS` real hands.
    overpaid: Fraction
    underpaid: Fraction

    @property
    def enough(self) -> bool:
        """Whether the answers are enough for the amounts to mean something."""
        return self.answers >= LEAST_ANSWERS and self.covered >= LEAST_COVERED


class _Situation(NamedTuple):
    """A kind of round, as it is for one opening bet."""

    bet: str
    # The outcome's stable key.
    outcome: str
    # Whether the cards are a trap. None for tricky and plain rounds together.
    tricky: bool | None


class _Payments(NamedTuple):
    """A trainee's payments of one stake, in one situation and one recorded game."""

    game_id: str
    bet: str
    outcome: str
    tricky: bool
    stake: Cents
    answers: int
    overpaid: Cents
    underpaid: Cents


@dataclass
class _Errors:
    """The sum of a trainee's errors in one situation. Amounts are in stakes."""

    answers: int = 0
    overpaid: Fraction = Fraction(0)
    underpaid: Fraction = Fraction(0)

    def add(self, payments: _Payments) -> None:
        self.answers += payments.answers
        self.overpaid += Fraction(payments.overpaid, payments.stake)
        self.underpaid += Fraction(payments.underpaid, payments.stake)


def cost_of_mistakes(
    db: sqlite3.Connection,
    trainee: Trainee,
    game: Game,
    stake: Cents,
    resources: Resources = UNWATCHED,
) -> dict[str, BetCost]:
    """The cost on each opening bet, from the seats settled under the game's present rules.

    A game whose bets last has no such costs, since it is not played in hands.
    """
    if game.has_runs:
        return {}
    payments = _recorded_payments(db, trainee, game)
    answers: Counter[str] = Counter()
    for row in payments:
        answers[row.bet] += row.answers
    errors: dict[_Situation, _Errors] = {}
    frequencies: dict[_Situation, Fraction] = {}
    if payments:
        analyser = Analyser(game, resources)
        # With no exact figures, the answers speak for no real hands.
        with suppress(TooLargeError):
            sample = _sample_of_real_play(analyser)
            figures = {bet: analyser.analyse(bet) for bet in game.opening_bets}
            frequencies = _real_frequencies(figures, sample)
            errors = _errors_by_situation(_with_stable_keys(db, game, payments, figures))
    costs = {}
    for bet in game.opening_bets:
        costs[bet] = _bet_cost(bet, answers[bet], errors, frequencies, HANDS * stake)
    return costs


def _bet_cost(
    bet: str,
    answers: int,
    errors: Mapping[_Situation, _Errors],
    frequencies: Mapping[_Situation, Fraction],
    total_staked: Cents,
) -> BetCost:
    """Weights the trainee's average error in each situation by how often it really comes."""
    # It is 1, unless a round may have several hands.
    all_hands = sum(often for situation, often in frequencies.items() if situation.bet == bet)
    covered = Fraction(0)
    overpaid = Fraction(0)
    underpaid = Fraction(0)
    for situation, frequency in frequencies.items():
        if situation.bet == bet and situation in errors:
            made = errors[situation]
            covered += frequency / all_hands
            overpaid += frequency * made.overpaid / made.answers
            underpaid += frequency * made.underpaid / made.answers
    return BetCost(answers, covered, total_staked * overpaid, total_staked * underpaid)


# What the trainee did.


def _recorded_payments(db: sqlite3.Connection, trainee: Trainee, game: Game) -> list[_Payments]:
    rows = db.execute(
        """
        SELECT game, bet, outcome, tricky, stake,
            count(*), sum(max(overpaid, 0)), -sum(min(overpaid, 0))
        FROM sittings JOIN games ON games.id = game JOIN payments ON sitting = sittings.id
        WHERE trainee = ? AND fingerprint = ? AND (rules_digest IS NULL OR rules_digest = ?)
        GROUP BY bet, outcome, tricky, stake, game
        """,
        (trainee.key, fingerprint(game), rules_digest(game)),
    )
    return [_Payments(*row) for row in rows]


def _with_stable_keys(
    db: sqlite3.Connection,
    game: Game,
    payments: Sequence[_Payments],
    figures: Mapping[str, Figures],
) -> Iterator[_Payments]:
    """The same payments, with any outcome that was stored with labels given its stable key."""
    translation = Translation(db, GameRecord.of(game), game)
    for bet, bets_figures in figures.items():
        keys = [outcome.key for outcome in bets_figures.outcomes]
        stable_keys = {key.stable for key in keys}
        reader = KeyReader(game, keys)
        for row in payments:
            if row.bet != bet:
                continue
            if row.outcome in stable_keys:
                yield row
            else:
                yield row._replace(outcome=translation.outcome(row.game_id, row.outcome, reader))


def _errors_by_situation(payments: Iterable[_Payments]) -> dict[_Situation, _Errors]:
    errors: dict[_Situation, _Errors] = defaultdict(_Errors)
    for row in payments:
        errors[_Situation(row.bet, row.outcome, bool(row.tricky))].add(row)
        errors[_Situation(row.bet, row.outcome, None)].add(row)
    return errors


# What a real table deals.


def _sample_of_real_play(analyser: Analyser) -> Counter[_Situation]:
    """How often each situation comes in some rounds of best play, with every bet made."""
    game = analyser.game
    traps = all_traps(game)
    stakes = one_of_each_bet(game, lambda _: DOLLAR)
    sample: Counter[_Situation] = Counter()
    for dealt in played_rounds(game, best_player(analyser, {}), stakes, _ROUNDS_SAMPLED, Random(0)):
        tricky = any(trap.fits(dealt) for trap in traps)
        for bet in stakes:
            for outcome in _outcomes(dealt, bet):
                sample[_Situation(game.bet(bet).kind, outcome.stable, tricky)] += 1
    return sample


def _outcomes(dealt: Settlement, bet: str) -> list[Key]:
    """A bet's outcome in a round, or for the bet of a turn that of each hand."""
    game = dealt.game
    if game.is_settled_by_hand(game.bet(bet)):
        return [outcome_of_hand(game, hand) for hand in dealt.by_hand]
    return [outcome_of(dealt, bet)]


def _real_frequencies(
    figures: Mapping[str, Figures], sample: Counter[_Situation]
) -> dict[_Situation, Fraction]:
    """How often each situation comes in a round. A bet's add up to its mean number of hands."""
    frequencies: dict[_Situation, Fraction] = defaultdict(Fraction)
    for bet, bets_figures in figures.items():
        for outcome in bets_figures.outcomes:
            probability = bets_figures.probability(outcome)
            plain = _Situation(bet, outcome.key.stable, tricky=False)
            tricky = plain._replace(tricky=True)
            sampled = sample[plain] + sample[tricky]
            if sampled < _LEAST_SAMPLED:
                frequencies[plain._replace(tricky=None)] += probability
            else:
                frequencies[plain] += probability * sample[plain] / sampled
                frequencies[tricky] += probability * sample[tricky] / sampled
    return frequencies
