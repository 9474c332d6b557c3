"""What a round with a turn, or with a draw that repeats, asks of the rest of its game."""

from collections.abc import Iterator, Mapping, Sequence

from rules.basics.errors import FileError
from rules.basics.words import counted
from rules.equipment.cards import Shoe
from rules.model.bets import Bet
from rules.model.conditions import choices_named_in, hands_in
from rules.model.hands import Hand
from rules.model.steps import Draw, Step, Turn, most_cards
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.syntax.nodes import MappingNode, ScalarNode


def faults_of_bets(
    root: MappingNode, bets: Mapping[str, Bet], turn: Turn | None
) -> Iterator[FileError]:
    """Only the turn's own bet is settled hand by hand, so only it can ask about hands and moves."""
    section = root.mapping("bets")
    for name, bet in bets.items():
        key = section.key(name)
        if turn and name == turn.bet:
            yield from _faults_of_giving_up(root, bet, turn)
            yield from _faults_of_idle_rules(key, bet, turn)
        elif any(rule.first_stake_only for rule in bet.rules):
            yield key.error('"only" belongs to the bet of a "turn", whose stake can grow.')
        elif turn and bet.opened_by == turn.bet:
            yield key.error("No bet can follow from that of a turn. Moves add to its own stake.")
        elif turn and _asks_about_the_turn(bet, turn):
            yield key.error(
                f"The {turn.hand} may end with several hands, so only the {turn.bet} bet can ask "
                f'about them or their moves. Under "hands", add a hand with '
                f'"cards: {turn.hand} 1-2" and a "ranking", and name it as this bet\'s "hand".'
            )


def _asks_about_the_turn(bet: Bet, turn: Turn) -> bool:
    conditions = [rule.when for rule in bet.rules]
    hands = {*hands_in(conditions), *(lookup.hand for lookup in bet.lookups())}
    return turn.hand in hands or bool(choices_named_in(conditions))


def _faults_of_giving_up(root: MappingNode, bet: Bet, turn: Turn) -> Iterator[FileError]:
    priced = choices_named_in(rule.when for rule in bet.rules)
    for word, move in turn.moves.items():
        if move.gives_up and word not in priced:
            key = root.mapping("moves").key(word)
            yield key.error(
                f"Say what giving up costs, with a settle line of the {bet.name} bet such as "
                f'"{{when: player chose {word}, pays: loses half}}".'
            )


def _faults_of_idle_rules(key: ScalarNode, bet: Bet, turn: Turn) -> Iterator[FileError]:
    """Faults for settle lines that would not do what they seem to."""
    stake_can_grow = any(move.adds for move in turn.moves.values())
    if not stake_can_grow and any(rule.first_stake_only for rule in bet.rules):
        yield key.error(
            '"only" changes nothing, since no move "adds" to a stake. After a split, each hand '
            "has a first stake of its own."
        )
    for word in choices_named_in(rule.when for rule in bet.rules):
        if turn.moves[word].stands:
            yield key.error(
                f'A hand with no other move is finished without "{word}", so no settle line can '
                "ask about that choice. Ask about its cards."
            )


def check_shoe_lasts(
    deck: MappingNode, shoe: Shoe, steps: Sequence[Step], hands: Mapping[str, Hand]
) -> None:
    """Refuses a shoe that could run out in a round whose hands take card after card.

    It goes by points. A hand takes its last card at no more than the limit, so the points that a
    round can use are bounded, however many cards they come in.
    """
    highest_to_draw = _highest_totals_that_draw(steps, hands)
    ranking = hands[highest_to_draw[0][0]].ranking
    assert isinstance(ranking, PointsRanking)
    open_ended = {place for place, _ in highest_to_draw}
    largest_card = max(ranking.points[card.rank] for card in shoe.copies)
    most_points = 0
    for place, highest in highest_to_draw:
        most_points += max(highest + largest_card, hands[place].size * largest_card)
    for step in steps:
        for place, cards in most_cards(step).items():
            if place not in open_ended:
                most_points += cards * largest_card
    before_the_last_card = most_points - largest_card
    in_the_shoe = ranking.face_total(shoe.contents)
    if in_the_shoe <= before_the_last_card:
        raise deck.error(
            f"The shoe could run out. Its {counted(shoe.size, 'card')} have {in_the_shoe} points "
            f"in all, and a round needs more than {before_the_last_card}."
        )


def _highest_totals_that_draw(
    steps: Sequence[Step], hands: Mapping[str, Hand]
) -> list[tuple[str, int]]:
    """For each hand that a round can have and that takes card after card, its place and total."""
    totals = []
    for step in steps:
        if isinstance(step, Turn):
            totals += step.most_hands * [(step.hand, _limit(hands[step.hand]))]
        elif isinstance(step, Draw) and step.repeats:
            highest = max((rule.on.high for rule in step.rules if rule.on), default=0)
            totals.append((step.to, min(highest, _limit(hands[step.to]))))
    return totals


def _limit(hand: Hand) -> int:
    busting = busting_of(hand.ranking)
    assert busting
    return busting.limit
