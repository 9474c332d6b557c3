"""A submission with lettered paytables, from its false claims to its certificate."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

# A's edge is 512 in 22,100, and B's is 1,096 more.
# C pays as A does, with two of its lines written "for 1".
TABLES = """\
extends: three-card-poker
lettered-paytables:
  pair-plus:
    A: {straight flush: 40, three of a kind: 30, straight: 6, flush: 4, pair: 1}
    B: {based-on: A, flush: 3 to 1}
    C: {based-on: A, straight flush: 41 for 1, three of a kind: 31 for 1}
"""


def submission(write, letter, edge, name=None):
    claim = f"{{bet: pair-plus, paytable: {letter}, house-edge: {edge}}}"
    return write(f"{TABLES}claims: [{claim}]\n", name)


def test_a_claim_that_is_true_of_another_letter_says_so(run, write):
    result = run("certify", submission(write, "A", "7.28%"))
    assert "7.28% is true of Pair Plus, table B." in result.words


def test_a_claim_that_reads_for_as_to_says_so(run, write):
    # The 48 straight flushes and 52 threes of a kind each win one more: 412 in 22,100.
    result = run("certify", submission(write, "C", "1.8643%"))
    assert '1.8643% would hold if the Pair Plus odds were "to" and not "for"' in result.words


def test_each_part_of_a_letters_section_names_its_letter(run, write):
    run("certify", submission(write, "A", "2.32%"), "--report", "r.md")
    text = Path("r.md").read_text("utf-8").replace("\\", "")
    assert "Pair Plus, table B: return bands" in text
    assert "Measure of Pair Plus, table B" in text
    assert "Worked examples, with Pair Plus table A" in text


def test_verify_lists_the_claims_that_the_certificate_does_not_hold(run, write):
    corrected = submission(write, "B", "7.28%", "corrected.yaml")
    first = submission(write, "B", "2.32%", "first.yaml")
    run("certify", corrected, "--certificate", "c.json")
    assert "NOT checked" not in run("verify", "c.json", corrected).words
    told = "They are NOT checked: Pair Plus, table B: house edge 2.32%"
    assert told in run("verify", "c.json", first).words


def test_verify_names_a_report_or_a_key_that_is_given_by_mistake(run):
    Path("r.pdf").write_bytes(b"%PDF-1.3\n" + bytes(range(256)))
    assert "r.pdf is not a certificate" in run("verify", "r.pdf").err
    assert "--public-key lab.pub" in run("verify", "c.json", "lab.pub").err
