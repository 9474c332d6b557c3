"""The forms for reading, comparing, drawing to and setting hands."""

from rules.basics.words import sentence
from rules.equipment.cards import JOKER, RANKS, rank_name, rank_symbol
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import busting_of
from trainer.forms.form import NUMBER, Choice, Key, Keypad, KeypadEntry, Option, Picks
from trainer.forms.keys import one_count
from trainer.questions.drawing import DrawQuestion
from trainer.questions.hands import HandQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.showdown import WinnerQuestion
from trainer.questions.turns.totals import LoneHandQuestion, RunningTotalQuestion, TotalQuestion

YES_OR_NO = Choice([Option("Yes", "yes"), Option("No", "no")])
DRAWS_OR_STANDS = Choice([Option("Draws", "yes"), Option("Stands", "no")])
FOUL_OR_NOT = Choice([Option("Foul", "yes"), Option("Not foul", "no")])
RESULT_OF_A_SETTING = Choice([Option(sentence(w), w) for w in ("win", "lose", "push", "foul")])
ANY_RANK = Choice([Option(rank_symbol(rank), rank_name(rank)) for rank in RANKS])


def hand(question: HandQuestion) -> Choice | Keypad:
    ranking = question.hand.ranking
    if not isinstance(ranking, PatternRanking):
        return one_count("Points", "Points")
    classes = [shape.name for shape in reversed(ranking.classes)]
    names = dict.fromkeys([*_specials_paid(question.dealt.game, ranking), *classes])
    return Choice([Option(sentence(name), name) for name in names])


def _specials_paid(game: Game, ranking: PatternRanking) -> list[str]:
    """The special hands that some paytable lists. What a hand holds is no name for it."""
    names = []
    for lookup in game.paytables.values():
        if game.hands[lookup.hand].ranking is not ranking:
            continue
        for line in lookup.table.lines:
            if isinstance(line.matcher, Special) and not line.matcher.holds:
                names.append(line.matcher.name)
    return names


def total(question: TotalQuestion) -> Keypad:
    return Keypad([KeypadEntry("Total", _keys_for_a_total(question))])


def running_totals(question: RunningTotalQuestion) -> Keypad:
    keys = _keys_for_a_total(question)
    lengths = range(question.hand.size, len(question.cards) + 1)
    return Keypad([KeypadEntry(f"After card {length}", keys) for length in lengths])


def _keys_for_a_total(question: LoneHandQuestion) -> list[Key]:
    keys = [Key("Total", NUMBER)]
    busting = busting_of(question.hand.ranking)
    if busting and busting.soft_ranks:
        keys += [Key("Soft", f"soft {NUMBER}"), Key("Hard", f"hard {NUMBER}")]
    return [*keys, Key("Bust", "bust")]


def winner(question: WinnerQuestion) -> Choice:
    sides = (question.showdown.first, question.showdown.second)
    return Choice([*(Option(sentence(side), side) for side in sides), Option("Tie", "tie")])


def next_to_draw(question: DrawQuestion) -> Choice:
    sides = dict.fromkeys(draw.to for draw in question.dealt.game.draws)
    return Choice([*(Option(sentence(side), side) for side in sides), Option("Neither", "neither")])


def low_part(question: SetQuestion) -> Picks:
    options = []
    for card in question.cards:
        options.append(Option(card.face, "joker" if card == JOKER else str(card), card))
    return Picks(options, question.setting.low.cards, " ")
