"""What makes a signed exam worth its signature: rules that do fail, and a record in one piece."""

import pytest
from pypdf import PdfReader

from rules.mistakes.kinds import MistakeKind
from tests.support import slow
from trainer.exams.named_by import kinds_that_name
from trainer.questions.skills import MIX

NO_QUALIFIER = """
rounds:
  - {cards: {player: Kh 9c 4d, dealer: Js 9d 3c}, bets: {ante: 25}, choose: play}
"""


@pytest.mark.slow
@pytest.mark.parametrize("misses", [2, slow(20)])
def test_name_result_and_signature_share_a_page(run, write, tmp_path, misses):
    blueprint = write(f"skills: {{payout: {misses}}}\nseconds-a-question: 90")
    pdf = tmp_path / "result.pdf"
    options = ["--trainee", "Sam Lee", "--blueprint", blueprint, "--pdf", pdf]
    run("exam", "three-card-poker", *options, answers=["987654"] * misses)
    pages = [page.extract_text() for page in PdfReader(pdf).pages]
    for words in ("FAILED", "Pit manager's signature", "90 seconds for each question"):
        assert words in pages[0]
    for page in pages:
        assert "Sam Lee" in page
        assert "exam attempt" in page


def test_paying_the_play_with_no_qualifier_fails_outright(run, write):
    write(NO_QUALIFIER, "rounds.yaml")
    blueprint = write("rounds: rounds.yaml\npass-mark: 0%\nfails-outright: [push-paid]")
    result = run("exam", "three-card-poker", "--blueprint", blueprint, answers=["ante 25, play 25"])
    assert "failed outright" in result.out
    assert not result.err


@pytest.mark.parametrize(
    ("games", "skills", "rule", "warning"),
    [
        ([], "payout", "push-paid", 'Add "settle"'),
        (["three-card-poker"], "payout", "push-paid", 'Add "settle"'),
        ([], "settle", "draw-missed", "Only draw questions can"),
        ([], "odds", "any-overpay", "can never fail"),
        (["three-card-poker"], "settle", "commission-missed", "could not be made"),
    ],
)
def test_a_rule_that_cannot_fire_is_warned_of(run, write, games, skills, rule, warning):
    result = run("validate", *games, write(f"skills: [{skills}]\nfails-outright: [{rule}]"))
    assert warning in " ".join(result.err.split())


def test_rules_that_fire_get_no_warning(run, write):
    blueprint = write("skills: [settle]\nfails-outright: [push-paid, bonus-left-out]")
    assert not run("validate", "three-card-poker", blueprint).err
    assert "not tried in a game" in run("validate", blueprint).out


def test_an_exam_warns_before_it_starts(run, write):
    blueprint = write("skills: {odds: 1}\nfails-outright: [push-paid]")
    assert "can never fail" in run("exam", "three-card-poker", "--blueprint", blueprint).err


@pytest.mark.parametrize("mistake", MistakeKind)
def test_every_mistake_belongs_to_some_kind_of_question(mistake):
    assert kinds_that_name(mistake)
    assert kinds_that_name(mistake) <= set(MIX)
