"""A file with a huge value is refused briefly, and with the true cause."""

import pytest

BRACKETS = "[" * 100_000
CERTIFICATE = '{"kind": "pitbook-certificate", "format": '


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["validate"],
        ["scenarios"],
        ["exam", "three-card-poker", "--trainee", "Sam", "--blueprint"],
        ["certify", "three-card-poker", "--profile"],
    ],
    ids=["game", "scenarios", "exam", "profile"],
)
@pytest.mark.parametrize(
    ("value", "cause"),
    [(BRACKETS, "nested more than 30 deep"), (f'"{BRACKETS}"', "more than 2,000 letters")],
    ids=["brackets", "text"],
)
def test_a_yaml_file(run, write, command, value, cause):
    result = run(*command, write(f"name: {value}"))
    assert result.status == 2
    assert cause in result.err
    assert len(result.err) < 1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BRACKETS, "nested more than 30 deep"),
        (CERTIFICATE + '1, "bets": ' + "[" * 500 + "]" * 500 + "}", "nested more than 30 deep"),
        (CERTIFICATE + "9" * 100_000 + "}", "more than 2,000 digits"),
        (CERTIFICATE + f'"{BRACKETS}"' + "}", "this Pitbook reads format 1"),
    ],
    ids=["brackets", "closed brackets", "number", "text"],
)
def test_a_certificate(run, write, text, cause):
    result = run("verify", write(text, "certificate.json"))
    assert result.status == 2
    assert cause in result.err
    assert len(result.err) < 1000
