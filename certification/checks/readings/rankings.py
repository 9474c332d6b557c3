"""Rankings and names that do not say what they seem to."""

from collections.abc import Iterator

from certification.checks.readings.doubt import Doubt
from certification.checks.readings.of_cards import always_fits
from rules.basics.errors import Fault
from rules.basics.words import quoted, slug
from rules.equipment.cards import ACE, SUITS, Card
from rules.loading.rankings import classes_written
from rules.model.bets import Bet
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.syntax.nodes import MappingNode


def specials_of_the_best_cards(game: Game) -> Iterator[Fault]:
    """Where a hand has cards to spare, a special looks only at those that make its best hand."""
    for name, test in game.tests:
        hand = game.hands[name]
        ranking = hand.ranking
        if not isinstance(test, Special) or not isinstance(ranking, PatternRanking):
            continue
        specials = _section(game, ranking).mapping("specials")
        if hand.size == ranking.best_of or slug(test.name) not in specials:
            continue
        says_which = test.from_any_cards or "from" in specials.mapping(slug(test.name))
        if says_which or _is_always_the_best(test, ranking):
            continue
        doubt = Doubt(
            f"a test of the {ranking.best_of} cards that make the best hand",
            "from: best hand",
            f"any {ranking.best_of} of the {hand.size} cards",
            "from: any cards",
        )
        yield doubt.fault(game, test.name, specials.key(slug(test.name)).location)


def _is_always_the_best(special: Special, ranking: PatternRanking) -> bool:
    """Whether no other cards of a hand can outrank those that make a special, as with a royal."""
    if special.run:
        return True  # It is made of any of the cards, and cannot say otherwise.
    top = len(ranking.classes) - 1
    top_needs_a_wild_card = ranking.wild and sum(ranking.classes[top].sets[:1]) > len(SUITS)
    if top_needs_a_wild_card and special.level != top:
        # No one would expect a royal to be paid where its wild cards make five of a kind.
        top -= 1
    is_suited = bool(special.suit_groups) and all(len(suits) == 1 for suits in special.suit_groups)
    if special.level == top:
        if not special.ranks and not special.suit_groups:
            return True
        is_suited = is_suited or ranking.classes[top].suited
    if not special.ranks:
        return False
    suits = "ssssssss" if is_suited else "shdcshdc"
    cards = tuple(Card(rank, suit) for rank, suit in zip(special.ranks, suits, strict=False))
    return ranking.value(cards).strength[:2] == (top, ACE)


def classes_that_never_come(game: Game) -> Iterator[Fault]:
    """A hand takes the first class that it fits, so a wider class hides a narrower one below it."""
    for ranking in dict.fromkeys(hand.ranking for hand in game.hands.values()):
        if not isinstance(ranking, PatternRanking):
            continue
        best_first = ranking.classes[::-1]
        nodes = classes_written(_section(game, ranking))
        for place, (shape, node) in enumerate(zip(best_first, nodes, strict=True)):
            hiding = [above for above in best_first[:place] if always_fits(shape, above)]
            if hiding:
                finding = (
                    f"No hand is ever {quoted(shape.name)}: any that would be is first taken as "
                    f"{quoted(hiding[0].name)}, which is listed above it."
                )
                message = f"{finding} List the best hand first."
                yield game.origin.fault_about(message, node.location).printed_as(finding)


def names_of_two_bets(game: Game) -> Iterator[Fault]:
    """A label or another name that two bets share can stand for only one of them."""
    owners: dict[str, Bet] = {}
    section = game.origin.merged.mapping("bets")
    for bet in game.bets.values():
        for spelling in dict.fromkeys(bet.spellings):
            earlier = owners.setdefault(spelling, bet)
            if earlier is bet:
                continue
            message = (
                f'The bets "{earlier.name}" and "{bet.name}" both answer to {quoted(spelling)}, '
                f'and commands and logs take it as "{game.bet(spelling).name}". Give each a '
                '"label" and "also-called" of its own.'
            )
            keys = [section.key(sharer.name).location for sharer in (bet, earlier)]
            finding = f"The {earlier.label} and {bet.label} bets share the name {quoted(spelling)}."
            yield game.origin.fault(message, *keys).printed_as(finding)


def _section(game: Game, ranking: PatternRanking) -> MappingNode:
    return game.origin.merged.mapping("rankings").mapping(ranking.name)
