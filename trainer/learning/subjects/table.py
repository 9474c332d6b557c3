"""The last steps: a whole seat, a full table, the house's procedure, and a clean drill."""

from collections.abc import Iterator, Sequence

from rules.basics.words import listing
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH
from rules.model.procedure import HouseQuestion
from rules.wording.reasons.bets import one_who_bets
from trainer.learning.step import (
    EXAM_LEVEL,
    IN_A_ROW,
    Step,
    of_skills,
    rule_of,
    saying,
)
from trainer.learning.subjects.answering import how_to
from trainer.learning.subjects.turn_terms import is_settled_at_the_peek
from trainer.questions.settling.order import clears_losers_first
from trainer.questions.skills import NET_SKILLS
from trainer.questions.topics import Topic
from trainer.reference import Reference, chips

_SEATS_IN_A_ROW = 5
_HOUSE_RULES_IN_A_STEP = 3
CLEAN_DRILL = 15


def seat_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """The steps on all of one seat's bets together. Their topics are those of the bets, sampled."""
    seats = of_skills(topics, "settle")
    wins = _with_a_win(topics, "settle")
    rule = [saying(*_settling_a_seat(game)), saying(*_answering(game))]
    yield Step("seat", "A whole seat, bet by bet", rule, (), seats, _SEATS_IN_A_ROW, wins)
    counting = saying(
        "At a table nobody tells you the stake. Count it from the chips: multiply the number "
        "of each colour by its value, and add them up. Then settle the seat as before."
    )
    rule = [counting, chips(game)]
    yield Step("stakes", "Counting the stakes", rule, (), seats, IN_A_ROW, wins, EXAM_LEVEL)
    checking = saying(
        "Dealers check one another. Settle each bet yourself, and compare it with what the other "
        f"dealer did. A plus sign is a win for the {one_who_bets(game)}, and a minus sign is a "
        "loss.",
        f'"Settled as {game.currency.signed(0)}" means that nothing was paid and nothing was '
        "taken, as on a push. It is wrong if the bet won or lost.",
        how_to(
            typed='At most one bet is wrong. Name it, or type "none".',
            tapped="At most one bet is wrong, and it may be that none is.",
        ),
    )
    errors = of_skills(topics, "error")
    title = "Checking another dealer"
    yield Step("errors", title, [checking], (), errors, IN_A_ROW, level=EXAM_LEVEL)


def _with_a_win(topics: Sequence[Topic], skill: str) -> list[Topic]:
    """A skill's topics in which something is paid. A paytable's common lines come first."""
    paying = {topic.id.key for topic in of_skills(topics, "odds")}
    return [topic for topic in reversed(of_skills(topics, skill)) if topic.id.key in paying]


def _settling_a_seat(game: Game) -> Iterator[str]:
    who = one_who_bets(game)
    yield f"A seat is one {who}'s place. Take, push or pay each of its bets by itself."
    showdown = game.showdown
    if game.can_fold:
        yield "First see whether the player has given the hand up."
    if showdown and showdown.qualifier:
        yield f"Read the {showdown.second}'s hand, and check that it qualifies. Then see who wins."
    bonuses = [bet.label for bet in game.bets.values() if bet.role is Role.BONUS]
    if bonuses:
        yield (
            f"Always check for the {listing(bonuses)}. Nothing will ask you for it, and if you do "
            "not mention it, it is not paid."
        )


def _answering(game: Game) -> Iterator[str]:
    yield how_to(
        typed='Name each bet, and then give "take", "push" or the amount that you pay. '
        'Put ";" between the bets, or give one to a line.',
        tapped="Tap a bet. Then tap Take or Push, or tap in the amount and then Pay.",
    )
    if any(LOSES < pay < PUSH for bet in game.bets.values() for pay in bet.pays()):
        yield how_to(
            typed='Where only a part of a bet is lost, give that too, as in "take 10".',
            tapped="Where only a part of a bet is lost, tap in that amount and then Take part.",
        )
    if game.turn and game.turn.split:
        yield how_to(
            typed='After a split, name the hands: "hand 1", "hand 2".',
            tapped="After a split, settle each hand by itself.",
        )


def _net_step(game: Game, topics: Sequence[Topic]) -> Step:
    who = one_who_bets(game)
    netting = saying(
        "A dealer settles bet by bet, but a house's exam may ask for one figure for a seat, called "
        f"its net result. Add up the wins, and take away the losses. Stakes that the {who} keeps "
        "are not counted.",
        how_to(
            typed=f'Type "35" if the {who} is 35 ahead, "lose 20" if 20 behind, and "push" if '
            'level. At a full table, give each seat in the house\'s order, as in "4: lose 20".',
            tapped=f"Tap 35 and Pay if the {who} is 35 ahead, 20 and Take if 20 behind, and Push "
            "if level. At a full table, tap the seats in the house's order.",
        ),
    )
    nets = of_skills(topics, *NET_SKILLS)
    examples = _with_a_win(topics, "payout")
    title = "A seat's net result"
    return Step("net", title, [netting], (), nets, IN_A_ROW, examples, EXAM_LEVEL)


