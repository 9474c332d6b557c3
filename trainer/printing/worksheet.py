"""A worksheet: questions on paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from documents.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    Picture,
    ShownHands,
    Signatures,
    Table,
    Together,
)
from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.wording.reasons.bets import one_who_bets
from trainer.dealing.dealer import Dealer
from trainer.own_rounds.questions import questions_on
from trainer.own_rounds.reading import OwnRound
from trainer.planner import Planner
from trainer.printing.cards import faces, hand_in_parts, rows_of_cards
from trainer.printing.settle_sheet import continued, settle_blocks, spots
from trainer.questions.base import Question
from trainer.questions.scene import Scene
from trainer.questions.skills import BET_BY_BET_SKILLS
from trainer.questions.topics import Topic
from trainer.wording import (
    box_in_words,
    box_label,
    cards_apart_from_hands,
    meter_in_words,
    stakes_apart_from_hands,
    stakes_in_words,
)

_DEFAULT_LEVEL = 2
# Blank lines to write an answer on. A full table needs more.
_ROOM_TO_ANSWER = " \n "
_ROOM_FOR_A_TABLE = " \n  \n "
_FACE_DOWN = "?"


def set_questions(
    game: Game, topics: Iterable[Topic], count: int, level: int | None, seed: int
) -> list[Question]:
    """Deals a worksheet's questions."""
    planner = Planner(game, topics, level or _DEFAULT_LEVEL, Random(seed))
    questions = list(islice(planner.questions(), count))
    if not questions:
        raise InputError("There is nothing to ask: the two games pay alike.")
    # The first page has the least room, and a full table that starts there may not end there.
    shortest = min(range(len(questions)), key=lambda place: len(questions[place].scene.seats))
    questions.insert(0, questions.pop(shortest))
    return questions


def set_rounds(
    game: Game, rounds: Sequence[OwnRound], skills: Sequence[str], level: int | None, seed: int
) -> list[Question]:
    """Makes a worksheet's questions of an instructor's own rounds, in their order."""
    return questions_on(rounds, skills, Dealer(game, level or _DEFAULT_LEVEL, Random(seed)))


def question_sheet(game: Game, questions: Sequence[Question], seed: int) -> Document:
    rack = ", ".join(
        f"{chip.colour} {game.currency.amount(chip.cents)}" for chip in game.procedure.chips
    )
    blocks: list[Block] = [
        Signatures(["Name", "Date", "Score"]),
        Paragraph(
            f"{_how_to_answer(game, questions)}{_on_prizes(game)} Chips: {rack}.", small=True
        ),
    ]
    for number, question in enumerate(questions, start=1):
        scene = question.scene
        if question.skill in BET_BY_BET_SKILLS and not scene.layout:
            blocks.append(settle_blocks(game, number, scene))
            continue
        prompt = Heading(f"{number}. {question.prompt}", minor=True)
        whole = [prompt, *_pictures(game, scene), _answer_table(game, scene)]
        repeated: list[Block] = [continued(number)]
        if scene.seats:
            repeated += _pictures(game, replace(scene, seats={}))
        blocks.append(Together(whole, repeated))
    return Document(game.name, "Worksheet", footer(game, seed), blocks)


def _how_to_answer(game: Game, questions: Sequence[Question]) -> str:
    if any(question.scene.layout for question in questions):
        return "The puck is shown where it was as the dice landed. No pay includes the stake."
    skills = {question.skill for question in questions}
    sentences = []
    if not skills.isdisjoint(BET_BY_BET_SKILLS):
        sentences.append('Under each bet write "take", "push", or the amount that you pay.')
    if not skills.issubset(BET_BY_BET_SKILLS):
        who = one_who_bets(game)
        sentences.append(f"Give each net result as the {who}'s: a loss has a minus sign.")
    return " ".join(sentences)


def _on_prizes(game: Game) -> str:
    if any(bet.prizes for bet in game.bets.values()):
        return " Under a bet write its whole prize. A net counts the prize less its stake."
    return ""


def footer(game: Game, seed: int) -> str:
    """What a sheet and its key both show, so that they can be matched."""
    return f"Sheet {seed}   {fingerprint(game)}"


def _pictures(game: Game, scene: Scene) -> Iterator[Block]:
    """The layout or the cards, and then each seat of a full table."""
    if scene.layout and scene.layout.boxes:
        from trainer.printing.boxes import boxes_table

        yield boxes_table(game, scene.layout, with_stakes=not scene.chips_only)
    if scene.picture:
        from trainer.printing.layout_picture import layout_png

        yield Picture(layout_png(scene.picture), "Stacks of chips round the winning number.")
    elif game.turn and scene.cards:
        yield from _hands_of_a_turn(game, scene)
    elif scene.parts:
        for place, parts in scene.parts.items():
            yield hand_in_parts(sentence(place), parts)
    elif scene.cards:
        yield ShownHands([(sentence(place), faces(held)) for place, held in scene.cards.items()])
    if scene.layout and scene.chips_only:
        yield spots(game, scene)
    for number, seat in scene.seats.items():
        yield from _seat(game, number, seat)


def _seat(game: Game, number: int, seat: Scene) -> Iterator[Block]:
    if seat.boxes:
        yield from _seat_with_boxes(game, number, seat)
    elif seat.parts:
        yield hand_in_parts(f"Seat {number}", seat.parts[PLAYER], stakes_in_words(game, seat))
    else:
        hand = (f"Seat {number}", faces(seat.cards.get(PLAYER, ())))
        yield ShownHands([hand], stakes_in_words(game, seat))


def _hands_of_a_turn(game: Game, scene: Scene) -> Iterator[Block]:
    """A row for each place, and for each of the player's hands with its own money."""
    for place, held in cards_apart_from_hands(scene).items():
        face_down = [_FACE_DOWN] * scene.face_down.get(place, 0)
        yield from rows_of_cards(sentence(place), faces(held) + face_down)
    for number, box in enumerate(scene.boxes):
        yield from rows_of_cards(
            box_label(scene, number), faces(box.cards), box_in_words(box, game.currency)
        )
    if scene.note:
        yield Paragraph(scene.note, small=True)


def _seat_with_boxes(game: Game, number: int, seat: Scene) -> Iterator[Block]:
    """A row for each hand. The seat's other bets go beside the first."""
    first, *others = seat.boxes
    money = ", ".join(
        filter(None, [box_in_words(first, game.currency), stakes_in_words(game, seat)])
    )
    yield from rows_of_cards(f"Seat {number}", faces(first.cards), money)
    for box in others:
        yield from rows_of_cards("", faces(box.cards), box_in_words(box, game.currency))


def _answer_table(game: Game, scene: Scene) -> Table:
    """The bets and the options, with room to answer under them."""
    rows = []
    if stakes_apart_from_hands(game, scene) and not scene.picture and not scene.chips_only:
        rows.append(["Bets", stakes_in_words(game, scene)])
    if meter := meter_in_words(game, scene):
        rows.append(["Table", meter])
    if scene.layout and scene.layout.in_words:
        rows.append(["Table", scene.layout.in_words])
    if scene.paid:
        paid = [
            f"{game.bet(bet).label} {game.currency.signed(net)}" for bet, net in scene.paid.items()
        ]
        rows.append(["Settled as", ", ".join(paid)])
    for letter, option in scene.options.items():
        rows.append([f"{letter})", option])
    room = _ROOM_FOR_A_TABLE if scene.seats or scene.layout else _ROOM_TO_ANSWER
    rows.append(["Answer", room])
    return Table([], rows, "ll")
