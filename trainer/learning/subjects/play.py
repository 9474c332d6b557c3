"""The steps on what happens before settling: the player's moves, offers and the drawing rules."""

from collections.abc import Iterator, Sequence

from rules.basics.words import listing, sentence
from rules.comparing.full_form import FullForm
from rules.equipment.cards import rank_symbol
from rules.keys.topics import HandTopic, OfferTopic, of_hand, of_offer
from rules.model.game import Game
from rules.model.steps import Draw, Offer, Turn
from rules.rankings.points import PointsRanking
from rules.wording.draw_charts import chart_of
from rules.wording.draws import before_the_chart
from rules.wording.turns.moves import offer_as_a_sentence
from trainer.dealing.turns.move_cases import move_cases
from trainer.learning.step import Step, of_skills, rule_of, saying
from trainer.learning.subjects import turn_terms
from trainer.learning.subjects.bets import settling_rule
from trainer.questions.topics import Topic
from trainer.reference import Reference, drawing_chart, moves
from trainer.reference.hands import special_hands


def move_steps(game: Game, turn: Turn, topics: Sequence[Topic]) -> Iterator[Step]:
    """A step on the turn as a whole, and then one for each move that can be refused."""
    form = FullForm(game)
    stands = [move.word for move in turn.moves.values() if move.stands]
    opening = saying(
        "The player chooses, and you see that the choice is allowed.",
        *(f"To {word} is to take no more cards." for word in stands),
        *turn_terms.peeking(game, turn),
    )
    facts = [sorted(turn.moves), form.of(turn.peek), form.of(turn.until)]
    yield Step("moves", "The player's moves", rule_of(opening, moves(game)), facts)
    cases = list(move_cases(game, turn))
    for move in turn.moves.values():
        keys = {asked.case.topic.key.stable for asked in cases if asked.move.word == move.word}
        own = [topic for topic in of_skills(topics, "move") if topic.id.key in keys]
        if own:
            reading = saying(*turn_terms.a_move_at_the_table(game, turn, move))
            rule = rule_of(moves(game, only=move), reading)
            title = f"When a player may {move.word}"
            yield Step(f"move: {move.word}", title, rule, form.of(move), own, examples=own[1:])


def offer_step(game: Game, offer: Offer, topics: Sequence[Topic]) -> Step:
    bet = game.bets[offer.bet]
    keys = {of_offer(bet, topic).stable for topic in OfferTopic}
    own = [topic for topic in of_skills(topics, "insurance") if topic.id.key in keys]
    even_money_key = of_offer(bet, OfferTopic.EVEN_MONEY).stable
    even_money = [topic for topic in own if topic.id.key == even_money_key]
    opening = saying(offer_as_a_sentence(game, offer), *turn_terms.timing_of(game, offer))
    rule = [opening, *settling_rule(game, bet)]
    if even_money:
        assert game.turn
        rule.append(saying(*turn_terms.even_money(game, game.turn, offer)))
    facts = FullForm(game).of(offer)
    return Step(
        f"offer: {bet.name}", f"Offering {bet.label}", rule, facts, own, examples=even_money
    )


def draw_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    """A step for each drawing table. Each shows them all, since one hand's stand leads on."""
    drawing_hands = [game.hands[draw.to] for draw in game.draws]
    named = None if game.repeating_draw else special_hands(game, drawing_hands)
    waiting = of_skills(topics, "draw")
    drawn: list[str] = []
    for draw in game.draws:
        own = _take_those_of(draw, waiting)
        drawn.append(draw.to)
        key = f"draw: {draw.to}"
        if drawn.count(draw.to) > 1:
            key += f" {drawn.count(draw.to)}"
        meanings = named.sentences if named else ()
        charts = [_as_far_as_needed(game, charted, draw) for charted in game.draws]
        opening = [*_drawing(game), *meanings]
        if warning := list(_drawing_nothing(game, draw)):
            # As one paragraph, these leave room on the screen for the chart.
            opening = [" ".join([*opening, *warning])]
        rule = rule_of(saying(*opening), *charts)
        title = sentence(f"when the {draw.to} draws")
        # The first lines are exceptions, such as a natural, so they make the worst examples.
        middle = len(own) // 2
        examples = [*own[middle:], *reversed(own[:middle])]
        yield Step(key, title, rule, FullForm(game).of(draw), own, examples=examples)


def _as_far_as_needed(game: Game, draw: Draw, taught: Draw) -> Reference:
    """A table for the step on `taught`. Rows on the card that it gives wait for their own step."""
    whole = drawing_chart(game, draw)
    chart = chart_of(game, draw)
    if chart is None or chart.other != taught.to or not _each_draws_once(game):
        return whole
    later = f"A later step teaches what the {draw.to} does when the {chart.other} has drawn."
    return Reference(whole.title, (*before_the_chart(game, draw, chart), later))


def _drawing_nothing(game: Game, draw: Draw) -> Iterator[str]:
    """A card that leaves a total as it was is easily taken for no card at all."""
    chart = chart_of(game, draw)
    if chart is None:
        return
    ranking = game.hands[chart.other].ranking
    if not isinstance(ranking, PointsRanking):
        return
    ranks = sorted({card.rank for card in game.shoe.copies})
    if blanks := [rank_symbol(rank) for rank in ranks if ranking.points[rank] == 0]:
        cards = listing(blanks, "or")
        yield f"A {cards} is a draw of 0, not a stand."


def _each_draws_once(game: Game) -> bool:
    return not game.repeating_draw and len({draw.to for draw in game.draws}) == len(game.draws)


def _take_those_of(draw: Draw, waiting: list[Topic]) -> list[Topic]:
    """Takes the first table's topics off a list. They end with the one on any hand."""
    last = of_hand(draw.to, HandTopic.ANY_HAND).stable
    taken: list[Topic] = []
    while waiting and (not taken or taken[-1].id.key != last):
        taken.append(waiting.pop(0))
    return taken


def _drawing(game: Game) -> Iterator[str]:
    yield "To draw is to take another card, and to stand is to take none. The rule decides."
    if len(game.draws) > 1 and _each_draws_once(game):
        yield "The rules go in this order, and each hand draws one card at most."
    elif len(game.draws) > 1:
        yield "The rules go in this order. A hand that has drawn is judged with its new card."
    if game.turn:
        yield from turn_terms.drawing_after_turns(game, game.turn)
