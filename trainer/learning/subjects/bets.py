"""The steps on money: how odds are read, and then each bet by itself."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import assert_never

from rules.basics.words import sentence
from rules.keys.topics import MoveTopic, of_move, settled_by
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.choices import Choice
from rules.model.conditions import ALWAYS, Not, Placed, hands_in, never_holds, parts_of
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import LOSES, LOSES_HALF, PUSH, ForPay, Pay, pay_form, pay_words, prize_of
from rules.rankings.matchers import Special, is_lead
from rules.wording.bets.for_pays import for_pays_in_words
from rules.wording.bets.rows import is_no_bonus, printed_rows
from rules.wording.bets.terms import deductions_in_words, rounding_in_words, spots_in_words
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import hand_title
from rules.wording.hands import hand_in_words, hand_paid_on
from rules.wording.reasons.bets import one_who_bets
from rules.wording.specials import special_meaning, special_meanings
from rules.wording.turns.moves import free_stake_in_words
from trainer.dealing.case import Case
from trainer.learning.step import MOST_TOPICS, Step, of_skills, rule_of, saying
from trainer.learning.subjects.answering import how_to
from trainer.questions.topics import Topic
from trainer.reference import Reference
from trainer.reference.bets import net_of_split_hands

_EXAMPLE_STAKE = 1000


def odds_step(game: Game) -> Step:
    """How a pay is read, with examples from the game's own pays."""
    amount = game.currency.amount
    pays = sorted({pay for bet in game.bets.values() for pay in _odds_of(bet) if pay > 0})
    whole = [pay for pay in pays if pay > 1 and pay.denominator == 1]
    rows = []
    for pay in [Pay(1), *whole[:1], *(pay for pay in pays if pay.denominator > 1)]:
        stake = _EXAMPLE_STAKE if pay.denominator == 1 else _EXAMPLE_STAKE * pay.denominator
        rows.append((pay_words(pay), f"a stake of {amount(stake)} wins {amount(int(stake * pay))}"))
    who = one_who_bets(game)
    to_pay = how_to(typed='Type the win: "25".', tapped="Tap in the win, and then Pay.")
    to_push = how_to(typed='Type "push".', tapped="Tap Push.")
    to_take = how_to(
        typed='Type "take", or with the amount, "lose 25".',
        tapped="Tap Take. If it needs an amount, tap that in first.",
    )
    ends = Reference(
        "A bet ends in one of three ways",
        rows=(
            ("it wins", f"You pay it, and the {who} keeps the stake too. {to_pay}"),
            ("it pushes", f"Nobody wins, and the stake stays with the {who}. {to_push}"),
            ("it loses", f"You take the stake. {to_take}"),
        ),
    )
    sentences = [
        'Odds say what a win is paid. "3 to 2" pays 3 for every 2 staked: divide the stake by the '
        'second number, and multiply by the first. "1 to 1" is also called even money.',
        'Do not mix up "to" and "for": "3 for 1" counts the stake in, so it is only 2 to 1.',
    ]
    if for_pays(game.bets.values()):
        sentences.append('This game pays some bets "for". Multiply, and take off the stake.')
        sentences += for_pays_in_words(game, game.bets.values())
    if game.rounding.chip > game.currency.smallest:
        how = rounding_in_words(game.rounding, game.currency)
        sentences.append(f"Each payout is rounded {how}.")
    odds = Reference("Odds", tuple(sentences), tuple(rows))
    facts = [game.rounding.chip, str(game.rounding.direction)]
    return Step("odds", "Winning, losing and odds", [ends, odds], facts)


def _odds_of(bet: Bet) -> list[Pay]:
    """Those of its pays that are written with "to"."""
    return [pay for pay in bet.pays() if not prize_of(pay) and not isinstance(pay, ForPay)]


