"""Rewording a sentence, or relabelling a bet, breaks no certificate."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import certification.checks
import pitbook
from certification.certificates.certificate import read_certificate
from certification.certificates.verification import verify
from certification.certify import Sample, Scope, certify
from certification.checks.profiles import load_profile
from rules.loading.loader import load_game
from tests.rewording import NEW_WORDS, reword_everything
from tests.support import ROOT

ISSUED = Path(__file__).parent / "certificates"
RELEASE = ROOT / "tests" / "release" / "inputs"

LINE_CLAIMS = """
extends: three-card-poker
deck: {remove: [2, 3, 4, 5, 6, 7, 8]}
claims:
  - {bet: pair-plus, line: flush, pays: 4 to 1}
  - {bet: pair-plus, line: high card, pays: loses}
  - {bet: ante-bonus, line: flush, pays: loses}
  - {bet: ante-bonus, line: straight, pays: 2 to 1}
"""


def import_all_that_certifies():
    """A module that was first imported during a rewording would keep the stand-ins for good."""
    for module in pkgutil.walk_packages(certification.checks.__path__, "certification.checks."):
        import_module(module.name)
    import_module("pitbook.api")


@pytest.fixture
def reword(monkeypatch):
    """A function that rewords everything, wherever it has been imported, until the test ends."""

    def reword():
        import_all_that_certifies()
        reword_everything(monkeypatch, "certification.analysis.best_play.titles")

    return reword


def test_rewording_reaches_what_people_are_shown(reword):
    reword()
    main_bet = pitbook.analyse(load_game("casino-war"), "main")
    assert {outcome.title for outcome in main_bet.outcomes} == {NEW_WORDS}
    assert main_bet.best_play_title == NEW_WORDS


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [
        ISSUED / "format-1-poker.json",
        ISSUED / "format-1-rummy.json",
        ISSUED / "format-1-casino-war.json",
        ISSUED / "format-1-roulette.json",
        RELEASE / "harbour-certificate.json",
        ISSUED / "format-1-baccarat.json",
        ISSUED / "format-1-let-it-ride.json",
    ],
    ids=lambda path: path.name,
)
def test_a_stored_certificate_verifies_after_rewording(reword, path):
    reword()
    assert verify(read_certificate(path), None, None).problems == []


def test_claims_about_pays_verify_after_rewording(run, write, reword):
    run("certify", write(LINE_CLAIMS), "--certificate", "c.json")
    certificate = json.loads(Path("c.json").read_text())
    claims = certificate["claims"]
    assert [claim["found"] for claim in claims] == ["4 to 1", "loses", "no bonus", "1 to 1"]
    assert [claim["reproduced"] for claim in claims] == [True, True, True, False]
    reword()
    assert verify(certificate, None, None).problems == []


def test_a_table_that_is_not_approved_stays_so_after_rewording(write, reword):
    profile = write("""
        jurisdiction: Nowhere
        dated: 2026-01-31
        source: A test
        bets: {pair-plus: {approved: {A: {pair: 12 to 1}}}}
    """)
    reword()
    result = certify(
        load_game("three-card-poker"), Scope(["pair-plus"]), profile=load_profile(profile)
    )
    assert not result.compliance.passed


def test_a_cross_check_keeps_names_apart_from_titles(reword):
    reword()
    result = certify(load_game("casino-war"), Scope(["tie"]), sample=Sample(rounds=1000, seed=1))
    tie = result.cross_check.comparisons[0]
    assert tie.name == "tie"
    assert tie.title == NEW_WORDS


def test_a_certificate_verifies_against_its_game_relabelled(variant):
    relabelled = variant("""
        bets:
          ante: {label: Opener}
          play: {label: Stay}
          ante-bonus: {label: House Bonus}
          pair-plus: {label: Pairs or Better}
    """)
    verification = verify(read_certificate(ISSUED / "format-1-poker.json"), relabelled, None)
    assert verification.problems == []
    assert verification.game_differences == []
