"""The counting of what each party has left."""

from pitbook.web.server import limits
from pitbook.web.server.limits import Allowances, Rate


def test_only_the_party_that_was_heard_from_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(limits, "_MOST_PARTIES", 2)
    allowances = Allowances(Rate(burst=1, per_minute=0), clock=lambda: 0)
    for party in ("busy", "quiet", "busy", "new"):
        allowances.take(party)
    assert allowances.has_any("quiet")
    assert not allowances.has_any("busy")
    assert not allowances.has_any("new")


def test_a_long_silence_earns_no_more_than_one_burst():
    now = 0
    allowances = Allowances(Rate(burst=2, per_minute=60), clock=lambda: now)
    allowances.take("phone")
    now = 3_600_000
    assert [allowances.take("phone") for _ in range(3)] == [True, True, False]