def table_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    procedure = game.procedure
    order = Reference("The house's order", tuple(_order(game)))
    facts = [procedure.seats, procedure.from_dealers_right, procedure.losers_first, procedure.order]
    written = {question.name for question in procedure.questions}
    on_procedure = of_skills(topics, "procedure")
    on_order = [topic for topic in on_procedure if topic.id.key not in written]
    yield Step("order", "The order of settling", [order], facts, on_order)
    if tables := of_skills(topics, "settle-table"):
        choose = how_to(typed="Give a seat's number", tapped="Tap a seat")
        answering = saying(
            f"Now settle several seats. {choose} and then its bets, as you did for one "
            "seat. The answer is right only if the seats come in the house's order."
        )
        yield Step("table", "A full table", [answering, order], (), tables, sample=2)
        counting = saying(
            "In the exam a full table shows chips alone, as a real one does. Count each stake, and "
            "settle the seats in the house's order as before."
        )
        rule = [counting, chips(game)]
        yield Step("table in chips", "A full table in chips", rule, (), tables, 1, level=EXAM_LEVEL)
    yield _net_step(game, topics)
    yield from house_rule_steps(game, topics)


def house_rule_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """The steps on the questions that the house has written itself."""
    procedure = game.procedure
    on_procedure = of_skills(topics, "procedure")
    for start in range(0, len(procedure.questions), _HOUSE_RULES_IN_A_STEP):
        some = procedure.questions[start : start + _HOUSE_RULES_IN_A_STEP]
        yield _house_rules(some, 1 + start // _HOUSE_RULES_IN_A_STEP, on_procedure)


def _house_rules(some: Sequence[HouseQuestion], part: int, topics: Sequence[Topic]) -> Step:
    rule = []
    for asked in some:
        rule.append(Reference(asked.ask, (f"{asked.answer.rstrip('.')}. {asked.why}".strip(),)))
    if any(asked.typical for asked in some):
        rule.append(saying("Some of this is typical practice, and your house may differ."))
    answers = {asked.name: asked.answer for asked in some}
    own = [topic for topic in topics if topic.id.key in answers]
    title = "The house's procedure" if part == 1 else f"The house's procedure, part {part}"
    return Step(f"procedure {part}", title, rule, answers, own)


def _order(game: Game) -> Iterator[str]:
    procedure = game.procedure
    if procedure.from_dealers_right:
        side, first = "right", "highest"
    else:
        side, first = "left", "lowest"
    yield f"Settling starts on the dealer's {side}."
    if procedure.seats > 1:
        yield f"Seat 1 is on the dealer's left, so go from the {first} seat number."
    if game.turn and procedure.seats > 1:
        yield (
            "But a bust is taken as it happens. So seats whose hands have all bust come before the "
            "rest, from seat 1 up."
        )
    labels = []
    for bet in (game.bets[name] for name in procedure.order):
        if is_settled_at_the_peek(game, bet):
            yield (
                f"{bet.label} is settled at the peek, before any player moves. A question shows "
                "the end of the round, so there give it with the rest of its seat."
            )
        else:
            labels.append(bet.label)
    if clears_losers_first(game):
        yield "First take the losing bets at every seat. Only then pay the winners, seat by seat."
        yield "A push moves no chips. Name it with the losers or with the winners, as you like."
    elif procedure.losers_first and len(procedure.order) > 1:
        yield "Finish one seat before the next. Take its losing bets before you pay its winners."
        yield "A push moves no chips. Name it anywhere among the bets of its seat."
    if len(labels) > 1:
        yield f"The bets go in this order: {listing(labels, 'and then')}."
        accepted = "When you settle here, any order within a seat is accepted"
        if clears_losers_first(game):
            yield f"{accepted}, so long as a full table's losers all come before its winners."
        else:
            yield f"{accepted}."


def clean_drill(topics: Sequence[Topic]) -> Step:
    topics = [topic for topic in topics if topic.skill not in NET_SKILLS]
    rule = rule_of(
        saying(
            "Now every kind of question in the exam comes at least once, mixed. The drill must be "
            "clean: a miss, or an answer that you look up, starts the count again."
        )
    )
    return Step(
        "drill", "A clean drill", rule, (), topics, CLEAN_DRILL, level=EXAM_LEVEL, is_a_review=True
    )