def bet_steps(
    game: Game, bet: Bet, cases: Sequence[Case], topics: Sequence[Topic]
) -> Iterator[Step]:
    """The steps on one bet: its odds if they are many, paying it, and what moves do to it."""
    own_cases = [case for case in cases if case.bet and case.bet.name == bet.name]
    keys = {case.topic.key.stable for case in own_cases}
    winning = {case.topic.key.stable for case in own_cases if case.pay and case.pay > 0}
    odds = [topic for topic in of_skills(topics, "odds") if topic.id.key in keys]
    moves = list(game.turn.moves.values()) if game.turn and game.is_settled_by_hand(bet) else []
    by_move = {move.word: _about_a_move(bet, move, topics) for move in moves}
    about_moves = {topic.id for own in by_move.values() for topic in own}
    paying = [
        topic
        for topic in of_skills(topics, "bet")
        if topic.id.key in keys and topic.id not in about_moves
    ]
    examples = [topic for topic in reversed(paying) if topic.id.key in winning][1:]
    examples += [topic for topic in paying if topic.id.key in winning] or paying[1:]
    same = _same_paytable(game, bet)
    rule = [saying(*_how_it_is_made(game, bet), same), *settling_rule(game, bet)]
    facts = _facts(game, bet)
    if len(odds) > 1 and len(odds) + len(paying) > MOST_TOPICS:
        by_heart = saying(
            f"Learn what the {bet.label} pays by heart. An exam will not show you.", same
        )
        notes = saying(*_meanings(game, bet), *for_pays_in_words(game, [bet]))
        tables = [by_heart, *_paytables(game, bet), *rule_of(notes)]
        title = f"{bet.label}: {'what it pays' if bet.prizes else 'the odds'}"
        yield Step(f"odds: {bet.name}", title, tables, facts, odds)
        odds = []
    title = f"{bet.label}: take, push or pay"
    yield Step(f"bet: {bet.name}", title, rule, facts, [*paying, *odds], examples=examples)
    for move in moves:
        if by_move[move.word]:
            rule = [saying(*_after_a_move(game, move)), *settling_rule(game, bet)]
            title = f"{bet.label}: after a {move.word}"
            yield Step(f"bet: {bet.name}, {move.word}", title, rule, facts, by_move[move.word])


def _same_paytable(game: Game, bet: Bet) -> str:
    """Says so if an earlier bet has the very same paytables. Otherwise it is empty."""
    own = [table.rows for table in _paytables(game, bet)]
    for earlier in takewhile(lambda other: other.name != bet.name, game.bets.values()):
        if own and own == [table.rows for table in _paytables(game, earlier)]:
            return f"Its odds are the same as those of the {earlier.label}."
    return ""


def _about_a_move(bet: Bet, move: Move, topics: Sequence[Topic]) -> list[Topic]:
    names = [move.name, move.free_form.name] if move.free_when else [move.name]
    keys = {of_move(bet, name, topic).stable for name in names for topic in MoveTopic}
    return [topic for topic in of_skills(topics, "bet") if topic.id.key in keys]


def _after_a_move(game: Game, move: Move) -> Iterator[str]:
    if move.splits:
        yield f"After a {move.word}, settle each hand by itself, on its own stake."
    elif move.gives_up:
        yield f"After a {move.word}, take what the hand loses, and hand back the rest of its stake."
    else:
        yield f"After a {move.word}, settle the first stake and the added one together."
    if move.free_when:
        yield free_stake_in_words(game, move.free_when)


def _how_it_is_made(game: Game, bet: Bet) -> Iterator[str]:
    opening = game.bets[bet.opened_by].label
    match bet.role:
        case Role.OPENING if bet.needs:
            needed = game.bets[bet.needs].label
            yield f"{bet.label} is a bet that is made before the round, with the {needed}."
        case Role.OPENING:
            yield f"{bet.label} is a bet that is made before the round."
        case Role.COMPANION:
            yield f"{bet.label} is a bet that is made with the {opening}, and is equal to it."
        case Role.RAISE:
            yield f"{bet.label} is a bet that a player with the {opening} adds during the round."
        case Role.BONUS:
            yield (
                f"Nobody bets on the {bet.label}, so no chips remind you of it. It is an extra "
                f"win, paid on the {opening} stake, and is judged by itself."
            )
        case Role.OFFERED:
            yield f"{bet.label} is a bet that is made during the round, and settled by itself."
        case _:
            assert_never(bet.role)
    yield from spots_in_words(bet)
    yield from _after_a_fold(game, bet)


def _after_a_fold(game: Game, bet: Bet) -> Iterator[str]:
    folds = [choice for choice in game.choices if choice.folds]
    if bet.role is Role.RAISE:
        folds = [fold for fold in folds if _can_follow(game, fold, bet)]
    if not folds:
        return
    fold = folds[0]
    is_half = fold.forfeits is not None and fold.forfeits.pay == LOSES_HALF
    if not bet.forfeited_by_fold:
        deed = "it stays live, and is settled as usual"
    elif bet.role is Role.BONUS:
        deed = "it is not paid, whatever the cards"
    elif is_half and game.decides(game.bets[bet.opened_by]):
        deed = "take half of it, whatever the cards"
    else:
        deed = "take it, whatever the cards"
    yield f"If the player chooses to {fold.name}, {deed}."


