"""Every pay and every term is on the card, the sign and the dealer's sheet."""

import pytest

from certification.notices.card_pays import pay_panels
from certification.notices.sheet import dealers_sheet
from certification.notices.sign import pay_sign
from certification.notices.who_wins import SEE_BELOW, showdown_bets, who_wins
from documents.notices.parts import Grid, Row, texts_of
from rules.guests.text import guest_text
from rules.model.bets import Lookup
from rules.model.conditions import never_holds
from rules.model.pays import is_a_win, pay_words
from rules.wording.hand_titles import line_title
from tests.certification.notices.reading import joined, said
from tests.support import GAMES, every_game, settled, slow


def rows_of(bet, panels):
    """The label and the pay of each row that is under a bet's name, or beside it."""
    rows = []
    for panel in panels:
        is_its_panel = bet.label in panel.heading
        for item in panel.items:
            if isinstance(item, Row) and (is_its_panel or item.label == bet.label):
                rows.append((item.label.lower(), item.value))
            elif isinstance(item, Grid) and bet.label in item.headers:
                column = 1 + item.headers.index(bet.label)
                rows += [(row[0].lower(), row[column]) for row in item.rows]
    return rows


def wins_of(bet):
    """Each way in which a bet wins: the title of its line, if it has one, and its pay."""
    wins = []
    for rule in bet.rules:
        if never_holds(rule.when):
            continue
        if isinstance(rule.pays, Lookup):
            wins += [(line_title(line.matcher), line.pay) for line in rule.pays.table.lines]
            wins.append(("", rule.pays.otherwise or 0))
        else:
            wins.append(("", rule.pays))
    if bet.envy:
        wins += [(line_title(line.matcher), line.pay) for line in bet.envy.lookup.table.lines]
    return [(title.lower(), pay_words(pay)) for title, pay in wins if is_a_win(pay)]


@every_game()
def test_every_pay_of_every_bet_is_on_each_piece(name):
    game = GAMES[name]
    card, sign, sheet = pay_panels(game, {}, ()), pay_sign(game, ""), dealers_sheet(game, "")
    for bet in game.bets.values():
        assert bet.shares or wins_of(bet)
        for panels in (card, sign.panels, sheet.panels):
            rows = rows_of(bet, panels)
            assert rows or (bet.shares and panels is sign.panels), bet.name
            for title, pay in wins_of(bet):
                pays = [value for label, value in rows if title in label]
                assert pay in pays, (bet.name, title)


@every_game(long=True)
def test_the_card_has_all_of_a_guests_words(name):
    words = guest_text(GAMES[name])
    card = said(GAMES[name]).card
    for text in (words.welcome, *words.steps, *words.bets.values(), *words.notes):
        assert " ".join(text.split()) in card


@every_game()
def test_the_sign_has_no_paragraphs_and_the_sheet_no_slugs(name):
    game = GAMES[name]
    for panel in pay_sign(game, "").panels:
        assert all(isinstance(item, Row) or ". " not in item.text for item in panel.items)
    sheet = joined(texts_of(dealers_sheet(game, "").panels))
    assert not [name for name in [*game.paytables, *game.bets] if "-" in name and name in sheet]


@pytest.mark.parametrize(
    ("name", "on_the_card", "on_the_sign"),
    [
        ("three-card-poker", "Pair Plus $3 to $200", "Bets $3 to $200"),
        ("three-card-poker", "queen high", "Dealer qualifies with queen high or better"),
        ("three-card-rummy", "20 or less", "Dealer qualifies with 20 or less"),
        ("three-card-poker-progressive", "The meter starts at $1,000", "Progressive $1 "),
        ("baccarat", "The commission on a win is 5%", "Banker: Commission of 5%"),
        ("ez-baccarat", "three-card 7", "Banker: Pushes if the banker wins and"),
        ("pai-gow-poker", "5%, rounded up to a multiple of $0.25", "Main $5 to $500"),
        ("pai-gow-poker", "$5 or more on the Fortune bet", "envy with $5 or more"),
        ("french-roulette", "Voisins 9 shares", "Loses half if the wheel shows green"),
        ("three-card-poker", "Play bet is returned", "Play: Pushes if the dealer does not qualify"),
        slow("ultimate-texas-holdem", "a pair or better", "qualifies with a pair or better"),
        slow("ultimate-texas-holdem", "win or lose", "Ante: Pushes if the dealer does not qualify"),
        slow("sic-bo", "but not a triple", "Small and Big: Loses if the dice show 3 alike"),
        slow("casino-war", "War cards tie 2 to 1", "War cards tie 2 to 1"),
        slow("andar-bahar", "rounded down to a multiple of $0.50", "Andar 9 to 10"),
        slow("spanish-21", "Any other win 1 to 1", "only the first stake after a double, or else"),
        slow("craps", "and at least $1", "Buy: Commission of 5% of the stake, at least $1"),
        slow("craps", "Up to 3x on 4 or 10, 4x on 5 or 9, 5x on 6 or 8", "Up to 3x on 4 or 10"),
        slow(
            "blackjack-side-bets",
            "Queens of hearts, when the dealer has blackjack 1,000 to 1 Queens of hearts 125 to 1",
            "Queens of hearts, when the dealer has blackjack 1,000 to 1",
        ),
        slow("craps", "Up to 6x the bet in front", "Up to 6x the bet in front"),
        slow("craps", '"25 for 1" counts the stake in', "6 different points 1,000 for 1"),
    ],
)
def test_the_terms_go_with_the_pays(name, on_the_card, on_the_sign):
    card, sign, _ = said(GAMES[name])
    assert on_the_card in card
    assert on_the_sign in sign


