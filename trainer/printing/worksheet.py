"""Questions on paper, and their answer key."""

from collections.abc import Iterator, Sequence

from documents.blocks import (
    Block,
    Document,
    Hands,
    Heading,
    Paragraph,
    Picture,
    Signatures,
    Table,
    Together,
)
from rules.basics.money import dollars, signed_dollars
from rules.basics.words import sentence
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import card_face
from rules.model.game import Game
from rules.model.steps import PLAYER
from trainer.questions.base import Question, Scene
from trainer.wording import stakes_in_words


def worksheet(game: Game, questions: Sequence[Question], seed: int) -> Document:
    rack = ", ".join(f"{chip.colour} {dollars(chip.cents)}" for chip in game.procedure.chips)
    blocks: list[Block] = [
        Signatures(["Name", "Date", "Score"]),
        Paragraph(
            f"Give each result as the player's: a loss has a minus sign. Chips: {rack}.", small=True
        ),
    ]
    for number, question in enumerate(questions, start=1):
        prompt = Heading(f"{number}. {question.prompt}", minor=True)
        blocks.append(Together([prompt, *_scene(game, question.scene)]))
    return Document(game.name, "Worksheet", _footer(game, seed), blocks)


def answer_key(game: Game, questions: Sequence[Question], seed: int) -> Document:
    rows = [
        [str(number), sentence(question.solution), _why(question)]
        for number, question in enumerate(questions, start=1)
    ]
    table = Table(["No.", "Answer", "Why"], rows, "rll")
    return Document(game.name, "Answer key", _footer(game, seed), [table])


def _footer(game: Game, seed: int) -> str:
    return f"Sheet {seed}   {fingerprint(game)}"


def _why(question: Question) -> str:
    lines = []
    for title, dealt in question.working.items():
        parts = [
            f"{result.bet.label} {signed_dollars(result.net_cents)}"
            + ("" if title else f": {dealt.why(result.bet.name)}")
            for result in dealt.in_house_order()
        ]
        lines += [f"{title}: {', '.join(parts)}"] if title else parts
    return "\n".join(lines) or question.why


def _scene(game: Game, scene: Scene) -> Iterator[Block]:
    if scene.picture:
        from trainer.printing.layout_picture import layout_png

        yield Picture(layout_png(scene.picture), "Stacks of chips round the winning number.")
    elif scene.cards:
        yield Hands(
            [(sentence(place), list(map(card_face, held))) for place, held in scene.cards.items()]
        )
    for seat, own in scene.seats.items():
        yield Hands(
            [(f"Seat {seat}", list(map(card_face, own.cards[PLAYER])))], stakes_in_words(game, own)
        )
    rows = [["Bets", stakes_in_words(game, scene)]] if scene.stakes and not scene.picture else []
    if scene.paid:
        paid = (f"{game.bet(bet).label} {signed_dollars(net)}" for bet, net in scene.paid.items())
        rows.append(["Settled as", ", ".join(paid)])
    rows += [[f"{letter})", text] for letter, text in scene.options.items()]
    yield Table([], [*rows, ["Answer", " \n " * (1 + bool(scene.seats))]], "ll")
