"""Best play before and after a change, in sentences."""

from collections.abc import Iterator

from certification.comparison import BeforeAndAfter


def play_notes(bet: BeforeAndAfter) -> Iterator[str]:
    """Best play in each game, said once where it is the same in both."""
    results = bet.by_game
    play_keys = {result.figures.best_play for result in results.values()}
    if len(results) > 1 and len(play_keys) == 1:
        when = "is found for each game" if is_only_defined(bet) else "before and after"
        results = {when: results["after"]}
    for when, result in results.items():
        if result.figures.best_play_title:
            yield f"Best play {when}: {result.figures.best_play_title}."


def is_only_defined(bet: BeforeAndAfter) -> bool:
    """Whether the title of best play says only what that means, so that the moves may differ."""
    for result in bet.by_game.values():
        strategy = result.figures.strategy
        if strategy and (strategy.game.turn or strategy.game.is_set_by_choice):
            return True
    return False
