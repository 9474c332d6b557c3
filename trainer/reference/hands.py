"""References on hands: what cards count, melds, the order of hands, and who wins."""

from collections.abc import Iterable

from rules.basics.words import listing, sentence
from rules.equipment.cards import ACE, rank_symbol
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Matcher, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Ace
from rules.wording.hands import ace_in_words, meld_title, qualifier_in_words, wild_rules
from rules.wording.notation import written_cards
from rules.wording.specials import special_meaning, special_meanings
from trainer.reference.examples import example_of_class, example_of_meld
from trainer.reference.reference import Reference

_HIGHEST_NUMBER = 10
_BEFORE_EXAMPLES = "Here is one of each."
_NO_EXAMPLE = "no example from this shoe"
_ACE_IN_A_RUN = {
    Ace.LOW: "The ace is low: it runs with a 2, and not with a king.",
    Ace.HIGH: "The ace is high: it runs with a king, and not with a 2.",
    Ace.HIGH_OR_LOW: "The ace runs with a 2 or with a king, but not with both.",
}


def card_values(game: Game, hand: Hand) -> Reference | None:
    """What each card counts, in a hand of points."""
    ranking = hand.ranking
    if not isinstance(ranking, PointsRanking):
        return None
    sentences = []
    if ranking.modulo:
        example = ranking.modulo + ranking.modulo // 2
        counts = example % ranking.modulo
        sentences.append(f"Drop each whole {ranking.modulo}: {example} counts {counts}.")
    if ranking.busting:
        sentences.append(f"A total over {ranking.busting.limit} is bust.")
        if ranking.busting.soft_ranks:
            cards = listing(map(rank_symbol, sorted(ranking.busting.soft_ranks)), "or")
            sentences.append(
                f"Each {cards} counts its higher value, unless that would bust the hand. A total "
                "that uses a higher value is soft."
            )
    return Reference("Card values", tuple(sentences), _value_rows(game, ranking))


def _value_rows(game: Game, ranking: PointsRanking) -> tuple[tuple[str, str], ...]:
    in_the_shoe = {card.rank for card in game.shoe.copies}
    ranks_by_value: dict[str, list[str]] = {}
    at_face_value = False
    for rank in sorted(in_the_shoe, key=lambda rank: (rank != ACE, rank)):
        values = ranking.values_of(rank)
        if values == (rank,) and rank <= _HIGHEST_NUMBER:
            at_face_value = True
        else:
            ranks_by_value.setdefault(listing(map(str, values), "or"), []).append(rank_symbol(rank))
    rows = [(", ".join(ranks), value) for value, ranks in ranks_by_value.items()]
    if at_face_value:
        rows.append(("others", "face value"))
    return tuple(rows)


def melds(game: Game, hand: Hand, *, brief: bool = False) -> Reference | None:
    """The melds, which count nothing. Unless it is `brief`, each has an example."""
    ranking = hand.ranking
    if not isinstance(ranking, PointsRanking) or not ranking.melds:
        return None
    if brief:
        kinds = listing(map(meld_title, ranking.melds), "or")
        return Reference("Melds", (f"A {kinds} counts 0.",))
    sentences = ["A meld counts 0. A card serves in one meld only: take the lowest count."]
    if any(meld.run for meld in ranking.melds):
        sentences.append(_ACE_IN_A_RUN[ranking.ace])
    rows = []
    for meld in ranking.melds:
        if example := example_of_meld(game.shoe, ranking, meld):
            rows.append((meld_title(meld), written_cards(example)))
        else:
            rows.append((meld_title(meld), _NO_EXAMPLE))
    return Reference("Melds", (*sentences, _BEFORE_EXAMPLES), tuple(rows))


def order_of_hands(game: Game, hand: Hand, *, brief: bool = False) -> Reference | None:
    """The classes of hand, the best first. Unless it is `brief`, each has an example."""
    ranking = hand.ranking
    if not isinstance(ranking, PatternRanking):
        return None
    if ranking.best_of == 1:
        return Reference("Order of cards", ("The higher card wins.", *ace_in_words(ranking)))
    title = "Order of hands, best first"
    if ranking.best_of < hand.size:
        title = f"Order of hands, on the best {ranking.best_of} of {hand.size} cards"
    if brief:
        names = ", ".join(shape.name for shape in reversed(ranking.classes))
        return Reference(title, (f"{sentence(names)}.", *wild_rules(ranking)))
    rows = []
    for level, shape in reversed(list(enumerate(ranking.classes))):
        if example := example_of_class(game.shoe, ranking, level):
            rows.append((shape.name, written_cards(example)))
        else:
            rows.append((shape.name, _NO_EXAMPLE))
    notes = (*ace_in_words(ranking), *wild_rules(ranking), _BEFORE_EXAMPLES)
    return Reference(title, notes, tuple(rows))


def special_hands(game: Game, hands: Iterable[Hand]) -> Reference | None:
    """What each special hand that the rules look for in some hands means, such as a natural."""
    names = {hand.name for hand in hands}
    return meanings_of(game, [(name, test) for name, test in game.tests if name in names])


def meanings_of(game: Game, tests: Iterable[tuple[str, Matcher]]) -> Reference | None:
    """What the special hands among some tests mean. Each comes with the name of its hand."""
    worth_explaining = special_meanings(game)
    sentences = []
    for name, test in tests:
        if isinstance(test, Special):
            meaning = special_meaning(game.hands[name].ranking, test)
            if meaning in worth_explaining:
                sentences.append(meaning.as_sentence)
    if not sentences:
        return None
    return Reference("Special hands", tuple(dict.fromkeys(sentences)))


def qualifier(game: Game) -> Reference | None:
    """The weakest hand with which the second hand of the showdown plays."""
    if not game.showdown or not game.showdown.qualifier:
        return None
    return Reference("Qualifier", (qualifier_in_words(game.showdown),))


def who_wins(game: Game, *, brief: bool = False) -> Reference | None:
    """How the two hands of the showdown are compared, and what happens when they are equal."""
    showdown = game.showdown
    if not showdown:
        return None
    ranking = game.hands[showdown.first].ranking
    sentences = []
    if isinstance(ranking, PointsRanking):
        better = "lower" if ranking.low_wins else "higher"
        sentences.append(f"The {better} total wins.")
        if ranking.busting:
            for special in ranking.busting.above_scores:
                sentences.append(f"{sentence(special.name)} beats any total.")
    elif isinstance(ranking, PatternRanking) and ranking.best_of > 1 and not brief:
        sentences.append(
            "Between hands of one kind, compare any matching cards first, the larger set before "
            "the smaller, and then the others from the highest down. Suits never decide."
        )
    if showdown.ties != "push":
        sentences.append(f"The {showdown.ties} wins ties.")
    elif not brief:
        sentences.append("Equal hands tie.")
    if not sentences:
        return None
    return Reference("Who wins", tuple(sentences))
