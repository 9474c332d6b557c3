"""How the labels in rows of version 1 are told apart, under the same rules or earlier ones."""

from random import Random

from tests.support import POKER
from tests.trainer.quizzes import NOON, SAM, WRONG
from tests.trainer.relabelling.histories import labels, missed_keys
from trainer.planner import Planner, syllabus
from trainer.progress.report import progress_report
from trainer.records.history import History
from trainer.records.sitting import Answer, Mode, Sitting, new_sitting_id


def test_a_label_is_known_from_the_game_that_is_extended(db, old_drill, house, write):
    parent = write(f"extends: three-card-poker\n{labels(play='Stay')}", "parent.yaml")
    old_drill(house("", parent.name), "Stay: tie")
    assert missed_keys(db, house(labels(play="Go"), parent.name)) == {"play: tie"}


def test_a_label_is_known_from_a_game_that_shares_the_history(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie")
    assert missed_keys(db, POKER) == {"play: tie"}


def test_a_label_is_known_from_a_later_drill(db, old_drill, drill, house):
    game = house(labels(play="Stay"))
    old_drill(game, "Stay: tie")
    drill(game, "Pair Plus: pair", right=True)
    assert missed_keys(db, house(labels(play="Go"))) == {"play: tie"}


def test_the_package_s_worked_example(db, old_drill, house):
    game = house(labels(ante="Opener", play="Stay"))
    old_drill(game, "Opener: a fold", "Opener: tie", "Stay: tie")
    assert missed_keys(db, house("")) == {"ante: a fold", "ante: tie", "play: tie"}


def test_a_topic_that_only_one_bet_has_tells_all_of_a_label_s_rows(db, old_drill, house):
    old_drill(house(labels(ante="Opener")), "Opener: tie", "Opener: a fold")
    assert missed_keys(db, house("")) == {"ante: tie", "ante: a fold"}


def test_two_labels_in_one_sitting_are_two_bets(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie", "Ante: player wins")
    assert missed_keys(db, house("")) == {"play: tie", "ante: player wins"}


def test_payments_tell_twin_bets_apart(db, old_drill, house):
    wheel = "roulette-double-zero"
    game = house(labels(split="Cheval"), wheel)
    old_drill(game, "Cheval: wheel shows its number", "Cheval: otherwise", skill="payout")
    assert missed_keys(db, house("", wheel)) == {
        "split: wheel shows its number",
        "split: otherwise",
    }


def test_new_sittings_do_not_crowd_out_old_ones(db, old_drill, drill, house, monkeypatch):
    monkeypatch.setattr("trainer.records.relabelling.old_rows._MOST_SITTINGS", 1)
    drill(house(""), "Pair Plus: pair", right=True)
    old_drill(house(labels(play="Stay")), "Stay: tie", "Ante: player wins")
    assert missed_keys(db, house("")) == {"play: tie", "ante: player wins"}


def test_a_hand_s_label_tells_which_bet_it_is(db, old_drill, house):
    game = house(labels(banker_pair="Twins"), "baccarat")
    old_drill(game, "Twins: banker's two-card hand has a pair", "Twins: otherwise")
    assert missed_keys(db, house("", "baccarat")) == {
        "banker-pair: banker-pair has pair",
        "banker-pair: otherwise",
    }


def test_an_outcome_tells_a_bonus_from_a_side_bet(db, old_drill, house):
    old_drill(house(labels(ante_bonus="Extra")), "Extra: straight", skill="payout")
    assert missed_keys(db, house("")) == {"ante-bonus: straight"}


def test_one_bet_may_have_had_several_labels_and_the_later_review_wins(db, old_drill, house):
    old_drill(house(labels(pair_plus="Pairs")), "Pairs: flush", "Pairs: pair")
    old_drill(house(labels(pair_plus="Twins")), "Twins: flush", right=True)
    assert missed_keys(db, house("")) == {"pair-plus: pair"}


def test_a_new_review_follows_on_from_an_old_one(db, old_drill, drill, house):
    old_drill(POKER, "Pair Plus: flush")
    game = house(labels(pair_plus="Pairs"))
    drill(game, "Pairs: flush", right=True)
    (memory,) = History.at(db, SAM, game).memories().values()
    assert not memory.missed
    # FSRS starts a topic whose first answer is fluent at the least difficulty, which is 1.
    assert memory.difficulty > 4


def test_a_label_that_could_be_either_bet_s_is_kept_and_not_guessed(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie")
    old_drill(house(""), "Ante: tie", right=True)
    game = house("")
    (report,) = progress_report(db, SAM, game, 1000, NOON + 5000).games
    assert report.progress.due == [("bet", "Stay: tie")]
    assert report.progress.total.answers == 2
    assert missed_keys(db, game).isdisjoint(topic.id.key for topic in syllabus(game))


def test_a_swap_is_not_crossed_where_only_one_half_is_known(db, old_drill, house):
    game = house(labels(ante="Opener", play="Stay"))
    old_drill(game, "Opener: a fold")
    old_drill(game, "Stay: tie")
    assert missed_keys(db, house(labels(ante="Stay", play="Opener"))) == {
        "ante: a fold",
        "Stay: tie",
    }


NEW_PAY = "paytables:\n  pair-plus: {flush: 3 to 1}\n"


def test_a_label_is_followed_across_a_change_of_pay(db, old_drill, house):
    game = house(labels(pair_plus="Pairs"))
    old_drill(game, "Pairs: flush", "Pairs: straight", "Ante: a fold", skill="payout")
    assert missed_keys(db, house(NEW_PAY)) == {
        "pair-plus: flush",
        "pair-plus: straight",
        "ante: a fold",
    }


def test_labels_noted_under_later_rules_outweigh_a_swap(db, old_drill, drill, house):
    old_drill(house(labels(ante="Opener", play="Stay")), "Stay: tie")
    drill(house(labels(ante="Opener", play="Stay") + NEW_PAY), "Pair Plus: pair", right=True)
    assert missed_keys(db, house(labels(ante="Stay", play="Opener") + NEW_PAY)) == {"play: tie"}


def test_a_bet_that_is_gone_gives_its_history_to_no_other(db, old_drill, house):
    six_card = "three-card-poker-six-card-bonus"
    old_drill(house(labels(six_card_bonus="Sixes"), six_card), "Sixes: flush", skill="payout")
    assert missed_keys(db, house("")) == {"Sixes: flush"}


def test_new_payments_do_not_show_that_old_rows_were_of_the_same_bets(db, old_drill, drill, house):
    game = house(labels(pair_plus="Pairs"))
    old_drill(game, "Pairs: flush")
    drill(game, "Pairs: straight", "Ante: a fold", skill="payout", right=True)
    db.execute("DELETE FROM labellings")
    assert missed_keys(db, house(NEW_PAY)) == {"Pairs: flush"}


def test_a_line_that_is_gone_moves_no_label_to_another_bet(db, old_drill, house):
    old_drill(house("paytables:\n  ante-bonus: {flush: 1 to 1}\n"), "Ante Bonus: flush")
    assert missed_keys(db, house("")) == {"ante-bonus: flush"}


def test_a_dropped_line_keeps_its_key_in_a_drill_of_changes(db, house):
    game = house(labels(ante_bonus="Extra") + "paytables:\n  ante-bonus: {straight: removed}\n")
    topics = syllabus(game, ["bet"], changed_from=POKER)
    (dropped,) = [topic for topic in topics if topic.name.title.endswith("no longer listed")]
    question = next(Planner(game, [dropped], 2, Random(1)).questions())
    sitting = Sitting(db, new_sitting_id(), SAM, game, Mode.CHANGES, 1, NOON)
    sitting.record(Answer(1, question, WRONG, question.mark(WRONG), 3000), NOON)
    db.execute("UPDATE schedule SET title = NULL, topic = 'Ante Bonus: straight, no longer listed'")
    assert History.at(db, SAM, game).misses() == {dropped.id}
