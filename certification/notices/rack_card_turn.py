"""The rules of a game that has a turn, as players expect to find them on a rack card."""

from certification.notices.rack_card_moves import move_on_the_card, moves_in_order
from documents.notices import Item
from rules.basics.words import listing, sentence
from rules.equipment.cards import rank_plural
from rules.model.bets import Lookup, Rule
from rules.model.conditions import Chose, Compares, Condition, Has, Verb, never_holds, parts_of
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, Pay, pay_text
from rules.model.steps import Draw, Turn
from rules.rankings.matchers import Score, Special
from rules.rankings.points import PointsRanking
from rules.wording.conditions import condition_in_words, condition_title
from rules.wording.draws import draw_in_words
from rules.wording.hand_titles import line_title
from rules.wording.house_rules import (
    charlie_rule,
    deals_in_brief,
    occasion,
    offer_in_brief,
    other_ends,
)
from rules.wording.round import shoe_in_words
from rules.wording.specials import special_meaning
from rules.wording.standing_totals import soft_rule, standing_totals


def turn_headlines(game: Game, turn: Turn) -> list[str]:
    """What the felt says: the pay for a hand that beats any total, the dealer's rule, insurance."""
    headlines = []
    busting = _ranking(game, turn).busting
    naturals = busting.above_scores if busting else ()
    for natural in naturals:
        if pay := _pay_for(game, turn, natural):
            headlines.append(f"{sentence(line_title(natural))} pays {pay_text(pay)}")
    draw = game.repeating_draw
    if draw and (totals := standing_totals(game, draw)):
        headlines.append(f"{sentence(draw.to)} {soft_rule(totals)}")
    for offer in game.offers:
        bet = game.bets[offer.bet]
        if bet.own_pay is not None and bet.own_pay > 0:
            headlines.append(f"{bet.label} pays {pay_text(bet.own_pay)}")
    return headlines


def _pay_for(game: Game, turn: Turn, natural: Special) -> Pay | None:
    """What a special hand wins, by a rule of its own or by its line of a paytable."""
    bet = game.bets[turn.bet]
    pays = [rule.pays for rule in bet.rules if rule.when == Has(turn.hand, natural)]
    pays += [line.pay for line in bet.lines() if line.matcher == natural]
    return next((pay for pay in pays if isinstance(pay, Pay) and pay > 0), None)


def playing_items(game: Game, turn: Turn) -> list[Item]:
    """How hands are counted and dealt, what the player may do, and what the dealer must."""
    items = [Item("text", _counting(game, turn)), Item("text", _dealing(game, turn))]
    items.append(Item("heading", "Your choices"))
    for move in moves_in_order(turn):
        items.append(Item("text", move_on_the_card(game, turn, move)))
    for offer in game.offers:
        bet = game.bets[offer.bet]
        items.append(Item("text", f"{bet.label}: bet {offer_in_brief(game, offer)}."))
    if finishing := _finishing(game, turn):
        items.append(Item("text", finishing))
    for draw in game.draws:
        items += [Item("heading", f"The {draw.to}"), Item("text", _drawing(game, draw))]
    return items


def house_rules_panel(game: Game, turn: Turn) -> list[Item]:
    """For a sign: the shoe, and those moves on which houses differ."""
    items = [Item("heading", "House rules"), Item("small", shoe_in_words(game.shoe))]
    for move in moves_in_order(turn):
        if move.wager or move.gives_up or (move.stands and move.conditions):
            items.append(Item("small", move_on_the_card(game, turn, move)))
    wins = [*_sure_win(game, turn), *_charlie(game, turn)]
    for note in [*_without_a_peek(game, turn), *wins, *_odd_pushes(game, turn)]:
        items.append(Item("small", note))
    return items


def result_items(game: Game, turn: Turn) -> list[Item]:
    """The rules of the turn's bet, a row for each."""
    items = [Item("heading", "Who wins")]
    for rule in game.bets[turn.bet].rules:
        if not never_holds(rule.when):
            items.append(Item("text", sentence(condition_title(game, rule.when)), _result(rule)))
    note = "Each hand is settled by the first line that fits, on all that is staked on it."
    items.append(Item("small", " ".join([*_ties(game), note])))
    return items


def _ranking(game: Game, turn: Turn) -> PointsRanking:
    ranking = game.hands[turn.hand].ranking
    assert isinstance(ranking, PointsRanking)
    return ranking


def _counting(game: Game, turn: Turn) -> str:
    ranking = _ranking(game, turn)
    assert ranking.busting
    limit = ranking.busting.limit
    sentences = [f"A hand over {limit} busts."]
    if game.showdown and (rival := game.showdown.rival(turn.hand)):
        sentences.insert(0, f"Come nearer to {limit} than the {rival}.")
    ranks_by_values: dict[tuple[int, ...], list[str]] = {}
    for rank in sorted(ranking.points):
        if ranking.values_of(rank) != (rank,):
            ranks_by_values.setdefault(ranking.values_of(rank), []).append(rank_plural(rank))
    for values, ranks in ranks_by_values.items():
        sentences.append(f"{sentence(listing(ranks))} count {listing(map(str, values), 'or')}.")
    if ranking.busting.soft_ranks:
        sentences.append("A total is soft while a card takes its higher value.")
    for special in ranking.busting.above_scores:
        sentences += [special_meaning(ranking, special).as_sentence, "It beats any total."]
    return " ".join(sentences)