def _can_follow(game: Game, fold: Choice, raise_bet: Bet) -> bool:
    """Whether a player who has made a raise can still come to this fold."""
    decision = next(decision for decision in game.decisions if decision.turn == fold.turn)
    if Not(Placed(raise_bet.name)) in parts_of(decision.when):
        return False
    for choice in game.choices:
        if choice.raises and choice.raises.bet == raise_bet.name and choice.turn < fold.turn:
            return True
    return False


def settling_rule(game: Game, bet: Bet) -> list[Reference]:
    """How a bet is settled, as orders to the dealer, and then its paytables."""
    rules = _live_rules(bet)
    lines = [_order(game, bet, rule, is_alone=len(rules) == 1) for rule in rules]
    title = "Follow the first line that fits" if len(rules) > 1 else ""
    notes = saying(
        *_meanings(game, bet),
        *for_pays_in_words(game, [bet]),
        *deductions_in_words(bet, game.currency),
        *net_of_split_hands(game, bet),
    )
    return rule_of(Reference(title, tuple(lines)), *_paytables(game, bet), notes)


def _live_rules(bet: Bet) -> list[Rule]:
    return [rule for rule in bet.rules if not never_holds(rule.when)]


def _order(game: Game, bet: Bet, rule: Rule, *, is_alone: bool) -> str:
    deed = _deed(game, bet, rule.pays)
    if rule.first_stake_only:
        deed += ", but only the stake that the hand began with"
    if rule.when is not ALWAYS:
        return f"If {condition_in_words(game, rule.when)}, {deed}."
    if not is_alone:
        return f"Otherwise, {deed}."
    if game.showdown:
        return f"Whoever wins the round, {deed}."
    return f"{sentence(deed)}."


def _deed(game: Game, bet: Bet, pays: Pay | Lookup) -> str:
    if isinstance(pays, Lookup):
        cards = hand_paid_on(game.hands[pays.hand], [line.matcher for line in pays.table.lines])
        return f"look up {cards} in {_table_title(bet, pays).lower()}"
    if is_no_bonus(bet, pays):
        return "pay nothing"
    if pays > PUSH:
        return f"pay {pay_words(pays)}"
    if pays == PUSH:
        return "it is a push"
    if pays == LOSES:
        return "take it"
    return f"it {pay_words(pays)}"


def _tables(bet: Bet) -> dict[str, Lookup]:
    lookups = [rule.pays for rule in _live_rules(bet) if isinstance(rule.pays, Lookup)]
    return {lookup.table.name: lookup for lookup in lookups}


def _table_title(bet: Bet, lookup: Lookup) -> str:
    names = list(_tables(bet))
    if len(names) == 1:
        return "The paytable"
    return f"Paytable {names.index(lookup.table.name) + 1}"


def _paytables(game: Game, bet: Bet) -> Iterator[Reference]:
    for lookup in _tables(bet).values():
        title = f"{_table_title(bet, lookup)}: only the first line that fits is paid"
        yield Reference(title, rows=tuple(printed_rows(game, bet, lookup)))


def _meanings(game: Game, bet: Bet) -> Iterator[str]:
    """What each part of a hand, and each special hand, that the bet looks for is."""
    for name in sorted(hands_in(rule.when for rule in _live_rules(bet))):
        if name not in game.places:
            yield f"The {hand_title(game.hands[name])} is {hand_in_words(game.hands[name])}."
    worth_explaining = special_meanings(game)
    meanings = []
    for hand, test in bet.tests():
        if isinstance(test, Special):
            meanings.append(special_meaning(game.hands[hand].ranking, test))
    for meaning in dict.fromkeys(meanings):
        if meaning in worth_explaining:
            yield meaning.as_sentence
    if any(is_lead(test) for _, test in bet.tests()):
        yield '"Win by" is the number of points between the two hands.'


def _facts(game: Game, bet: Bet) -> object:
    """Each way in which the bet can be settled, with its pay. Limits are no part of settling."""
    pays: list[object] = []
    for rule in _live_rules(bet):
        if isinstance(rule.pays, Lookup):
            for line in rule.pays.table.lines:
                pays.append([settled_by(game, bet, rule, line).stable, pay_form(line.pay)])
        rest = rule.pays.otherwise if isinstance(rule.pays, Lookup) else rule.pays
        form = str(rest) if rest is None else pay_form(rest)
        pays.append([settled_by(game, bet, rule, None).stable, form, rule.first_stake_only])
    looked_at = [lookup.hand for lookup in _tables(bet).values()]
    return [pays, looked_at, bet.role.name, bet.forfeited_by_fold, bet.cap]
