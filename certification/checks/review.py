"""What a careful manager would ask about a game that loads: its gaps, and its likely slips."""

from collections.abc import Collection
from dataclasses import dataclass, field

from certification.analysis.analyser import Analyser
from certification.analysis.shared_counts import SharedCounts
from certification.checks.by_letter import gathered
from certification.checks.readings.gathering import doubtful_wording
from certification.checks.warnings import currency as currency_warnings
from certification.checks.warnings import paytables as paytable_warnings
from certification.checks.warnings import reach as reach_warnings
from certification.checks.warnings import stakes as stake_warnings
from certification.checks.warnings import together as together_warnings
from certification.checks.warnings import writing as writing_warnings
from certification.counting.errors import TooLargeError
from certification.resources import UNWATCHED
from rules.basics.errors import Fault, FileError
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.versions import choices_to_check, version_of

# Rows of cards that one bet's count may take here. Larger counts are left to certification.
QUICK = 5_000_000


@dataclass
class Review:
    """What is wrong with a file, or may be."""

    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    # Sentences that say what was left to certification.
    unchecked: list[str] = field(default_factory=list)
    # The bets that could not be looked over in full, since that takes too large a count.
    uncounted: list[Bet] = field(default_factory=list)
    # Those of the warnings that rest on a count, and not on how the game is written.
    counted: list[Fault] = field(default_factory=list)
    # Warnings that an exam's rule works only at times, or that a round states a wrong result.
    # The JSON lists them apart, since scripts rely on such files having no `warnings`.
    cautions: list[Fault] = field(default_factory=list)

    @property
    def all_warnings(self) -> list[Fault]:
        return self.warnings + self.cautions


def review(game: Game) -> Review:
    """Looks a game over, counting only what is quick to count."""
    return review_in_full(Analyser(game, effort=QUICK), game.figured_bets)


def review_every_letter(game: Game) -> Review:
    """As `review`, of every version of a game that may have lettered paytables."""
    if game.lettering is None:
        return review(game)
    shared = SharedCounts(UNWATCHED, effort=QUICK)
    errors = []
    warnings = []
    unchecked = []
    for letters in choices_to_check(game):
        found = review_in_full(shared.analyser_for(version_of(game, letters)), game.figured_bets)
        errors.append((letters, found.errors))
        warnings.append((letters, found.warnings))
        unchecked += found.unchecked
    return Review(
        _with_letters(game, errors), _with_letters(game, warnings), list(dict.fromkeys(unchecked))
    )


def _with_letters(game: Game, found: list[tuple[dict[str, str], list[Fault]]]) -> list[Fault]:
    return [Fault(which + fault.message, fault.location) for fault, which in gathered(game, found)]


def review_in_full(analyser: Analyser, openings: Collection[str]) -> Review:
    """Looks a game over, counting these opening or offered bets as far as the analyser will."""
    game = analyser.game
    errors: list[Fault] = []
    warnings: list[Fault] = []
    unchecked = []
    uncounted = []
    kinds_seen = set()
    for name in openings:
        bet = game.figured_bets[name]
        try:
            warnings += _warnings_about_the_edge(analyser, bet)
            if bet.kind not in kinds_seen:
                kinds_seen.add(bet.kind)
                warnings += _warnings_about_the_lines(analyser, game.bets[bet.kind])
        except TooLargeError as error:
            if bet.lasting:
                # No longer count would do better, so the cause is given now.
                warnings.append(game.origin.fault(str(error)))
                continue
            uncounted.append(bet)
            unchecked.append(
                f"The {bet.label} bet takes longer to count. Its edge, and whether every hand has "
                'a pay, are left to "pitbook certify".'
            )
        except FileError as error:
            errors += error.faults
    counted = list(warnings)
    warnings += _uncounted_warnings(game)
    if game.claims and "claims" in game.origin.own:
        unchecked.append('Whether its claims are true is left to "pitbook certify".')
    return Review(
        _without_repeats(errors), _without_repeats(warnings), unchecked, uncounted, counted
    )


def warnings_if_sound(game: Game) -> list[Fault]:
    """A game's warnings. One with errors, such as a winning hand with no pay, is refused."""
    result = review(game)
    if result.errors:
        raise FileError(*result.errors)
    return result.warnings


def _warnings_about_the_edge(analyser: Analyser, opening: Bet) -> list[Fault]:
    return [
        *paytable_warnings.player_has_the_edge(analyser, opening),
        *stake_warnings.rounding_gives_the_edge(analyser, opening),
        *together_warnings.side_bets_played_for(analyser, opening),
        *_warnings_about_moments(analyser, opening),
        *_warnings_about_prizes(analyser, opening),
    ]


def _warnings_about_prizes(analyser: Analyser, opening: Bet) -> list[Fault]:
    if not opening.has_prizes:
        return []
    from certification.checks.prizes.break_even import prizes_cost_too_much

    return list(prizes_cost_too_much(analyser, opening))


def _warnings_about_moments(analyser: Analyser, opening: Bet) -> list[Fault]:
    if opening.lasting is None:
        return []
    from certification.checks.lasting import moments

    return [
        *moments.moment_gives_the_edge(analyser, opening),
        *moments.taking_down_gives_the_edge(analyser, opening),
    ]


def _warnings_about_the_lines(analyser: Analyser, opening: Bet) -> list[Fault]:
    """These take all of a bet's spots together."""
    return [
        *paytable_warnings.lines_that_never_come(analyser, opening),
        *paytable_warnings.envy_that_never_comes(analyser, opening),
        *paytable_warnings.specials_that_pay_less(analyser, opening),
        *reach_warnings.results_that_never_come(analyser, opening),
    ]


def _uncounted_warnings(game: Game) -> list[Fault]:
    warnings: list[Fault] = []
    for bet in game.bets.values():
        warnings += stake_warnings.cap_below_top_award(game, bet)
        warnings += stake_warnings.shared_cap_below_top_award(game, bet)
        warnings += stake_warnings.wins_that_chips_cannot_make(game, bet)
        warnings += stake_warnings.refunds_that_chips_cannot_make(game, bet)
        warnings += reach_warnings.wins_that_are_ruled_out(game, bet)
    for lookup in game.paytables.values():
        warnings += paytable_warnings.pays_out_of_order(game, lookup)
        warnings += writing_warnings.lines_that_change_nothing(game, lookup)
    warnings += writing_warnings.name_cut_by_comment(game)
    warnings += writing_warnings.lost_exceptions(game)
    warnings += currency_warnings.sign_with_no_currency(game)
    warnings += currency_warnings.limits_meant_for_dollars(game)
    warnings += doubtful_wording(game)
    if game.has_prizes:
        from certification.checks.prizes.warnings import prize_warnings

        warnings += prize_warnings(game)
    return warnings


def _without_repeats(faults: list[Fault]) -> list[Fault]:
    return list(dict.fromkeys(faults))