def _dealing(game: Game, turn: Turn) -> str:
    sentences = [shoe_in_words(game.shoe)]
    for place in game.places:
        who = "You get" if place == turn.hand else f"The {place} gets"
        sentences.append(f"{who} {deals_in_brief(game, place)}.")
    if turn.peek:
        sought = line_title(turn.peek.matcher)
        sentences.append(f"The {turn.peek.hand} peeks for {sought} before you play.")
    return " ".join([*sentences, *_without_a_peek(game, turn)])


def _without_a_peek(game: Game, turn: Turn) -> list[str]:
    """A warning, where a hand that is not peeked for takes what moves have staked too."""
    for rule in game.bets[turn.bet].rules:
        if not turn.peek and (hand := _natural_that_takes(game, turn, rule)):
            taken = "only the first stake" if rule.first_stake_only else "all that is staked"
            return [f"There is no peek, and {hand} takes {taken} on each hand that it beats."]
    return []


def _natural_that_takes(game: Game, turn: Turn, rule: Rule) -> str | None:
    """The other side's special hand to which a rule loses: "a dealer's blackjack"."""
    busting = _ranking(game, turn).busting
    if busting is None or rule.pays != LOSES:
        return None
    for part in parts_of(rule.when):
        if (
            isinstance(part, Has)
            and part.hand != turn.hand
            and part.matcher in busting.above_scores
        ):
            return f"a {part.hand}'s {line_title(part.matcher)}"
    return None


def _unless_beaten(game: Game, turn: Turn, win: Rule) -> str:
    """The exception to a win, where a hand that is not peeked for comes before it."""
    rules = game.bets[turn.bet].rules
    for rule in rules[: rules.index(win)]:
        if not turn.peek and (hand := _natural_that_takes(game, turn, rule)):
            return f", unless {hand} beats it"
    return ""


def _sure_win(game: Game, turn: Turn) -> list[str]:
    """The sentence on the highest total, where it wins with no showdown."""
    busting = _ranking(game, turn).busting
    assert busting
    highest = Has(turn.hand, Score(busting.limit, busting.limit))
    giving_up = [Chose(move.word) for move in turn.moves.values() if move.gives_up]
    for rule in game.bets[turn.bet].rules:
        if rule.when == highest and _only_wins(rule):
            unless = _unless_beaten(game, turn, rule)
            return [f"A {turn.hand}'s {busting.limit} always wins{unless}."]
        parts = parts_of(rule.when)
        is_bust = any(_is_bust_of(turn, part) for part in parts)
        is_given_up = highest in turn.until and any(part in giving_up for part in parts)
        if not (
            is_bust or is_given_up or _only_wins(rule) or _natural_that_takes(game, turn, rule)
        ):
            break
    return []


def _is_bust_of(turn: Turn, when: Condition) -> bool:
    return isinstance(when, Has) and when.hand == turn.hand and when.verb is Verb.BUSTS


def _only_wins(rule: Rule) -> bool:
    pays = rule.pays
    if not isinstance(pays, Lookup):
        return pays > 0
    if pays.otherwise is None:
        return False
    return pays.otherwise > 0 and all(line.pay > 0 for line in pays.table.lines)


def _finishing(game: Game, turn: Turn) -> str:
    sentences = [*_sure_win(game, turn), *_charlie(game, turn)]
    if ends := other_ends(game, turn):
        when = listing((occasion(game, end) for end in ends), "or")
        sentences.append(f"A hand stands by itself {when}.")
    return " ".join(sentences)


def _charlie(game: Game, turn: Turn) -> list[str]:
    if charlie := charlie_rule(game, turn):
        when = occasion(game, charlie.when)
        unless = _unless_beaten(game, turn, charlie)
        return [f"Charlie: any hand {when} that has not bust wins {_result(charlie)}{unless}."]
    return []


def _odd_pushes(game: Game, turn: Turn) -> list[str]:
    """The sentences on any push that is not a tie, and on ties that do not push."""
    bet = game.bets[turn.bet]
    sentences = []
    for rule in bet.rules:
        if rule.pays == PUSH and not isinstance(rule.when, Compares):
            sentences.append(f"A hand pushes if {condition_in_words(game, rule.when)}.")
    return [*sentences, *_ties(game)]


def _ties(game: Game) -> list[str]:
    if game.showdown and game.showdown.ties != "push":
        return [f"The {game.showdown.ties} wins ties."]
    return []


def _drawing(game: Game, draw: Draw) -> str:
    totals = standing_totals(game, draw) if draw.repeats else None
    if totals is None:
        return " ".join(draw_in_words(game, draw))
    return f"The {draw.to} draws to {totals.hard - 1} and {soft_rule(totals)}."


def _result(rule: Rule) -> str:
    pays = rule.pays
    if not isinstance(pays, Lookup):
        if rule.first_stake_only:
            return f"first stake {pay_text(pays)}"
        return pay_text(pays)
    least = pays.otherwise
    if least is None or least <= 0 or any(line.pay < least for line in pays.table.lines):
        return "as listed"
    if not pays.table.lines:
        return pay_text(least)
    return f"{pay_text(least)} or as listed"
