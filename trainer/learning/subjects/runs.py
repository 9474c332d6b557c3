"""The course in a game whose bets last: the puck, each bet, presses, and then whole rolls."""

from collections.abc import Iterator, Sequence

from rules.comparing.digest import form_of_bet
from rules.comparing.full_form import FullForm
from rules.model.game import Game
from rules.wording.lasting.marks import mark_title, roll_or_spin
from trainer.learning.step import IN_A_ROW, Step, of_skills, rule_of, saying
from trainer.learning.subjects.answering import how_to
from trainer.learning.subjects.bets import odds_step
from trainer.learning.subjects.opening import opening_steps
from trainer.questions.runs.deeds import Verb, verbs_of
from trainer.questions.runs.topics import is_pressed, topics_of_bet
from trainer.questions.topics import Topic
from trainer.reference import Reference
from trainer.reference.bets import rounding
from trainer.reference.runs import lasting_rules, mark_rules, units

_MEANINGS = {
    Verb.TAKE: "The bet has lost.",
    Verb.PUSH: "It is decided, and neither wins nor loses.",
    Verb.HAND_BACK: "Hand it back undecided, since the bet that it is behind has come down.",
    Verb.MOVE: "It goes to the box of the number that has come.",
    Verb.MARK: "It collects the number that has come, and stays up.",
    Verb.IMPRISON: "It is held in prison.",
    Verb.LEAVE: "Nothing happens to it. A bet that is off can neither win nor lose.",
}


def run_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    whole_rolls = of_skills(topics, "settle")
    yield next(opening_steps(game, topics))
    for mark in game.marks:
        title = mark_title(mark)
        puck = saying(
            f"The table remembers one total, the {title}. A disc called the puck shows it: (ON) "
            f"over that number's box, or (OFF) at the side while there is no {title}.",
            "Settle the bets first, and move the puck last. A question shows the puck where it "
            "was as the dice landed.",
        )
        rule = [puck, mark_rules(game, mark)]
        facts = FullForm(game).of(mark)
        key = f"mark: {mark.name}"
        yield Step(key, f"The {title} and the puck", rule, facts, examples=whole_rolls[::-1])
    yield odds_step(game)
    yield _deeds_step(game)
    for bet in game.bets.values():
        if own := list(topics_of_bet(game, bet)):
            rule = rule_of(*lasting_rules(game, bet, in_full=True), rounding(game))
            facts = form_of_bet(game, bet.name, staked=True)
            examples = of_skills(own, "bet")
            yield Step(f"bet: {bet.name}", bet.label, rule, facts, own, examples=examples)
    if presses := of_skills(topics, "press"):
        yield _presses_step(game, presses)
    yield _whole_roll_step(game, whole_rolls)


def prison_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """For a game in which prison is all that lasts."""
    yield _deeds_step(game)
    held = [bet for bet in game.bets.values() if bet.lasting]
    rule = rule_of(*(reference for bet in held for reference in lasting_rules(game, bet)))
    facts = [form_of_bet(game, bet.name, staked=True) for bet in held]
    one_bet = of_skills(topics, "bet")
    yield Step("prison", "Prison", rule, facts, one_bet, examples=one_bet)
    yield _whole_roll_step(game, of_skills(topics, "settle"))


def _deeds_step(game: Game) -> Step:
    lasting = saying(
        f"Some bets stay up until a {roll_or_spin(game)} decides them. After each one, give the "
        "amount that you pay on a bet, without its stake, or else one of these words."
    )
    verbs = verbs_of(game)
    words = Reference("", rows=tuple((verb.value, _MEANINGS[verb]) for verb in verbs))
    return Step("deeds", "Bets that stay up", [lasting, words], [verb.name for verb in verbs])


def _presses_step(game: Game, topics: Sequence[Topic]) -> Step:
    meaning = saying(
        "To press a winning bet is to raise it out of its own win. Work out the win, put the "
        "press on the bet, and hand back the rest.",
        "A full press doubles the bet. A press of one unit adds the amount below.",
    )
    tables = [units(game, bet) for bet in game.bets.values() if is_pressed(bet)]
    facts = [[list(row) for row in table.rows] for table in tables]
    return Step("presses", "Presses", [meaning, *tables], facts, topics)


def _whole_roll_step(game: Game, topics: Sequence[Topic]) -> Step:
    one_bet = how_to(
        typed="Name a bet with its number, if it has one, and then say what you do with it.",
        tapped="Tap a bet, and then what you do with it.",
    )
    the_rest = how_to(
        typed='Put a comma between bets, or give one to a line. "rest leave" deals with all that '
        "you have not named.",
        tapped="Even a bet that stays as it is needs its tap.",
    )
    meaning = saying(
        f"One {roll_or_spin(game)} does something different to each bet. Go through them all. "
        f"{one_bet}",
        f"{the_rest} Each bet is marked by itself, and the order is not marked.",
    )
    return Step("roll", "Every bet at once", [meaning], (), topics, IN_A_ROW + 1)
