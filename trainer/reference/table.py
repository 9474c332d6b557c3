"""References on running the table: drawing, moves, chips and the order of settling."""

from collections.abc import Iterable

from rules.basics.words import sentence
from rules.equipment.devices import numbers_text
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import Draw
from rules.wording.draw_charts import chart_of
from rules.wording.draws import before_the_chart, draw_in_words
from rules.wording.hand_titles import line_title
from rules.wording.turns.moves import (
    ends_in_words,
    move_in_words,
    offer_as_a_sentence,
    turn_in_words,
    what_follows_in_words,
)
from trainer.questions.settling.order import clears_losers_first
from trainer.reference.reference import Reference


def drawing_chart(game: Game, draw: Draw) -> Reference:
    """When one hand takes a card. A table that turns on another hand's card goes by total."""
    title = f"The {draw.to}'s rule"
    chart = chart_of(game, draw)
    if chart is None:
        return Reference(title, tuple(draw_in_words(game, draw)))
    lead = (
        f"Otherwise find the {draw.to}'s total on the left. It goes against the points of the one "
        f"card that the {chart.other} drew, and not against the {chart.other}'s total."
    )
    rows = [(line_title(row.totals), chart.row_in_words(row)) for row in chart.rows]
    return Reference(title, (*before_the_chart(game, draw, chart), lead), tuple(rows))


def moves(game: Game, only: Move | None = None) -> Reference | None:
    """What the player may do in a turn: every move, or `only` one."""
    if not game.turn:
        return None
    if only is None:
        return Reference("Moves", tuple(turn_in_words(game, game.turn)))
    sentences = [move_in_words(game, only)]
    for move in game.turn.moves.values():
        # What such a move leaves open may rule out the one that is asked about.
        if move.word != only.word and move.then is not None and move.can_be_made:
            sentences.append(what_follows_in_words(game, move))
    sentences.append(ends_in_words(game, game.turn))
    return Reference(sentence(only.word), tuple(sentences))


def offers(game: Game) -> Reference | None:
    """When each offered bet, such as insurance, may be made."""
    if not game.offers:
        return None
    return Reference("Offers", tuple(offer_as_a_sentence(game, offer) for offer in game.offers))


def chips(game: Game) -> Reference:
    """What each colour of chip is worth."""
    rows = [(chip.colour, game.currency.amount(chip.cents)) for chip in game.procedure.chips]
    return Reference("Chips", rows=tuple(rows))


def order_of_settling(
    game: Game, bets: Iterable[str] | None = None, *, seats: bool = True
) -> Reference | None:
    """The order of the `seats`, and of the bets at each: all of them, or those that are named."""
    procedure = game.procedure
    sentences = []
    if seats:
        side = "right" if procedure.from_dealers_right else "left"
        sentences.append(f"Start from the dealer's {side}.")
    named = set(game.bets if bets is None else bets)
    labels = [game.bets[name].label for name in procedure.order if name in named]
    if len(labels) > 1:
        sentences.append(f"{', '.join(labels)}.")
        if procedure.losers_first:
            sentences.append("Take losers before paying winners.")
    if seats and len(labels) <= 1 and clears_losers_first(game):
        sentences.append("Take every loser on the table before paying any winner.")
    if not sentences:
        return None
    return Reference("Order of settling", tuple(sentences))


def number_groups(game: Game) -> Reference | None:
    """The named groups of a wheel or of dice, such as the reds."""
    if not game.device or not game.device.groups:
        return None
    rows = [(name, numbers_text(faces)) for name, faces in game.device.groups.items()]
    return Reference("Numbers", rows=tuple(rows))
