"""Counts a shared bet: every spin or roll, with what it does to all the shares at once."""

from collections import Counter
from fractions import Fraction

from certification.analysis.figures import Outcome
from certification.analysis.nets import Part, net_of
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.facts import Facts
from certification.counting.questions import Questions
from certification.methods.choosing import count_together
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.keys.key import Key
from rules.keys.sharing import shares_key
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.sharing import Paid, number_of_parts, placed_shares
from rules.wording.sharing import shares_title


def shared_outcomes(game: Game, bet: Bet, stake: Cents | None = None) -> tuple[Outcome, ...]:
    """The outcomes of a shared bet, the best first. They must be alike on all of its spots."""
    first, *others = [bet.placed_on(spot) for spot in bet.spots] or [bet]
    outcomes = _outcomes(game, first, stake)
    for other in others:
        if _outcomes(game, other, stake) != outcomes:
            raise InputError(
                f"{first.label} and {other.label} have different chances. "
                "Give each one set of figures, by making those separate bets."
            )
    return outcomes


def _outcomes(game: Game, bet: Bet, stake: Cents | None) -> tuple[Outcome, ...]:
    placed = placed_shares(game, bet)
    asked = [(Questions.asked_by(game, [part]), part.spot) for part, _ in placed]
    ways: Counter[Key] = Counter()
    examples: dict[Key, list[Paid]] = {}
    for codes, count in count_together(game, asked).items():
        shares = []
        for (part, parts), (questions, _), code in zip(placed, asked, codes, strict=True):
            shares.append(Paid(part, parts, _pay(game, part, questions.decode(code))))
        key = shares_key(shares)
        ways[key] += count
        examples[key] = shares
    outcomes = [_outcome(game, bet, examples[key], ways[key], stake) for key in ways]
    return tuple(sorted(outcomes, key=lambda outcome: (-outcome.parts[0].pay, outcome.name)))


def _pay(game: Game, part: Bet, facts: Facts) -> Pay:
    try:
        (ruling,) = Pricer(game, game.bets[part.kind], None).rulings(facts, ())
    except UnpaidError:
        raise InputError(f"The {part.label} bet has no pay for some results.") from None
    return ruling.pay


def _outcome(game: Game, bet: Bet, shares: list[Paid], ways: int, stake: Cents | None) -> Outcome:
    pay = Fraction(0)
    for share in shares:
        pay += Fraction(share.parts, number_of_parts(bet)) * share.pay
    parts = (Part(bet.kind, 1, pay),)
    key = shares_key(shares)
    return Outcome(
        name=key.labelled,
        combinations=ways,
        net=net_of(parts, game, stake),
        staked=1,
        parts=parts,
        key=key,
        title=shares_title(game, shares),
    )
