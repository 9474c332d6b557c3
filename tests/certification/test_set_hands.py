"""Hands that are set in parts: the analyser against the referee, and against published counts."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from certification.analysis.analyser import Analyser
from certification.certify import Scope, certify
from certification.checks.review import review
from certification.counting.errors import TooLargeError
from certification.methods.set_hands.kinds import list_kinds
from certification.methods.set_hands.shape import set_shape
from certification.playing.players import best_player
from certification.playing.set_advice import advise_on_setting
from certification.reports.document.examples.kinds import hands_tie
from rules.basics.errors import InputError
from rules.equipment.cards import JOKER, cards_text, parse_cards
from rules.loading.loader import load_game
from rules.referee.dealing import play_at_random
from rules.referee.outcomes import outcome_of
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import every_split
from rules.referee.settle import settle
from rules.referee.settlement import Round
from tests.rules.setting.pai_gow import TWOS_WITH_ACE_KING
from tests.support import ruled

STAKE = 10_000
DEALS = 8_250_459_031_214_400


def deck(ranks, suits, jokers=1):
    cards = " ".join(rank + suit for rank in ranks for suit in suits)
    return f"deck: {{cards: {cards}, jokers: {jokers}}}\n"


def variant(tmp_path, text, parent="pai-gow-poker"):
    path = tmp_path / "small.yaml"
    path.write_text(f"extends: {parent}\n{text}", encoding="utf-8")
    return load_game(path)


def sign(first, second):
    return (first > second) - (first < second)


class EveryDeal:
    """The referee's result for each deal and each setting."""

    def __init__(self, game):
        self.game = game
        self.set_by_the_house = cache(lambda cards: house_way(game.setting, cards))
        self.whole_hand = cache(game.hands["dealer"].ranking.value)
        self._nets = {}

    def net(self, held, split, theirs):
        """Deals that differ in nothing which a rule can ask are settled only once."""
        rival = self.set_by_the_house(theirs)
        signs = tuple(map(sign, split.strengths, rival.strengths))
        key = signs, split.is_foul, self.whole_hand(theirs).strength[:2]
        if key not in self._nets:
            cards = {"player": held, "dealer": theirs}
            choices = (f"low {cards_text(split.low_cards)}",)
            settled = settle(self.game, Round(cards, {"main": STAKE}, choices))
            self._nets[key] = settled.net_cents
        return self._nets[key]

    def rivals_of(self, held):
        rest = [card for card in self.game.shoe.contents if card not in held]
        return list(combinations(rest, self.game.setting.cards))

    def hands_up_to_suits(self):
        """One of each lot of hands that differ only by a swap of suits, and the size of the lot."""
        lots = defaultdict(list)
        for held in combinations(self.game.shoe.contents, self.game.setting.cards):
            by_suit = defaultdict(list)
            for card in held:
                by_suit["joker" if card == JOKER else card.suit].append(card.rank)
            lots[str(sorted(map(sorted, by_suit.values())))].append(held)
        return [(hands[0], len(hands)) for hands in lots.values()]

    def totals(self, sees_dealer):
        """The number of deals for each net by the house way, and the sum of the nets at best."""
        by_house_way, at_best = Counter(), 0
        for held, hands in self.hands_up_to_suits():
            rivals = self.rivals_of(held)
            house = self.set_by_the_house(held)
            for theirs in rivals:
                by_house_way[self.net(held, house, theirs)] += hands
            splits = {each.strengths: each for each in every_split(self.game.setting, held)}
            nets = [[self.net(held, each, theirs) for theirs in rivals] for each in splits.values()]
            if sees_dealer:
                at_best += hands * sum(map(max, zip(*nets, strict=True)))
            else:
                at_best += hands * max(map(sum, nets))
        return by_house_way, at_best


