"""`strategy` and `simulate`: how a game is best played, and an estimate where it is too large."""

from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    CardsOption,
    ChooseOption,
    CoresOption,
    Format,
    FormatOption,
    GameArgument,
    MeterOption,
    NoCacheOption,
    RoundsOption,
    examples,
    pairs,
)
from pitbook.cli.views.output import say_json
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.referee.typed.meters import with_meter
from rules.referee.typed.pairs import read_cards

if TYPE_CHECKING:
    from certification.analysis.analyser import Analyser

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "strategy blackjack",
        'strategy blackjack --cards player="Tc 6d" --cards dealer=Ks',
        "strategy ultimate-texas-holdem",
        'strategy caribbean-stud --cards player="Ah Kd Jc 8s 3h" --cards dealer=Qs',
        'strategy pai-gow-poker --cards player="Ks Kd 8c 8h As 5d Joker"',
        'strategy let-it-ride --cards player="9h Th Jh" --cards board=2c --choose ride',
    )
)
def strategy(
    name: GameArgument,
    cards: CardsOption = None,
    choose: ChooseOption = None,
    no_cache: NoCacheOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Show best play: as a chart, or for the cards given."""
    from certification.analysis.analyser import Analyser
    from certification.analysis.strategy import bet_to_decide
    from certification.playing.advice import advise
    from pitbook.cli.views.lab.best_play import print_advice, print_strategy
    from pitbook.cli.views.lab.turn_play import print_turn_play
    from pitbook.payloads.best_play import advice_json, strategy_json
    from pitbook.payloads.turn_play import turn_play_json

    game = load_game(name)
    # A game with nothing to decide is refused before any fault in its cards.
    bet_to_decide(game)
    analyser = Analyser(game, watched_resources(cache=not no_cache))
    if game.setting:
        _strategy_of_set_hands(analyser, cards, choose, output)
    elif cards or choose:
        seen = read_cards(game, pairs(cards, "--cards", 'player="Ah Kd"'))
        advice = advise(analyser, seen, choose or ())
        if output is Format.JSON:
            say_json(advice_json(game, advice))
        else:
            print_advice(game, advice)
    elif game.turn and output is Format.JSON:
        say_json(turn_play_json(analyser))
    elif game.turn:
        print_turn_play(analyser)
    elif output is Format.JSON:
        say_json(strategy_json(analyser.strategy()))
    else:
        print_strategy(analyser.strategy())


def _strategy_of_set_hands(
    analyser: "Analyser", cards: list[str] | None, choose: list[str] | None, output: Format
) -> None:
    from certification.playing.set_advice import advise_on_setting
    from pitbook.cli.views.lab.set_play import print_set_advice, print_set_play
    from pitbook.payloads.set_play import set_advice_json, set_play_json

    game = analyser.game
    if choose:
        raise InputError("Setting the hand is the only choice in this game, so leave out --choose.")
    if not cards:
        if output is Format.JSON:
            say_json(set_play_json(analyser))
        else:
            print_set_play(analyser)
        return
    seen = read_cards(game, pairs(cards, "--cards", 'player="Ah Kd"'))
    advice = advise_on_setting(analyser, seen)
    if output is Format.JSON:
        say_json(set_advice_json(advice))
    else:
        print_set_advice(game, advice)


@commands.command(
    epilog=examples('simulate six-deck-stud.yaml --threshold "A-K-J-8-3" --rounds 1000000')
)
def simulate(
    name: GameArgument,
    threshold: Annotated[
        str | None,
        typer.Option(metavar="HAND", help="Fold below this hand. Default: the qualifier."),
    ] = None,
    rounds: RoundsOption = 250_000,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same number gives the same rounds.")
    ] = 1,
    meter: MeterOption = None,
    cores: CoresOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Estimate the edges of a game that is too large to count."""
    from certification.playing.estimate import estimate
    from pitbook.cli.views.lab.estimate import print_estimate
    from pitbook.payloads.estimate import estimate_json

    game = with_meter(load_game(name), meter)
    estimated = estimate(game, threshold, rounds, seed, watched_resources(cores=cores))
    if output is Format.JSON:
        say_json(estimate_json(estimated))
    else:
        print_estimate(estimated)
