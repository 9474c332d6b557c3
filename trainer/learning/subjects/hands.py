"""The steps on reading one hand: card values, melds, totals, and the order of hands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from rules.basics.words import listing
from rules.comparing.full_form import FullForm
from rules.equipment.cards import rank_symbol
from rules.keys.topics import HandTopic, TotalTopic, of_hand, of_total
from rules.model.conditions import tests_in
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.rankings.shapes import Ace, Shape
from rules.wording.hand_titles import hand_title, line_title
from rules.wording.hands import ace_in_words, hand_in_words, wild_rules
from rules.wording.specials import special_meaning
from trainer.dealing.card_cases import hand_cases
from trainer.dealing.traps import hand_traps, wild_traps
from trainer.learning.step import Step, of_skills, rule_of, saying
from trainer.questions.hands import ranks_have_no_order
from trainer.questions.topics import Topic
from trainer.reference import Reference, card_values, melds, order_of_hands
from trainer.reference.hands import meanings_of, special_hands

_SEQUENCE = "2 3 4 5 6 7 8 9 10 J Q K"
_RANKS_IN_ORDER = {
    Ace.LOW: f"From the lowest, the ranks go A {_SEQUENCE}.",
    Ace.HIGH: f"From the lowest, the ranks go {_SEQUENCE} A.",
    Ace.HIGH_OR_LOW: f"From the lowest, the ranks go {_SEQUENCE} A.",
}


def hand_steps(game: Game, hand: Hand, topics: Sequence[Topic]) -> Iterator[Step]:
    """The steps on one of the hands that a drill asks about."""
    ranking = hand.ranking
    if isinstance(ranking, PointsRanking) and ranking.busting and hand.draws:
        yield from _totals(game, hand, ranking.busting, topics)
        return
    keys = {case.topic.key.stable for case in hand_cases(game, hand)}
    own = [topic for topic in of_skills(topics, "hand") if topic.id.key in keys]
    trap_keys = {case.topic.key.stable for case in hand_traps(hand)}
    traps = [topic for topic in own if topic.id.key in trap_keys]
    plain = [topic for topic in own if topic.id.key not in trap_keys]
    if isinstance(ranking, PatternRanking):
        yield from _patterns(game, hand, ranking, plain, traps)
    elif isinstance(ranking, PointsRanking):
        yield from _points(game, hand, ranking, plain, traps)


def ranks_in_order(ace: Ace) -> str:
    return _RANKS_IN_ORDER[ace]


def shape_in_words(shape: Shape) -> str:
    """What makes a class of hand or a meld, for someone who has never heard its name.

    >>> shape_in_words(Shape("full house", sets=(3, 2)))
    '3 of one rank and 2 of another'
    """
    phrases = []
    if shape.run:
        phrases.append(f"{shape.run} ranks in a row")
    if shape.sets:
        first, *others = shape.sets
        phrases.append(listing([f"{first} of one rank", *(f"{n} of another" for n in others)]))
    if shape.suited:
        phrases.append("all of one suit")
    return ", ".join(phrases) or "none of the above"


def _explained(reference: Reference | None, shapes: Sequence[Shape]) -> Reference:
    """A reference that has a row for each shape, with the shape's meaning before its example."""
    assert reference
    rows = []
    for shape, (name, example) in zip(shapes, reference.rows, strict=True):
        rows.append((name, f"{shape_in_words(shape)}: {example}"))
    return replace(reference, rows=tuple(rows))


