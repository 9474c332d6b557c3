"""Puts the steps of a game's course in order, so that none rests on a later one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.model.bets import Bet
from rules.model.game import Game
from trainer.dealing.card_cases import hands_to_name
from trainer.dealing.case import Case
from trainer.dealing.cases import money_cases
from trainer.dealing.runs.single_rounds import game_of_rounds
from trainer.learning.step import Step, cut_short, of_skills, rule_of
from trainer.learning.subjects.bets import bet_steps, odds_step
from trainer.learning.subjects.hands import hand_steps
from trainer.learning.subjects.opening import opening_steps
from trainer.learning.subjects.play import draw_steps, move_steps, offer_step
from trainer.learning.subjects.showdown import showdown_steps
from trainer.learning.subjects.sums import chips_step, commission_step, layout_steps
from trainer.learning.subjects.table import clean_drill, house_rule_steps, seat_steps, table_steps
from trainer.planner import every_topic
from trainer.questions.topics import Topic


def steps_of(game: Game) -> list[Step]:
    """Every step of a game's course."""
    steps: list[Step] = []
    topics = every_topic(game)
    plain = game_of_rounds(game)
    if plain is None:
        subjects = _subjects_of_runs(game, topics)
    elif game.has_runs:
        subjects = _subjects_with_prison(game, plain, topics)
    else:
        subjects = _subjects(game, topics, money_cases(game))
    for step in subjects:
        steps += cut_short(step)
    return steps


def _subjects(game: Game, topics: Sequence[Topic], cases: Sequence[Case]) -> Iterator[Step]:
    yield from opening_steps(game, topics)
    # A hand that is ranked another way is for side bets, and waits until the round is understood.
    main_ranking = next(iter(game.hands.values())).ranking
    hands = hands_to_name(game)
    for hand in hands:
        if hand.ranking is main_ranking:
            yield from hand_steps(game, hand, topics)
    yield from _setting_steps(game, topics)
    yield from showdown_steps(game, topics)
    if game.turn:
        yield from move_steps(game, game.turn, topics)
    yield from draw_steps(game, topics)
    for hand in hands:
        if hand.ranking is not main_ranking:
            yield from hand_steps(game, hand, topics)
    yield odds_step(game)
    for bet in game.bets.values():
        if game.turn and (offer := game.offer_of(bet)):
            yield offer_step(game, offer, topics)
        if bet.commission:
            yield commission_step(game, bet, topics)
        yield from _prize_steps(game, bet)
        if not bet.shares:
            yield from bet_steps(game, bet, cases, topics)
    yield chips_step(game, topics)
    yield from layout_steps(game, topics)
    yield from _call_steps(game, topics)
    at_a_table = [*seat_steps(game, topics), *_envy_steps(game, topics), *table_steps(game, topics)]
    yield from _with_cap_steps(game, topics, at_a_table)
    yield clean_drill(topics)


def _with_cap_steps(game: Game, topics: Sequence[Topic], steps: Sequence[Step]) -> Iterator[Step]:
    """The steps on seats and tables, with each cap taught once its plain rounds are."""
    if game.caps is None:
        yield from steps
        return
    from trainer.learning.subjects.caps import with_cap_steps

    yield from with_cap_steps(game, topics, steps)


def _setting_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    if jokers := of_skills(topics, "joker"):
        from trainer.learning.subjects.jokers import joker_step

        yield joker_step(game, jokers)
    if game.setting:
        from trainer.learning.subjects.setting import setting_steps

        yield from setting_steps(game, game.setting, topics)


def _subjects_of_runs(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    from trainer.learning.subjects.runs import run_steps

    yield from run_steps(game, topics)
    yield from _call_steps(game, topics)
    yield from house_rule_steps(game, topics)
    yield clean_drill(topics)


def _subjects_with_prison(game: Game, plain: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """The course of single rounds, with prison taught before the drill that ends it."""
    from trainer.learning.subjects.runs import prison_steps
    from trainer.questions.runs.prison import prison_topics

    on_prison = {topic.id for topic in prison_topics(game)}
    of_rounds = [topic for topic in topics if topic.id not in on_prison]
    *steps, _ = _subjects(plain, of_rounds, money_cases(plain))
    # The rule of each bet is that of the game itself, and so speaks of prison.
    for step in steps:
        yield _with_its_prison(game, step)
    yield from prison_steps(game, [topic for topic in topics if topic.id in on_prison])
    yield clean_drill(topics)


def _with_its_prison(game: Game, step: Step) -> Step:
    from trainer.reference.runs import lasting_rules

    for bet in game.bets.values():
        if bet.lasting and step.key == f"bet: {bet.name}":
            return replace(step, rule=rule_of(*lasting_rules(game, bet)))
    return step


def _prize_steps(game: Game, bet: Bet) -> Iterator[Step]:
    if bet.prizes:
        from trainer.learning.subjects.prizes import prize_step

        yield prize_step(game, bet)


def _envy_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    if on_envy := of_skills(topics, "envy"):
        from trainer.learning.subjects.prizes import envy_step

        yield envy_step(game, on_envy)


def _call_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    if calls := of_skills(topics, "call"):
        from trainer.learning.subjects.calls import calls_step

        yield calls_step(game, calls)