ACE_HIGH_PUSHES = """
bets:
  main:
    settle:
      - {when: player fouls, pays: loses}
      - {when: dealer has exactly a straight, pays: push}
      - {when: player wins both and dealer has a flush or better, pays: 3 to 1}
      - {when: player wins both, pays: 1 to 1}
      - {when: dealer wins both, pays: loses}
      - {pays: push}
"""
SMALL_GAMES = {
    "two suits, with both ends of a run": ("pai-gow-poker", deck("AKQ5432", "hs")),
    "three suits": ("pai-gow-poker", deck("AKQJT", "dhs")),
    "four suits and five aces": ("pai-gow-poker", deck("AK76", "cdhs")),
    "no joker": ("pai-gow-poker", deck("98765", "cds", jokers=0)),
    "ties to the player": ("pai-gow-poker", deck("AKJ9732", "cs") + "showdown: {ties: player}\n"),
    "ties to nobody": ("pai-gow-poker", deck("AKQJT98", "cs") + "showdown: {ties: push}\n"),
    "rules on the dealer's hand": ("pai-gow-poker", deck("AKQJT43", "hs") + ACE_HIGH_PUSHES),
    "a line about two singles": ("pai-gow-poker", deck("AKQ92", "dhs", 0) + TWOS_WITH_ACE_KING),
    "face up": ("face-up-pai-gow-poker", deck("AKQ9742", "hs")),
    "face up, with three suits": ("face-up-pai-gow-poker", deck("A5432", "cdh")),
}


@pytest.mark.compiled
@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_referee_and_the_analyser_agree_on_every_deal(name, tmp_path, warm):
    parent, text = SMALL_GAMES[name]
    game = variant(tmp_path, text, parent)
    by_house_way, at_best = EveryDeal(game).totals(sees_dealer=parent.startswith("face-up"))
    analyser = Analyser(game, warm)
    counted = {net * STAKE: deals for net, deals in analyser.by_house_way().by_net.items()}
    assert counted == by_house_way
    assert analyser.analyse("main").house_edge == Fraction(-at_best, STAKE * by_house_way.total())


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["three suits", "rules on the dealer's hand", "face up"])
def test_the_policy_and_the_advice_take_the_referees_best_setting(name, tmp_path, warm):
    parent, text = SMALL_GAMES[name]
    game = variant(tmp_path, text, parent)
    analyser, deals, rng = Analyser(game, warm), EveryDeal(game), Random(1)
    player = best_player(analyser, {})
    for _ in range(60):
        dealt = play_at_random(game, rng, {"main": STAKE}, player.choose)
        seen = dict(dealt.round.cards)
        held, rivals = seen["player"], [seen["dealer"]]
        if name != "face up":
            rivals = deals.rivals_of(held)
            del seen["dealer"]
        worths = {}
        for split in every_split(game.setting, held):
            nets = sum(deals.net(held, split, theirs) for theirs in rivals)
            worths[f"low {cards_text(split.low_cards)}"] = Fraction(nets, STAKE * len(rivals))
        assert worths[dealt.choices[0].name] == max(worths.values())
        advice = advise_on_setting(analyser, seen)
        assert {setting.choice: setting.worth for setting in advice.settings} == worths


def test_the_kinds_of_seven_cards_hold_every_hand():
    game = load_game("pai-gow-poker")
    kinds = list_kinds(set_shape(game, [game.bets["main"]]).deck, 7, 5)
    assert len(kinds.counts) == 67_600
    assert len(kinds.cards) == 67_600 + 224_653
    assert kinds.hands.sum() == 154_143_080


def wins_and_losses(figures):
    wins = sum(deals for net, deals in figures.by_net.items() if net > 0)
    return wins, figures.by_net[-1]


@pytest.mark.compiled
def test_pai_gow_poker_is_counted_to_the_last_digit(warm):
    analyser = Analyser(load_game("pai-gow-poker"), warm)
    best = analyser.analyse("main")
    assert best.combinations == DEALS
    assert wins_and_losses(best) == (2_413_281_033_617_680, 2_499_920_250_289_652)
    by_house_way = analyser.by_house_way()
    assert wins_and_losses(by_house_way) == (
        2_402_482_226_669_052,
        2_506_863_515_529_772,
    )
    gains = sum(line.gain for line in analyser.strategy().solution.lines)
    assert gains == analyser.by_house_way().house_edge - best.house_edge


@pytest.mark.compiled
def test_face_up_is_counted_to_the_last_digit(warm):
    best = Analyser(load_game("face-up-pai-gow-poker"), warm).analyse("main")
    assert best.combinations == DEALS
    assert wins_and_losses(best) == (2_058_361_312_728_204, 2_222_928_607_110_188)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deck: {decks: 2}\n", "two of some card"),
        ("deck: {jokers: 2}\n", "two of some card"),
        ("deck: {remove: 2c}\n", "the suits do not all have the same ranks"),
    ],
)
def test_a_deck_that_cannot_be_counted_is_refused_with_the_cause(text, cause, tmp_path):
    with pytest.raises(TooLargeError, match=cause):
        Analyser(variant(tmp_path, text)).require(["main"])


