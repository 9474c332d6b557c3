"""Writing down, showing and pricing a table that has shared caps."""

from rules.comparing.digest import rules_digest
from rules.loading.loader import load_game
from tests.support import SCENARIOS

CAPPED = SCENARIOS / "variants" / "table-caps.yaml"


def test_diff_prices_a_new_cap(run, write):
    uncapped = write("extends: three-card-poker\nlimits: {minimum: 5, maximum: 100}")
    shown = " ".join(run("diff", uncapped, CAPPED).out.split())
    assert "one seat alone no such cap 3.5721%" in shown
    # Seven seats, each with 47 times $100.
    assert "Worst round, at most $32,900 $6,000" in shown


def test_diff_has_the_edges_in_json(run):
    found = run("diff", "three-card-poker", CAPPED, "--format", "json").json
    assert "under_caps" not in found["before"]
    assert found["after"]["under_caps"]["stakes"] == {"ante": "100.00", "pair-plus": "100.00"}


def test_new_writes_out_the_caps_and_the_terms_of_prizes(run, write, tmp_path):
    parent = write(
        "extends: three-card-poker-progressive\ncurrency: GBP\npayouts: {cap-per-hand: 5000}"
    )
    path = tmp_path / "new.yaml"
    run("new", parent, path)
    text = path.read_text(encoding="utf-8")
    assert "cap-per-hand: £5,000" in text
    assert "holder-must-bet: yes" in text
    assert "several-winners: in turn" in text
    assert rules_digest(load_game(path)) == rules_digest(load_game(parent))


def test_show_says_where_a_claim_holds(run):
    assert "progressive, 6 players" in run("show", "three-card-poker-progressive").out