def _patterns(
    game: Game, hand: Hand, ranking: PatternRanking, plain: list[Topic], traps: list[Topic]
) -> Iterator[Step]:
    facts = FullForm(game).of(ranking)
    order = order_of_hands(game, hand)
    assert order
    naming = saying(f"Look at {hand_in_words(hand)}, and name the first line below that fits.")
    ranks = "" if ranks_have_no_order(game, hand) else ranks_in_order(ranking.ace)
    rule = rule_of(naming, saying(ranks, *_not_by_points(game)))
    if ranking.best_of > 1:
        rule.append(_explained(order, ranking.classes[::-1]))
    rule += rule_of(special_hands(game, [hand]))
    rule += rule_of(saying(*_named_apart(game, hand)))
    title = f"Hands of {ranking.best_of} cards"
    if hand.name not in game.places:
        title = f"Reading the {hand_title(hand)}"
    yield Step(f"hands: {hand.name}", title, rule, facts, plain, examples=plain[len(plain) // 2 :])
    wild_keys = {case.topic.key.stable for case in wild_traps(hand)}
    if wild := [topic for topic in traps if topic.id.key in wild_keys]:
        advice = "Look for a wild card first, and try it in each hand from the best down."
        rule = [saying(*wild_rules(ranking), advice)]
        yield Step(f"wild cards: {hand.name}", "Wild cards", rule, facts, wild, examples=wild)
    traps = [topic for topic in traps if topic.id.key not in wild_keys]
    if traps:
        runs = [shape for shape in ranking.classes if shape.run]
        names = listing((shape.name for shape in runs), "or")
        opening = saying(f"A run is ranks in a row, as in a {names}. Take care with the ace.")
        aces = saying(*ace_in_words(ranking))
        rule = [opening, aces, _runs_with_an_ace(ranking.ace, runs[0].run)]
        yield Step(f"aces: {hand.name}", "The ace in a run", rule, facts, traps)


def _not_by_points(game: Game) -> Iterator[str]:
    """A warning for a game that has first taught some ranks as counting the same."""
    main = next(iter(game.hands.values())).ranking
    if not isinstance(main, PointsRanking):
        return
    for low, high in combinations(sorted({card.rank for card in game.shoe.copies}), 2):
        if main.values_of(low) == main.values_of(high):
            yield (
                f"Points play no part here: {rank_symbol(low)} and {rank_symbol(high)} count the "
                "same, but are different ranks."
            )
            return


def _named_apart(game: Game, hand: Hand) -> Iterator[str]:
    """A special hand that a paytable lists is called by its own name, and not by its class."""
    titles = []
    for lookup in game.paytables.values():
        for line in lookup.table.lines:
            test = line.matcher
            if lookup.hand == hand.name and isinstance(test, Special) and not test.holds:
                titles.append(f'"{line_title(test)}"')
    if titles:
        yield f"Say {listing(dict.fromkeys(titles), 'or')} where that fits."


def _runs_with_an_ace(ace: Ace, length: int) -> Reference:
    ranks = _SEQUENCE.split()
    rows = []
    for cards, barred_by in (
        (["A", *ranks[: length - 1]], Ace.HIGH),
        ([*ranks[1 - length :], "A"], Ace.LOW),
    ):
        rows.append(("-".join(cards), "is no run" if ace is barred_by else "is a run"))
    if length > 2:
        rows.append(("-".join(["K", "A", *ranks[: length - 2]]), "is no run"))
    return Reference("", rows=tuple(rows))


def _points(
    game: Game, hand: Hand, ranking: PointsRanking, plain: list[Topic], traps: list[Topic]
) -> Iterator[Step]:
    form = FullForm(game)
    values = card_values(game, hand)
    adding = saying(
        f"Add up {hand_in_words(hand)} to get its points.",
        "Face value is the number on the card.",
    )
    facts = [form.of(ranking.points), ranking.modulo]
    key = f"values: {hand.name}"
    if not ranking.melds:
        rule = rule_of(adding, values, _special_in_play(game, hand))
        yield Step(key, "What the cards count", rule, facts, plain, examples=plain[::-1])
        return
    no_meld = of_hand(hand.name, HandTopic.NO_MELD).stable
    unmelded = [topic for topic in plain if topic.id.key == no_meld]
    yield Step(key, "What the cards count", rule_of(adding, values), facts, unmelded)
    meld_facts = [form.of(ranking.melds), ranking.ace.value]
    explained = _explained(melds(game, hand), ranking.melds)
    meaning = saying(
        "Some cards go together to make a meld. Leave them out, and add up the rest.",
        ranks_in_order(ranking.ace) if any(meld.run for meld in ranking.melds) else "",
    )
    melded = [topic for topic in plain if topic.id.key != no_meld]
    rule = rule_of(meaning, explained, _special_in_play(game, hand))
    yield Step(f"melds: {hand.name}", "Melds", rule, meld_facts, melded, examples=melded[1:])
    if traps:
        overlap = saying(
            "Sometimes one card could join either of two melds. Try it both ways, and count the "
            "way that leaves fewer points."
        )
        rule = [overlap, explained]
        title = "Melds that are easy to misread"
        yield Step(f"hard melds: {hand.name}", title, rule, meld_facts, traps, examples=traps[::-1])


def _special_in_play(game: Game, hand: Hand) -> Reference | None:
    """The special hands that the drawing rules look for. Others wait for the step on their bet."""
    tests = tests_in(rule.when for draw in game.draws for rule in draw.rules)
    return meanings_of(game, [(name, test) for name, test in tests if name == hand.name])


def _totals(game: Game, hand: Hand, busting: Busting, topics: Sequence[Topic]) -> Iterator[Step]:
    keys = {of_total(hand.name, topic).stable for topic in TotalTopic}
    own = [topic for topic in topics if topic.id.key in keys]
    soft = of_total(hand.name, TotalTopic.HARDENED).stable
    examples = [topic for topic in own if topic.id.key == soft]
    meaning = saying(
        "Add the cards up to get the hand's total. Face value is the number on the card.",
        "A hand busts when its total goes too high, and it then takes no more cards.",
    )
    softness = saying()
    if busting.soft_ranks:
        softness = saying(
            "A total that is not soft is hard. When a new card would bust a soft hand, the card "
            "that was counting its higher value drops to its lower one."
        )
    # Hands that only a paytable names wait for the step on their bet.
    naturals = [
        special_meaning(hand.ranking, special).as_sentence for special in busting.above_scores
    ]
    can_split = game.turn and game.turn.most_hands > 1
    if can_split and any(special.unsplit for special in busting.above_scores):
        naturals.append("A split makes two hands out of one. A later step teaches it.")
    rule = rule_of(meaning, card_values(game, hand), softness, saying(*naturals))
    facts = FullForm(game).of(hand.ranking)
    key = f"values: {hand.name}"
    title = "What the cards count"
    yield Step(
        key, title, rule, facts, of_skills(own, "hand"), examples=of_skills(examples, "hand")
    )
    calling = saying(
        "At the table you call the total aloud each time a card is added, starting with the first "
        f"{hand.size} cards together. The numbers alone are enough."
    )
    yield Step(
        f"totals: {hand.name}",
        "Calling totals",
        rule_of(calling, card_values(game, hand), softness),
        facts,
        of_skills(own, "totals"),
        examples=of_skills(examples, "totals"),
    )
