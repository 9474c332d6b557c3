"""Draws what lies on the table, within 80 columns."""

from collections.abc import Iterator
from dataclasses import replace

from pitbook.cli.views.felt.cards import large_faces, small_cards, small_faces, small_parts
from pitbook.cli.views.felt.chips import counted_stacks, stacks_to_count
from pitbook.cli.views.felt.fitting import (
    GAP,
    INDENT,
    after,
    folded,
    padded,
    padded_before,
    widest,
    width_of,
    words_in,
)
from pitbook.cli.views.felt.hands import large_hands
from pitbook.cli.views.felt.layout import draw_layout
from pitbook.cli.views.felt.seats import card_room, draw_seat
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from rules.basics.words import sentence
from rules.model.game import Game
from rules.model.steps import PLAYER
from trainer.questions.scene import Scene
from trainer.wording import (
    cards_apart_from_hands,
    choices_in_words,
    meter_in_words,
    stakes_apart_from_hands,
)

_GAP_BETWEEN_PLACES = " " * 4


def draw_scene(game: Game, scene: Scene, look: Look) -> str:
    """The whole scene, with large cards."""
    return "\n".join(scene_lines(game, scene, look))


def scene_lines(game: Game, scene: Scene, look: Look, *, small: bool = False) -> list[str]:
    """A scene as lines. With `small` cards it takes fewer."""
    if scene.picture:
        return draw_layout(scene.picture, look)
    if scene.layout:
        from pitbook.cli.views.felt.boxes import layout_lines

        return layout_lines(game, scene, look, small=small)
    if small:
        lines = _small_round(game, scene, look)
    else:
        lines = _large_round(game, scene, look)
    if meter := meter_in_words(game, scene):
        lines.append(INDENT + look.paint(meter, bold=True))
    lines += folded(scene.note, INDENT)
    lines += _seats(game, scene, look)
    for letter, option in scene.options.items():
        lines += after(f"{INDENT}{letter}) ", words_in(option))
    return [line.rstrip() for line in lines]


def _large_round(game: Game, scene: Scene, look: Look) -> list[str]:
    if game.device:
        lines = []
        for place, faces in scene.cards.items():
            lines += [INDENT + line for line in (sentence(place), *large_faces(faces, look))]
    else:
        lines = large_hands(game, scene, look)
    return [*lines, *_stakes(game, scene, look), *_choices(scene, look)]


def _small_places(game: Game, scene: Scene, look: Look) -> list[str]:
    """The places side by side. If one is too long for a line, each starts a line of its own."""
    places = {}
    for place, cards in cards_apart_from_hands(scene).items():
        if game.device:
            faces = small_faces(cards, look)
        elif place in scene.parts:
            faces = small_parts(scene.parts[place].values(), look)
        else:
            faces = small_cards(cards, look, scene.face_down.get(place, 0))
        places[sentence(place) + GAP] = faces
    if not places:
        return []
    whole = [label + " ".join(faces) for label, faces in places.items()]
    # Hands that are set go one under the other, since they are compared part by part.
    if widest(whole) <= WIDTH - len(INDENT) and not scene.parts:
        return after(INDENT, whole, _GAP_BETWEEN_PLACES)
    lines = []
    for label, faces in places.items():
        lines += after(INDENT + padded(label, widest(places)), faces)
    return lines


def _small_round(game: Game, scene: Scene, look: Look) -> list[str]:
    lines = _small_places(game, scene, look)
    if scene.boxes:
        assert game.turn
        hands = replace(scene, stakes={game.turn.bet: scene.stakes[game.turn.bet]})
        lines += draw_seat(game, sentence(PLAYER), hands, card_room([scene]), look)
    if scene.in_play is not None and len(scene.boxes) > 1:
        lines.append(f"{INDENT}Hand {scene.in_play + 1} is in play.")
    return [*lines, *_stakes(game, scene, look), *_choices(scene, look)]


def _choices(scene: Scene, look: Look) -> Iterator[str]:
    if choices := choices_in_words(scene):
        for line in folded(f"The player {choices}.", INDENT):
            yield look.paint(line, bold=True)


def _stakes(game: Game, scene: Scene, look: Look) -> Iterator[str]:
    """A line for each bet, with its chips or with what another dealer paid on it."""
    money = game.currency
    stakes = stakes_apart_from_hands(game, scene)
    # What was paid may include a bonus, which has no stake.
    bets = [game.bet(name) for name in scene.paid or stakes]
    label_width = widest(bet.label for bet in bets)
    amount_width = widest(map(money.amount, stakes.values()))
    for bet in bets:
        stake = stakes.get(bet.name, 0)
        start = INDENT + padded(bet.label, label_width) + GAP
        if scene.chips_only and not scene.paid:
            yield from after(start, stacks_to_count(game, stake, look), GAP)
            continue
        start += padded_before(money.amount(stake) if stake else "", amount_width) + GAP
        if scene.paid:
            yield f"{start}settled as {money.signed(scene.paid[bet.name]):>7}"
        else:
            yield start + counted_stacks(game, stake, look, room=WIDTH - width_of(start))


def _seats(game: Game, table: Scene, look: Look) -> Iterator[str]:
    room = card_room(list(table.seats.values()))
    for number, seat in table.seats.items():
        to_draw = replace(seat, chips_only=seat.chips_only or table.chips_only)
        yield from draw_seat(game, f"Seat {number}", to_draw, room, look)