@pytest.mark.slow
def test_the_sheet_gives_a_shared_term_once_and_names_its_bets():
    sheet = said(GAMES["craps"]).sheet
    assert "Put, Fire, All Small, All Tall and All It cannot be taken down." in sheet
    assert sheet.count("It cannot be taken down.") == 1
    # It changes the result, so it stays with Come Odds, Put Odds, Place and Buy.
    assert sheet.count("It is off when there is no point") == 4


def test_the_pays_say_when_and_on_what_they_are_paid(variant):
    game = variant(
        """
        paytables: {lucky: {0: 7 to 1}}
        bets:
          lucky: {paytable: lucky, hand: dealer, after-fold: live}
          even: {after-fold: live, settle: [{when: tie, pays: 12 to 1}, {pays: loses}]}
        """,
        "three-card-rummy",
    )
    _, sign, sheet = said(game)
    assert "6-19 points 1 to 1 When the player wins Pushes if the dealer does not qualify" in sign
    assert "7 to 1 On the dealer's hand" in sign
    assert "Paid on the dealer's hand 0 points 7 to 1" in sheet
    assert "Still live for a player who chooses to fold: Lucky and Even." in sheet


@pytest.mark.parametrize("ties", ["push", "player", "dealer"])
def test_the_table_of_who_wins_agrees_with_the_referee(variant, ties):
    game = variant(f"options: {{ties: {ties}}}")
    bets = showdown_bets(game, game.bets.values())
    rounds = {
        "Dealer does not qualify": ("2c 3d 7h", "Jc 9d 4h"),
        "Dealer qualifies, player wins": ("Ac 3d 7h", "Qc 9d 4h"),
        "Dealer qualifies, hands tie": ("Qd 9h 4s", "Qc 9d 4h"),
        "Dealer qualifies, dealer wins": ("2c 3d 7h", "Qc 9d 4h"),
    }
    nets = {"1 to 1": 10, "push": 0, "loses": -10}
    grid = who_wins(game, bets)
    assert grid.headers == ["Ante", "Play"]
    assert [row[0] for row in grid.rows] == list(rounds)
    for case, *cells in grid.rows:
        settlement = settled(game, *rounds[case], "play", ante=10)
        assert [nets[cell] for cell in cells] == [settlement.bets[bet.name].net for bet in bets]


def test_bets_that_ignore_the_qualifier_have_a_row_for_each_result():
    game = GAMES["ultimate-texas-holdem"]
    grid = who_wins(game, showdown_bets(game, game.bets.values()))
    assert grid.rows[0] == ["Dealer does not qualify, player wins", "push", SEE_BELOW, "1 to 1"]
    assert grid.rows[2] == ["Dealer does not qualify, dealer wins", "push", "loses", "loses"]


def test_the_sheet_says_what_a_surrender_does_to_a_side_bet(variant):
    game = variant("bets: {tie: {after-fold: forfeited}}", "casino-war")
    assert "A player who chooses to surrender loses all of Tie." in said(game).sheet


@pytest.mark.slow
def test_limits_are_not_given_for_a_raise_that_can_exceed_them(variant):
    game = variant("limits: {minimum: 5, maximum: 100}", "caribbean-stud")
    assert "Ante and Raise Ante $5 to $100" in said(game).card


def test_a_table_is_not_said_to_pay_on_a_win_that_the_qualifier_takes_away(variant):
    game = variant("wording: removed", "three-card-rummy")
    assert "when the player wins" not in said(game).card


@pytest.mark.slow
def test_a_table_with_no_lines_has_no_other_win(variant):
    game = variant("paytables: {main: {blackjack: removed}}", "blackjack")
    assert "Main Any win 1 to 1" in said(game).sign


@pytest.mark.slow
def test_the_sign_does_not_put_a_jackpot_under_the_maximum_payout(variant):
    game = variant("payouts: {cap-per-hand: 5000}", "three-card-poker-progressive")
    assert "Maximum payout $5,000 a player each round, apart from prizes" in said(game).sign


@pytest.mark.slow
def test_no_cost_is_given_for_a_surrender_that_cannot_be_made(variant):
    card, sign, _ = said(variant("options: {surrender: none}", "spanish-21"))
    assert "loses only the first stake after a double" in sign
    assert "loses half" not in card + sign


@pytest.mark.slow
def test_sizes_that_are_written_as_a_list_read_as_a_choice(variant):
    card, _, sheet = said(variant("options: {raise-sizes: [3, 4]}", "ultimate-texas-holdem"))
    assert "bet 3 or 4 times your Ante" in card
    assert "qualifies with a pair or better" in sheet


@pytest.mark.slow
def test_a_houses_words_on_a_side_bet_do_not_hide_its_terms(variant):
    game = variant("wording: {bets: {progressive: Win big.}}", "three-card-poker-progressive")
    assert "It needs an Ante. It stays in play if you fold." in said(game).card
