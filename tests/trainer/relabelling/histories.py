"""Ways to relabel a game, and to read back all that is kept of a trainee."""

from tests.trainer.quizzes import NOON, SAM
from trainer.progress.cost import cost_of_mistakes
from trainer.records.history import History

YEAR = 365 * 86_400_000
# Every topic in these tests is due by then.
MUCH_LATER = NOON + 20 * YEAR
# Stands in for a key's stable spelling, and ignores the one that the key is made with.
LABELLED = property(lambda key: key.labelled, lambda key, stable: None)


def labels(**by_bet):
    """The `bets` section of a variant that only relabels."""
    lines = [f"  {bet.replace('_', '-')}: {{label: {label}}}" for bet, label in by_bet.items()]
    return "\n".join(["bets:", *lines, ""])


def all_that_is_kept(db, trainee, game):
    history = History.at(db, trainee, game)
    return {
        "memories": history.memories(),
        "due": set(history.due(MUCH_LATER)),
        "misses": history.misses(),
        "level": history.level(),
        "costs": cost_of_mistakes(db, trainee, game, 1000),
    }


def missed_keys(db, game):
    return {topic.key for topic in History.at(db, SAM, game).misses()}
