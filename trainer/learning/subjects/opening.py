"""The first steps: what the game is played with, and how a round goes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rules.basics.words import listing, sentence
from rules.comparing.full_form import FullForm
from rules.equipment.cards import JOKER, SUIT_NAMES, Card, rank_name
from rules.model.game import Game
from rules.model.steps import PLAYER, Arrange, Deal, DealUntil, Decision, Draw, Offer, Turn
from rules.wording.notation import written_card, written_suit
from rules.wording.reasons.bets import one_who_bets
from rules.wording.round import shoe_in_words, steps_in_words
from trainer.learning.step import Step, of_skills, rule_of, saying
from trainer.questions.topics import Topic
from trainer.reference import Reference, number_groups

_SUIT_COLOURS = {"s": "black", "h": "red", "d": "red", "c": "black"}


def opening_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    yield _the_game(game)
    form = FullForm(game)
    facts = [form.of(game.deals), [choice.name for choice in game.choices]]
    rule = rule_of(saying(*_round_in_outline(game)), saying(*_words_of_the_round(game)))
    yield Step("round", "How a round goes", rule, facts, examples=of_skills(topics, "payout"))


def _the_game(game: Game) -> Step:
    equipment = shoe_in_words(game.shoe)
    welcome = saying(
        f"{game.name}. {game.about}".strip(),
        f"You are the dealer. {sentence(one_who_bets(game))}s put chips on bets, and the amount on "
        "a bet is its stake. When the round is over you settle each bet: you take it, leave it, "
        "or pay it.",
    )
    if game.device:
        rule = rule_of(welcome, saying(equipment), number_groups(game))
        return Step("game", "The game and its numbers", rule, _equipment_facts(game))
    cards = Reference(
        "The cards",
        (
            f"The game uses {equipment[0].lower()}{equipment[1:]}",
            *_about_jokers(game),
            "Each card has a rank and a suit. A rank is a number, or J (jack), Q (queen), "
            f"K (king) or A (ace). In writing, {written_card(Card(10, 'h'))} is the ten of hearts. "
            "The suits are:",
        ),
        tuple(_suit_row(suit) for suit in _SUIT_COLOURS),
    )
    return Step(
        "game",
        "The game and its cards",
        rule_of(welcome, cards),
        _equipment_facts(game),
        named_cards=list(_one_of_each_suit(game)),
    )


def _about_jokers(game: Game) -> Iterator[str]:
    if JOKER in game.shoe.copies:
        yield "A joker has no rank or suit of its own. A later step says what it stands for."


def _one_of_each_suit(game: Game) -> Iterator[tuple[Card, str]]:
    for suit in _SUIT_COLOURS:
        ranks = [card.rank for card in game.shoe.copies if card.suit == suit and card != JOKER]
        if ranks:
            rank = max(ranks)
            yield Card(rank, suit), f"{rank_name(rank)} of {SUIT_NAMES[suit]}"
    if JOKER in game.shoe.copies:
        yield JOKER, "joker"


def _equipment_facts(game: Game) -> object:
    """The cards or numbers that there are. How many decks changes nothing for a dealer."""
    groups = game.device.groups if game.device else {}
    named = {name: sorted(map(str, faces)) for name, faces in groups.items()}
    return [sorted(map(str, game.shoe.copies)), named]


def _suit_row(suit: str) -> tuple[str, str]:
    return written_suit(suit), f"{SUIT_NAMES[suit]}, which are {_SUIT_COLOURS[suit]}"


def _round_in_outline(game: Game) -> Iterator[str]:
    """The round from end to end. Whatever has a step of its own is only named."""
    yield f"{sentence(one_who_bets(game))}s make their bets."
    for is_plain, run in groupby(
        game.steps, lambda step: isinstance(step, Deal | DealUntil | Decision)
    ):
        if is_plain:
            yield from steps_in_words(replace(game, steps=tuple(run)))
            continue
        for step in run:
            if isinstance(step, Offer):
                yield f"You may have to offer the {game.bets[step.bet].label} bet."
            elif isinstance(step, Turn):
                yield "Each player in turn plays their hand, and may take more cards."
            elif isinstance(step, Arrange) and step.by_choice:
                yield "Each player sets their cards as two hands, a high one and a low one."
            elif isinstance(step, Arrange):
                yield f"You set the {step.hand}'s cards as two hands by a rule, the house way."
            elif isinstance(step, Draw):
                cards = "more cards" if step.repeats else "another card"
                yield f"The {step.to} may get {cards}, by a fixed rule."
    yield "You settle every bet. The steps that follow teach each part of this."


def _words_of_the_round(game: Game) -> Iterator[str]:
    if game.device:
        return
    if not game.deal_until or len(game.hands) > 1:
        yield "A hand is the cards that are judged together."
    if not game.seats_hold_cards:
        places = listing(f'"{place}"' for place in game.places)
        yield f"Nobody at the table holds cards. You deal them to places called {places}."
        yield "These are only names. All the bets at the table are settled on the same cards."
        if PLAYER in game.places:
            yield f'So "the {PLAYER} wins" speaks of that hand, and not of anyone who has bet.'
    for word in dict.fromkeys(choice.word for choice in game.choices if not choice.effects):
        yield f"To {word} is to go on with the bets as they are."
    if game.can_fold:
        folds = listing(dict.fromkeys(choice.word for choice in game.choices if choice.folds), "or")
        yield f"To {folds} is to give the hand up."
