"""The manual of the interface lists what a desk takes and gives."""

import re

from pitbook.web.desk import ACTIONS
from pitbook.web.views.forms import form_json
from tests.support import GAMES, POKER, ROOT
from tests.trainer.quizzes import FOUR_PAYOUTS
from tests.web.desk_phones import GAME, Phone
from trainer.forms.form import Chips, Choice, Keypad, Picks

MANUAL = ROOT / "docs" / "classroom-interface.md"


def section(heading):
    return MANUAL.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def table_under(heading):
    """The names in backticks in each cell of a table of the manual, by the row's first."""
    rows = {}
    for line in re.findall(r"^\| `.*", section(heading), re.MULTILINE):
        (name,), *cells = (re.findall(r"`(.*?)`", cell) for cell in line.split("|")[1:-1])
        rows[name] = cells
    return rows


def test_the_manual_lists_each_action_with_its_arguments():
    listed = {name: tuple(map(tuple, cells[:2])) for name, cells in table_under("Actions").items()}
    assert listed == ACTIONS


def test_the_manual_lists_each_screen_with_its_keys(phone):
    screens = [phone.send("home"), phone.send("lesson", game=GAME, step=1)]
    screens += [phone.send("course", game=GAME), phone.send("progress", game=GAME)]
    question = phone.start()
    screens += [question, phone.send("help", quiz=question["quiz"], number=1)]
    screens += [phone.answer(question), phone.send("leave", quiz=question["quiz"])]
    phone.desk.set_exam(POKER, FOUR_PAYOUTS, phone.now)
    screens.append(phone.send("state"))
    listed = {name: {"screen", *cells[0]} for name, cells in table_under("Screens").items()}
    assert listed == {screen["screen"]: set(screen) for screen in screens}


def keys_under(heading):
    """The keys in each row of a section's tables, by the row's name."""
    rows = re.findall(r"^\| ([a-z][^|]*) \| (`[^|]*) \|", section(heading), re.MULTILINE)
    return {name: set(re.findall(r"`(.*?)`", keys)) for name, keys in rows}


def keys_of(parts):
    return {name: set(part) for name, part in parts.items()}


def test_the_manual_lists_the_keys_of_each_part_of_a_table(records):
    phone = Phone(records)
    table = phone.start(kind="table")["table"]
    seat = table["seats"][0]
    hand, spot = seat["hands"][0], seat["spots"][0]
    parts = {"table": table, "seat": seat, "hand": hand, "card": hand["cards"][0]}
    parts |= {"spot": spot, "stack": spot["chips"][0]}
    phone.restart({GAME: GAMES["roulette-single-zero"]})
    layout = phone.start(kind="payout")["table"]["layout"]
    drawing = layout["drawing"]
    parts |= {"layout": layout, "result": layout["result"], "bet": layout["bets"][0]}
    parts |= {"drawing": drawing, "area": drawing["areas"][0], "piece": drawing["pieces"][0]}
    assert keys_under("Tables") == keys_of(parts)


def test_the_manual_lists_the_keys_of_each_part_of_a_correction(phone):
    (page,) = phone.answer(phone.start(kind="settle"), "show")["pages"]
    parts = {"page": page, "called hand": page["hands"][0], "call": page["calls"][0]}
    parts["bet's result"] = page["results"][0]
    assert keys_under("Pages of a correction") == keys_of(parts)


def test_the_manual_lists_the_keys_of_each_form():
    forms = map(form_json, [Choice([]), Picks([], None, " "), Chips([], " "), Keypad([])])
    assert keys_under("Forms") == {form["type"]: set(form) - {"type"} for form in forms}
