"""The printed pages: their sizes, their type, their numbers and their letterhead."""

from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from certification.notices.pieces import print_notices, table_notices
from documents.letterhead import PLAIN
from documents.notices.parts import Row, texts_of
from rules.loading.loader import load_game
from tests.certification.notices.reading import joined, pieces_of
from tests.support import GAMES, SCENARIOS, every_game

LARGEST_GAMES = ("craps", "crapless-craps")


def check_pages(game):
    notices = table_notices(game)
    card, sign, sheet = pieces_of(print_notices(game, PLAIN).data)
    contents = [*notices.card.front, *notices.card.back], notices.sign.panels, notices.sheet.panels
    for pages, panels, least in zip((card, sign, sheet), contents, (7, 8, 8), strict=True):
        assert min(points for page in pages for _, points in page.writing) >= least
        for number, page in enumerate(pages, start=1):
            assert page.text.endswith(f"{number} of {len(pages)}")
        # A line may end at a hyphen, so spaces are not compared.
        printed = joined(page.text for page in pages).replace(" ", "")
        for text in texts_of(panels):
            assert "".join(text.split()) in printed
    rows = [item for panel in notices.sign.panels for item in panel.items if isinstance(item, Row)]
    for row in rows:
        sizes = [size for page in sign for text, size in page.writing if text.endswith(row.value)]
        assert max(sizes) >= 24
    return card, sign, sheet


@pytest.mark.slow
@every_game()
def test_everything_is_printed_in_legible_type(name):
    card, _, _ = check_pages(GAMES[name])
    assert len(card) == (4 if name in LARGEST_GAMES else 2)


@pytest.mark.slow
def test_a_long_table_runs_on_under_its_heading(variant):
    lines = ", ".join(f"{points}: {40 - points} to 1" for points in range(1, 31))
    names = {"side-a": 51, "side-b": 52, "side-c": 53}
    tables = ", ".join(f"{name}: {{0: {top} to 1, {lines}}}" for name, top in names.items())
    bets = ", ".join(f"{name}: {{paytable: {name}, after-fold: live}}" for name in names)
    game = variant(f"paytables: {{{tables}}}\nbets: {{{bets}}}", "three-card-rummy")
    card, sign, _ = check_pages(game)
    assert len(card) > 2
    assert any("Side A (continued)" in page.text for page in sign)


def test_a_letterhead_is_on_every_page(run, write):
    Image.new("RGB", (60, 20), "navy").save("logo.png")
    head = write("""
        name: Harbour Casino
        logo: logo.png
        paper: Letter
        footer: Licence 0042
        helpline: Help is at the welcome desk
        """)
    result = run("rack-card", "three-card-poker", "card.pdf", "--letterhead", head)
    assert "helpline" not in result.out
    card, sign, sheet = pieces_of(Path("card.pdf").read_bytes())
    assert [(page.width, page.height) for page in sign + sheet] == [(792, 612), (612, 792)]
    for page in card + sign + sheet:
        assert "Harbour Casino" in page.text
        assert "Licence 0042" in page.text
    assert all(page.images for page in PdfReader("card.pdf").pages)
    assert "Help is at the welcome desk" in card[1].text
    assert "responsibly" not in card[1].text


@pytest.mark.slow
def test_with_no_options_no_edge_is_counted_and_no_number_is_made_up(run, monkeypatch):
    monkeypatch.delattr("certification.notices.house_edges.house_edges")
    result = run("rack-card", "three-card-rummy", "card.pdf")
    assert '"helpline:" in a --letterhead file' in result.out
    card, sign, sheet = pieces_of(Path("card.pdf").read_bytes())
    assert [(page.width, page.height) for page in sign + sheet] == [(842, 595), (595, 842)]
    assert "Please play responsibly." in card[1].text
    assert "house edge" not in card[1].text


@pytest.mark.slow
def test_wording_that_is_left_out_is_a_warning(run, write):
    path = write("extends: three-card-poker\nbets: {pair-plus: removed}")
    result = run("rack-card", path, "card.pdf", "--format", "json")
    assert result.json == {"file": "card.pdf"}
    assert "Warning:" in result.err
    assert "since the Pair Plus bet is gone" in result.err


@pytest.mark.slow
def test_a_text_that_no_page_can_hold_is_refused(run, write):
    lines = r"Sit and relax.\n" * 100
    path = write(f'extends: three-card-poker\nbets: {{ante: {{label: "{lines}"}}}}')
    result = run("rack-card", path, "card.pdf")
    assert result.status == 2
    assert "too long to fit on one page" in result.err
    assert "Sit and relax." in result.err
    assert not Path("card.pdf").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["both-cards-up", "en-prison", "joker-stud", "pontoon", "prison", "table-caps"]
)
def test_a_variant_of_another_shape_is_printed_whole(name):
    check_pages(load_game(SCENARIOS / "variants" / f"{name}.yaml"))