@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        ({"player": "As Kd 9c"}, "is dealt 7 cards, not 3"),
        ({"dealer": "As Kd 9c 8c 5h 3h 2d"}, "sees 7 cards of the player's, not 0"),
        ({"player": "As Kd 9c 8c 5h 3h 2d", "dealer": "Ah Kh Qh Jh 2c 3c 4c"}, "sees 0 cards of"),
    ],
)
def test_advice_needs_just_the_cards_that_the_player_sees(cards, complaint):
    seen = {place: parse_cards(text) for place, text in cards.items()}
    with pytest.raises(InputError, match=complaint):
        advise_on_setting(Analyser(load_game("pai-gow-poker")), seen)


@pytest.mark.compiled
def test_a_claim_of_the_wrong_play_is_explained(tmp_path, warm):
    claims = (
        "claims: [{bet: main, house-edge: 2.7211%}, {bet: main, play: house way, return: 97.49%}]"
    )
    game = variant(tmp_path, claims)
    as_best, as_house_way = certify(game, Scope(bets=["main"]), warm).claims
    assert "is true of a player who sets the house way" in as_best.explanations[0]
    assert "play:" not in as_best.explanations[0]
    assert 'add "play: house way"' in as_best.advice
    assert "is true of best play" in as_house_way.explanations[0]


def test_a_review_finds_a_hand_that_the_house_way_sets_foul(tmp_path):
    way = "house-way: {one pair: {low: the pair}}\n"
    (error,) = review(variant(tmp_path, deck("AKQJ97", "dhs") + way)).errors
    assert 'The line "one pair" of the house way cannot set' in error.message


@pytest.mark.slow
def test_envy_adds_to_the_return_of_fortune_for_each_other_player():
    # The published numbers of hands, with the envy that each brings to a bet of $5.
    envy = 32 * 5000 + 72 * 1000 + 196 * 500 + 1128 * 250 + 26_020 * 50 + 184_644 * 20 + 307_472 * 5
    analyser = Analyser(load_game("pai-gow-poker"))
    alone, at_six = (analyser.at(None, players).analyse("fortune") for players in (1, 6))
    assert alone.house_edge - at_six.house_edge == 5 * Fraction(envy, 5 * 154_143_080)


@pytest.mark.slow
@pytest.mark.parametrize("cap", ["cap", "cap-per-hand", "cap-per-table"])
def test_a_cap_is_in_the_parts_of_the_return(cap, tmp_path):
    # At $25, $25,000 is 1,000 to 1. That takes 7,000 off 32 hands, and 1,000 off 72.
    lost = Fraction(32 * 7000 + 72 * 1000, 154_143_080)
    game = variant(tmp_path, f"payouts: {{{cap}: 25000}}\n")
    figures = Analyser(game).analyse("fortune", {"fortune": 2500})
    assert figures.house_edge == Fraction(1_496_262, 19_267_885) + lost
    assert figures.prizes.fixed == 1 - figures.house_edge


def test_the_cards_put_low_do_not_name_the_outcome():
    game = load_game("pai-gow-poker")
    cards = {"player": "Ks Qd 9c 9d 7s 3h 2c", "dealer": "Js Td 8c 8d 5s 4h 2d"}
    names = set()
    for choice in ("low Ks Qd", "low Ks 7s", "house-way"):
        names.add(outcome_of(ruled(game, {"main": 10}, [choice], **cards), "main").labelled)
    assert names == {"player wins both"}


@pytest.mark.parametrize(("singles", "is_tie"), [("Kh Qc", True), ("Kh Jc", False)])
def test_a_copy_in_one_part_is_an_example_of_a_tie(singles, is_tie):
    cards = {"player": "Ks Qd 9c 9d 7s 3h 2c", "dealer": f"{singles} 8c 8d 5s 4h 2d"}
    assert hands_tie(ruled("pai-gow-poker", {"main": 10}, ["house-way"], **cards)) == is_tie


@pytest.mark.compiled
def test_a_report_has_the_house_way_line_by_line_and_the_hands_as_set(run, tmp_path, warm):
    variant(tmp_path, deck("AKQ5432", "hs") + "bets: {fortune: removed, insurance: removed}\n")
    run("certify", "small.yaml", "--report", "r.md")
    report = (tmp_path / "r.md").read_text("utf-8")
    assert any(line.endswith("the lower pair.") and line[:2] == "12" for line in report.split("\n"))
    assert "Dealer, low" in report
