import json
from copy import deepcopy
from pathlib import Path

import pytest

from certification.certificates.certificate import digest
from certification.certificates.verification import verify
from tests.support import SCENARIOS, compiled

ISSUED = sorted((Path(__file__).parent / "certificates").glob("*.json"))
HARBOUR = SCENARIOS / "variants" / "harbour.yaml"


@pytest.fixture
def issue(run):
    def issue(game="three-card-poker", *options):
        run("certify", game, "--certificate", "c.json", *options)
        return json.loads(Path("c.json").read_text())

    return issue


def leaves(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from leaves(node[key], (*path, key))
    else:
        yield path, node


def changed(certificate, path, value):
    copy = node = deepcopy(certificate)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = (
        (not value)
        if isinstance(value, bool)
        else value + 1
        if isinstance(value, int)
        else f"1{value}"
    )
    return copy


def verifying(path):
    if "holdem" in path.name:
        return compiled(path)
    return path


@pytest.mark.parametrize("path", [verifying(path) for path in ISSUED], ids=lambda path: path.name)
def test_certificates_that_were_issued_still_verify(run, path):
    assert run("verify", path).status == 0


@pytest.mark.parametrize(
    "arguments",
    [
        [
            SCENARIOS / "variants" / "capped.yaml",
            "--stake",
            "six-card-bonus=100",
            "--bet",
            "six-card-bonus",
        ],
        ["three-card-poker", "--expose", "dealer=1", "--threshold", "K high"],
        [SCENARIOS / "variants" / "public-guide.yaml"],
    ],
)
def test_a_certificate_verifies_against_its_game(run, issue, arguments):
    issue(*arguments)
    result = run("verify", "c.json", arguments[0], "--format", "json")
    assert (result.status, result.json["problems"], result.json["same_game"]) == (0, [], True)


def test_any_change_at_all_breaks_the_digest(issue):
    certificate = issue()
    for path, value in leaves(certificate):
        copy = changed(certificate, path, value)
        assert copy["digest"] != digest(copy)


@pytest.mark.slow
def test_a_changed_figure_or_pay_is_found_even_under_a_new_digest(issue):
    certificate = issue("three-card-poker", "--bet", "pair-plus")
    for path, value in leaves(certificate):
        if path[0] in ("bets", "claims", "claims_reproduced", "fingerprint") or "paytables" in path:
            forged = changed(certificate, path, value)
            assert not verify(forged | {"digest": digest(forged)}, None, None).passed, path


def test_a_changed_pay_exits_1_and_says_what_no_longer_agrees(run, issue):
    issue()
    Path("c.json").write_text(
        Path("c.json").read_text().replace('"flush": "4 to 1"', '"flush": "3 to 1"')
    )
    result = run("verify", "c.json")
    assert result.status == 1
    assert (
        'bets.pair-plus.house_edge is given as "128/5525", but comes to "402/5525"' in result.words
    )


def test_a_certificate_may_be_laid_out_afresh(run, issue):
    Path("c.json").write_text(json.dumps(issue(), sort_keys=True), "utf-16")
    assert run("verify", "c.json").status == 0


def test_another_game_is_named_by_its_lines(run, issue, write):
    issue()
    assert run("verify", "c.json", write("extends: three-card-poker\nname: Renamed")).status == 0
    result = run("verify", "c.json", HARBOUR)
    assert result.status == 1
    assert "pair-plus: flush 4 to 1 3 to 1" in result.words


def test_signing(run, issue):
    for name in ("lab", "other"):
        run("keygen", name)
    assert run("keygen", "lab").status == 2
    issue()
    assert "It is not signed." in run("verify", "c.json", "--public-key", "lab.pub").out
    certificate = issue("three-card-poker", "--sign", "lab.key")
    assert "was not checked" in run("verify", "c.json").words
    keys = ["lab.pub", "other.pub", "lab.key"]
    assert [run("verify", "c.json", "--public-key", key).status for key in keys] == [0, 1, 2]
    certificate["issued"] = "2001-01-01"
    Path("c.json").write_text(json.dumps(certificate | {"digest": digest(certificate)}))
    assert run("verify", "c.json", "--public-key", "lab.pub").status == 1


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("name: x", 2, "cannot be read as JSON"),
        ("[" * 100_000, 2, "cannot be read as JSON"),
        ("[1]", 2, "is not a certificate"),
        ('{"kind": "pitbook-certificate", "format": 2}', 2, "later Pitbook"),
        ('{"kind": "pitbook-certificate", "format": 1, "bets": 1, "bets": 2}', 2, "given twice"),
        ('{"kind": "pitbook-certificate", "format": 1}', 1, "rules cannot be used"),
    ],
    ids=range(6),
)
def test_files_that_are_not_sound_certificates(run, write, text, status, cause):
    result = run("verify", write(text))
    assert (result.status, cause in result.err + result.words) == (status, True)
