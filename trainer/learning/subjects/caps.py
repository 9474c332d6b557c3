"""The steps on the caps on a hand and on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.keys.topics import GeneralTopic, general
from rules.model.game import Game
from rules.wording.caps import caps_in_brief
from trainer.learning.step import Step, of_skills, saying
from trainer.questions.topics import Topic
from trainer.reference.caps import maximum_payout


def with_cap_steps(game: Game, topics: Sequence[Topic], steps: Sequence[Step]) -> Iterator[Step]:
    """The steps on seats and tables. Each cap is taught after the plain rounds that it bears on."""
    assert game.caps
    for step in steps:
        if step.key == "seat":
            yield _plain(step, game, GeneralTopic.SEAT_REACHES_THE_CAP)
            yield _seat_cap_step(game, topics)
        elif step.key == "table" and game.caps.per_table:
            yield _plain(step, game, GeneralTopic.TABLE_REACHES_THE_CAP)
            yield _table_cap_step(game, topics)
        else:
            yield step


def _plain(step: Step, game: Game, later: GeneralTopic) -> Step:
    """A step that tells of the caps, and leaves the rounds that aim at one to the next."""
    topics = [topic for topic in step.topics if topic.id.key != general(later).stable]
    return replace(step, topics=topics, rule=[*step.rule, saying(*caps_in_brief(game))])


def _seat_cap_step(game: Game, topics: Sequence[Topic]) -> Step:
    assert game.caps
    how = saying(
        "Before you pay a large win, add up all of the seat's wins. If they come to more than "
        f"{game.currency.amount(game.caps.alone)}, pay the smaller ones in full, and pay the "
        'largest only what is left. A win for which nothing is left is a "push".'
    )
    own = _on(GeneralTopic.SEAT_REACHES_THE_CAP, topics, "settle")
    facts = [game.caps.per_hand, game.caps.per_table]
    return Step("caps", "The maximum payout", [maximum_payout(game), how], facts, own)


def _table_cap_step(game: Game, topics: Sequence[Topic]) -> Step:
    assert game.caps
    assert game.caps.per_table
    cap = game.currency.amount(game.caps.per_table)
    how = saying(
        f"Before you pay anyone, add up the wins of every seat. If they come to more than {cap}, "
        f"a seat's share is its own winnings, times {cap}, divided by that total."
    )
    own = _on(GeneralTopic.TABLE_REACHES_THE_CAP, topics, "settle-table")
    facts = [game.caps.per_hand, game.caps.per_table, game.rounding.chip]
    rule = [how, maximum_payout(game)]
    return Step(
        "table cap", "Sharing the table's maximum", rule, facts, own, sample=1 if own else None
    )


def _on(topic: GeneralTopic, topics: Sequence[Topic], skill: str) -> list[Topic]:
    return [asked for asked in of_skills(topics, skill) if asked.id.key == general(topic).stable]
