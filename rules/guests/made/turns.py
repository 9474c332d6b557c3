"""A turn: the step that names its moves, and the house rules on them."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.words import listing, sentence
from rules.guests.made.clauses import clause
from rules.guests.made.names import is_a_side, joined, so_many, who
from rules.keys.conditions import pair_that_was_split
from rules.model.conditions import ALWAYS, AllOf, Has, Not, Verb, parts_of, simple_parts
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import Turn
from rules.rankings.ranking import busting_of
from rules.wording.hand_titles import line_title
from rules.wording.house_rules import move_in_brief, occasion


def _moves_in_order(turn: Turn) -> list[Move]:
    """Hit, stand, double, split and surrender, whatever they are called."""

    def place(move: Move) -> tuple[bool, bool, int, bool, str]:
        return move.gives_up, move.splits is not None, move.adds, not move.takes_a_card, move.word

    return sorted((move for move in turn.moves.values() if move.can_be_made), key=place)


def _is_plain(move: Move) -> bool:
    return move.only_draws or move.stands


def turn_in_words(turn: Turn) -> str:
    moves = _moves_in_order(turn)
    plain = []
    for move in filter(_is_plain, moves):
        deed = "take a card" if move.takes_a_card else "take no more"
        plain.append(f"{move.word} to {deed}")
    sentences = ["Play your hand."]
    if plain:
        sentences = [f"Play your hand: {', or '.join(plain)}."]
    if others := [move.word for move in moves if not _is_plain(move)]:
        also = "also " if plain else ""
        sentences.append(f"You may {also}{listing(others, 'or')}, as the house rules allow.")
    return joined(sentences)


def house_rules_of(game: Game, turn: Turn) -> Iterator[str]:
    """A note on the peek, on each move that has terms, and on what ends a hand."""
    yield _peek(game, turn)
    for move in _moves_in_order(turn):
        yield _move(game, turn, move)
    if turn.until:
        ends = listing((occasion(game, end) for end in turn.until), "or")
        yield f"Your hand stands by itself {ends}."


def _peek(game: Game, turn: Turn) -> str:
    if turn.peek and is_a_side(game, game.hands[turn.peek.hand]):
        holder, sought = who(game, turn.peek.hand), line_title(turn.peek.matcher)
        return f"{sentence(holder)} checks for {sought} before you play."
    if turn.peek:
        return f"If {clause(game, turn.peek)}, you make no move."
    rival = game.showdown.rival(turn.hand) if game.showdown else None
    busting = busting_of(game.hands[rival].ranking) if rival else None
    if rival is None or busting is None or not busting.above_scores:
        return ""
    sought = listing(map(line_title, busting.above_scores), "or")
    words = f"{sentence(who(game, rival))} does not check for {sought} before you play"
    adds_stakes = any(move.wager for move in _moves_in_order(turn))
    if adds_stakes and not any(rule.first_stake_only for rule in game.bets[turn.bet].rules):
        return f"{words}, so what you add to your bet is at risk too."
    return f"{words}."


def _move(game: Game, turn: Turn, move: Move) -> str:
    """Empty for a plain move that is always allowed."""
    brief = move_in_brief(game, _without_what_the_split_tells(turn, move))
    terms = []
    if needed := ", ".join(filter(None, [brief.cards, brief.totals, brief.needs])):
        terms.append(f"Only {needed}.")
    elif move.adds:
        terms.append("With any number of cards.")
    if _may_follow_a_split(turn, move):
        terms.append("Allowed after a split.")
    if brief.barred:
        terms.append(f"Not {listing(brief.barred, 'or')}.")
    if move.splits:
        terms += _on_split_pairs(game, turn, move)
    if brief.free:
        terms.append(f"{sentence(brief.free)}: the house puts up the stake, and you keep any win.")
    if _is_plain(move) and not terms:
        return ""
    return joined([f"{sentence(move.word)}: {_deed(turn, move)}.", *terms])


def _deed(turn: Turn, move: Move) -> str:
    if move.splits:
        pair = "the same rank" if move.splits.by_rank else "equal value"
        most = so_many(move.splits.most_hands, "hand")
        deed = f"match your bet to play two cards of {pair} as two hands, up to {most} in all"
    elif move.gives_up:
        deed = "give up your hand"
    else:
        deed = "take one card" if move.takes_a_card else "take no more cards"
    if move.adds:
        amount = "the same again" if move.adds == 1 else f"{move.adds} times as much again"
        if move.for_less:
            amount = f"up to {amount}"
        deed = f"bet {amount} and {deed}"
    if move.then is None or move.ends_the_hand:
        return deed
    return f"{deed}, then {listing(sorted(move.then), 'or')}"


def _without_what_the_split_tells(turn: Turn, move: Move) -> Move:
    """The move without its limits on split pairs, where the note on splitting has them."""
    if move.splits:
        told = _pairs_barred(move)
    elif move.takes_a_card:
        told = _pairs_that_get_one_card(turn)
    else:
        return move
    limits = [Not(pair) for pair in told]
    parts = tuple(part for part in parts_of(move.when) if part not in limits)
    return replace(move, when=AllOf(parts) if parts else ALWAYS)


def _on_split_pairs(game: Game, turn: Turn, split: Move) -> Iterator[str]:
    for pair in _pairs_barred(split):
        yield f"{sentence(pair_that_was_split(game, pair))} may be split only once."
    for pair in _pairs_that_get_one_card(turn):
        yield f"Split {pair_that_was_split(game, pair)} get one card each."


def _pairs_barred(move: Move) -> list[Has]:
    """The pairs after whose splitting a move is not allowed."""
    pairs = []
    for part in parts_of(move.when):
        match part:
            case Not(Has(verb=Verb.SPLIT_A_PAIR) as pair):
                pairs.append(pair)
    return pairs


def _pairs_that_get_one_card(turn: Turn) -> list[Has]:
    barred = [_pairs_barred(move) for move in turn.moves.values() if move.takes_a_card]
    if not barred:
        return []
    return [pair for pair in barred[0] if all(pair in of_move for of_move in barred)]


def _may_follow_a_split(turn: Turn, move: Move) -> bool:
    """Whether a move that adds a stake is open to split hands, which guests look for."""
    split = turn.split
    if not move.adds or split is None or not split.can_be_made:
        return False
    if split.then is not None and move.word not in split.then:
        return False
    for part in simple_parts([move.when]):
        if not isinstance(part, Has) or part.verb is Verb.HAS_SPLIT:
            return False
    return True
