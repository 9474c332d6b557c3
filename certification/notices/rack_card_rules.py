"""The rules of play as they are printed on a rack card and on the dealer's sheet."""

from dataclasses import replace

from certification.notices.rack_card_turn import playing_items, result_items
from documents.notices import Item
from rules.basics.words import listing, sentence
from rules.model.bets import Bet, Lookup
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Draw, DrawRule, Turn
from rules.wording.bets import bet_in_words, settling_in_words, spots_in_words
from rules.wording.conditions import condition_title
from rules.wording.draw_charts import DrawChart, chart_of
from rules.wording.draws import totals_drawn
from rules.wording.hand_titles import line_title
from rules.wording.hands import hands_heading, hands_in_words
from rules.wording.round import paying_in_words, shoe_in_words, steps_in_words


def how_to_play_items(game: Game) -> list[Item]:
    """For players: what to bet on, how a round goes, and the bets that pays alone don't explain."""
    items = [Item("heading", "How to play"), Item("text", _what_to_bet_on(game))]
    for bet in game.companions:
        opening = game.bets[bet.opened_by]
        items.append(Item("text", f"Put as much on the {bet.label} as on the {opening.label}."))
    if game.turn:
        return [*items, *playing_items(game, game.turn)]
    items.append(Item("text", _dealing(game)))
    for bet in game.bets.values():
        if bet.spots:
            items.append(_bet_note(bet, spots_in_words(bet)))
        elif _needs_its_rules_told(game, bet):
            items.append(_bet_note(bet, settling_in_words(game, bet)))
    return items + drawing_items(game)


def _what_to_bet_on(game: Game) -> str:
    if game.turn:
        return _main_and_side_bets(game, game.bets[game.turn.bet])
    made_alone = [bet for bet in game.opening_bets.values() if not bet.needs]
    needed = {bet.needs for bet in game.opening_bets.values() if bet.needs}
    if len(made_alone) == 1 and needed == {made_alone[0].name}:
        return _main_and_side_bets(game, made_alone[0])
    bets = []
    for bet in game.opening_bets.values():
        if bet.needs:
            bets.append(f"{bet.label} (only with the {game.bets[bet.needs].label})")
        else:
            bets.append(bet.label)
    if len(bets) > 1:
        return f"Bet on {listing(bets, 'or')}, or on more than one."
    return f"Bet on {listing(bets)}."


def _main_and_side_bets(game: Game, main: Bet) -> str:
    side_bets = [bet.label for bet in game.opening_bets.values() if bet is not main]
    if not side_bets:
        return f"Make the {main.label} bet."
    return f"Make the {main.label} bet, and if you wish {listing(side_bets, 'or')}."


def _dealing(game: Game) -> str:
    """The equipment and the steps of the round, but for its draws, which have their own tables."""
    steps = tuple(step for step in game.steps if not isinstance(step, Draw))
    return " ".join([shoe_in_words(game.shoe), *steps_in_words(replace(game, steps=steps))])


def _needs_its_rules_told(game: Game, bet: Bet) -> bool:
    """Whether the player's choices bear on a bet that is more than a paytable or one pay."""
    if not game.decides(game.bets[bet.opened_by]) or bet.winning_rule:
        return False
    first_rule = bet.rules[0]
    is_only_a_paytable = first_rule.when is ALWAYS and isinstance(first_rule.pays, Lookup)
    return not is_only_a_paytable


def _bet_note(bet: Bet, sentences: list[str]) -> Item:
    return Item("text", f"{bet.label}. {' '.join(sentences)}")


def drawing_items(game: Game) -> list[Item]:
    """Each drawing table, with a row for each line, or for each total as a dealer's chart has."""
    items = []
    for draw in game.draws:
        items.append(Item("heading", f"The {draw.to} draws a card on"))
        chart = chart_of(game, draw)
        for place, rule in enumerate(chart.first if chart else draw.rules):
            case = _drawing_case(game, rule, is_first=place == 0)
            scores = line_title(rule.on) if rule.on else "stands"
            items.append(Item("text", sentence(case), scores))
        if chart:
            items += _chart_items(draw.to, chart)
    return items


def _chart_items(hand: str, chart: DrawChart) -> list[Item]:
    scores = totals_drawn(chart) if chart.after_a_stand else "stands"
    items = [
        Item("text", sentence(f"{chart.other} stood"), scores),
        Item("heading", f"Otherwise, against the {chart.other}'s card"),
    ]
    for row in chart.rows:
        total = sentence(f"{hand} on {line_title(row.totals)}")
        items.append(Item("text", total, chart.row_in_words(row)))
    return items


def _drawing_case(game: Game, rule: DrawRule, *, is_first: bool) -> str:
    if rule.when is not ALWAYS:
        return condition_title(game, rule.when)
    if is_first:
        return "always"
    return "otherwise"


def hand_items(game: Game) -> list[Item]:
    """How the hands rank, or a device's groups of numbers. Empty where there is nothing to say."""
    sentences = list(hands_in_words(game))
    if not sentences:
        return []
    return _under_heading(hands_heading(game), sentences)


def settlement_order_items(game: Game) -> list[Item]:
    return _under_heading("Order of settlement", list(paying_in_words(game)))


def dealing_a_turn_items(game: Game, turn: Turn) -> list[Item]:
    """For the dealer: the players' own rules, since the dealer has to hold them to those."""
    heading = Item("heading", "As the players are told")
    return [heading, *playing_items(game, turn), *result_items(game, turn)]


def bet_items(game: Game) -> list[Item]:
    """Every bet's rules in full, numbered in the order of settlement."""
    items = []
    for number, name in enumerate(game.procedure.order, start=1):
        bet = game.bets[name]
        items += _under_heading(f"{number}. {bet.label}", list(bet_in_words(game, bet)))
    return items


def _under_heading(heading: str, sentences: list[str]) -> list[Item]:
    items = [Item("heading", heading)]
    for text in sentences:
        items.append(Item("text", text))
    return items
