"""Does to a log what spreadsheets and people do: to its cells, its layout, and the saved file.

A harmless change leaves everything that the log says of the play. A damaging one loses some of it,
but none makes a wrong net right.
"""

import csv
import io
import re
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from openpyxl import Workbook

SUIT_SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))
SUIT_WORDS = dict(zip("cdhs", ["clubs", "diamonds", "hearts", "spades"], strict=True))
RANK_WORDS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


@dataclass
class Sheet:
    name: str
    rows: list[list[str]]
    is_hidden: bool = False


@dataclass
class Draft:
    """A log on its way to a file. Its cells are changed first, and then its sheets are laid out."""

    log: object
    rows: list[dict[str, str]]
    # The row that the damage is aimed at, which is the mispaid one if there is one.
    target: dict[str, str]
    # By each column's name in the clean log, in the order in which they are written.
    headings: dict[str, str]
    sheets: list[Sheet] = field(default_factory=list)
    merges_blanks: bool = False
    stray_quotes: int = 0

    @property
    def amounts(self):
        return [*self.log.bets, "net"]

    def change(self, columns, change):
        for row in self.rows:
            for column in columns:
                if row[column]:
                    row[column] = change(row[column])

    def add_column(self, name, cells):
        self.headings[name] = name
        for row, cell in zip(self.rows, cells, strict=True):
            row[name] = cell

    @property
    def header(self):
        return list(self.headings.values())

    def cells(self, row):
        return [row.get(column, "") for column in self.headings]


# Cells and columns.


def format_amounts(draft, random):
    def continental(amount):
        return f"{amount:,.2f}".translate(str.maketrans(",.", ".,"))

    def in_accounts(amount):
        return f"(${-amount:,.2f})" if amount < 0 else f" ${amount:,.2f} "

    form = random.choice(
        [
            "{:.2f}".format,
            "{:,.2f}".format,
            "{:,}".format,
            "{:+}".format,
            "£{:,.2f}".format,
            "HK${:,.2f}".format,
            "{:.2f} USD".format,
            lambda amount: f"{continental(amount)} €",
            lambda amount: str(amount).replace(".", ","),
            lambda amount: str(amount).replace("-", "−"),
            lambda amount: f"{-amount}-" if amount < 0 else str(amount),
            lambda amount: f"{amount:,.2f}".replace(",", "\xa0"),
            lambda amount: f"{amount:,.2f}".replace(",", "'"),
            continental,
            in_accounts,
        ]
    )
    draft.change(draft.amounts, lambda text: form(Decimal(text)))


def fill_empty_stakes(draft, random):
    nothing = random.choice(["0", "-", "n/a", " "])
    for row in draft.rows:
        for bet in draft.log.bets:
            row[bet] = row[bet] or nothing


def format_cards(draft, random):
    def in_words(rank, suit):
        return f"{RANK_WORDS.get(rank, rank)} of {SUIT_WORDS[suit]}"

    write_card, between = random.choice(
        [
            (lambda rank, suit: rank + suit, ""),
            (lambda rank, suit: rank + suit, "-"),
            (lambda rank, suit: rank + suit.upper(), ", "),
            (lambda rank, suit: suit.upper() + rank, " "),
            (lambda rank, suit: rank.replace("T", "10") + SUIT_SIGNS[suit], " "),
            (lambda rank, suit: f"'{rank}{suit}'", ", "),
            (lambda rank, suit: rank, " "),
            (in_words, ", "),
        ]
    )
    around = random.choice(["{}", "{}", "[{}]"])

    def write_hand(text):
        return around.format(between.join(write_card(*card) for card in text.split()))

    draft.change(draft.log.hands, write_hand)


def format_times(draft, random):
    form = random.choice(
        [
            "%d/%m/%Y %H:%M",
            "%m/%d/%y %I:%M %p",
            "%d.%m.%Y %H.%M",
            "%H:%M %d %b %Y",
            "%Y-%m-%dT%H:%M:%SZ",
            "%H:%M:%S",
            "%Y-%m-%d",
        ]
    )
    draft.change(["time"], lambda text: datetime.fromisoformat(text).strftime(form))


def blank_what_repeats(draft, random):
    """Only the first seat of each round has what its seats share."""
    columns = random.choice([["time"], ["round"], ["time", "round", "staff"], draft.log.shared])
    draft.merges_blanks = random.random() < 0.5
    for row in draft.rows:
        if row["seat"] != "1":
            row.update(dict.fromkeys(columns, ""))


def add_notes(draft, random):
    notes = ["", "", "ok", 'said "total"', "two\nlines", "Total", "tip; 5, at most", "=1+1"]
    draft.add_column("Notes", random.choices(notes, k=len(draft.rows)))


def add_player_numbers(draft, random):
    heading = random.choice(["Patron", "Card No", "Balance"])
    draft.add_column(heading, [str(random.randrange(100_000, 999_999)) for _ in draft.rows])


def rename_columns(draft, random):
    """To a heading that means the same to a person, whether or not Pitbook knows it."""
    other_names = {
        "net": ["Win/Loss", "Net ($)", "Result", "Total", "P&L"],
        "round": ["Round #", "Game No", "Hand", "Coup"],
        "time": ["Timestamp", "Date/Time", "When"],
        "staff": ["Dealer ID", "Croupier"],
        "seat": ["Box", "Position"],
        "spin": ["Number", "Winning number"],
    }
    for bet in draft.log.bets:
        other_names[bet] = [f"{bet} bet", f"{bet} ($)", f"Einsatz {len(other_names)}"]
    columns = [column for column in other_names if column in draft.headings]
    for column in random.sample(columns, random.randint(1, 3)):
        draft.headings[column] = random.choice(other_names[column])


def change_case(draft, random):
    change = random.choice([str.upper, str.title, "  {} ".format])
    draft.headings = {column: change(heading) for column, heading in draft.headings.items()}


def reorder_columns(draft, random):
    draft.headings = dict(random.sample(list(draft.headings.items()), len(draft.headings)))


def type_total_as_the_round(draft, random):
    draft.target[random.choice(["round", "round", "time", "staff"])] = random.choice(
        ["Total", "TOTAL", "Subtotal", "Grand total", "Page 2", "# void", "round"]
    )


def blank_some_cells(draft, random):
    """The stakes are kept, since to lose one could make the net right."""
    columns = [column for column in draft.headings if column not in draft.log.bets]
    for column in random.sample(columns, random.randint(1, len(columns) - 1)):
        draft.target[column] = ""


def spoil_a_cell(draft, random):
    column = random.choice([*draft.amounts, *draft.log.shared])
    draft.target[column] = random.choice(["#REF!", "####", "=A1*2", "see note", "?"])


def rename_all_the_money(draft, random):
    for number, column in enumerate(draft.amounts, start=1):
        draft.headings[column] = f"Betrag {number}"


# Sheets and rows.


def insert_anywhere(draft, random, row):
    sheet = random.choice(draft.sheets)
    sheet.rows.insert(random.randint(1, len(sheet.rows)), row)


def split_into_sheets(draft, random):
    rows = draft.sheets[0].rows
    cut = random.randrange(2, len(rows))
    header = random.choice([[draft.header], [draft.header], []])
    name = random.choice(["Night", "Summary", "Totals"])
    draft.sheets.append(Sheet(name, header + rows[cut:], is_hidden=random.random() < 0.4))
    del rows[cut:]


def reorder_the_last_sheet(draft, random):
    order = random.sample(range(len(draft.headings)), len(draft.headings))
    sheet = draft.sheets[-1]
    sheet.rows = [[row[column] for column in order] for row in sheet.rows]


def repeat_the_header(draft, random):
    insert_anywhere(
        draft, random, random.choice([draft.header, list(map(str.upper, draft.header))])
    )


def move_the_header(draft, random):
    """As when a sheet is sorted with its header among the rows."""
    rows = draft.sheets[0].rows
    rows.insert(random.randint(1, len(rows)), rows.pop(0))


def add_blank_rows(draft, random):
    for _ in range(random.choice([1, 3, 60])):
        insert_anywhere(draft, random, random.choice([[], [""] * len(draft.headings)]))


def add_totals(draft, random):
    """The clean log's totals, at the foot or among the rows, with or without a label."""
    rows = draft.log.rows()
    totals = {}
    for column in draft.amounts:
        totals[column] = str(sum(Decimal(row[column] or 0) for row in rows))
    totals[random.choice(["round", "time", "staff"])] = random.choice(["Total", "Subtotal", ""])
    if random.random() < 0.5:
        draft.sheets[-1].rows.append(draft.cells(totals))
    else:
        insert_anywhere(draft, random, draft.cells(totals))


def add_titles(draft, random):
    titles = [["Café Casino: net by round"], ["Table", "4", "Shift", "2"], ["14/03/2026"], []]
    for sheet in draft.sheets:
        sheet.rows[:0] = random.choices(titles, k=random.choice([1, 3, 55]))


def add_a_footer(draft, random):
    draft.sheets[-1].rows += [[], [random.choice(["Page 1 of 1", "8 rows", "Checked by: ____"])]]


def add_a_summary_sheet(draft, random):
    rows = [["Staff", "Net"], ["Zoë", "1582.50"], ["D-311", "5"]]
    draft.sheets.insert(random.randint(0, len(draft.sheets)), Sheet("By dealer", rows))


def indent_everything(draft, random):
    for sheet in draft.sheets:
        sheet.rows = [["", *row] for row in sheet.rows]


def shift_some_rows(draft, random):
    """As when rows are pasted a few columns too far to the right."""
    rows = random.choice(draft.sheets).rows
    columns = random.choice([1, 2, len(draft.headings) + 1])
    for row in rows[random.randrange(len(rows)) :]:
        row[:0] = [""] * columns


def paste_into_one_cell(draft, random):
    """As when lines of a CSV file are pasted into a spreadsheet."""
    rows = random.choice(draft.sheets).rows
    between = random.choice([",", ";", "\t", " "])
    for row in rows[random.randrange(len(rows)) :]:
        row[:] = [between.join(row)]


def add_stray_quotes(draft, random):
    draft.stray_quotes = random.randint(1, 2)


# In the order in which they can be made, each with whether it is harmless.
CELL_CHANGES = {
    format_amounts: True,
    fill_empty_stakes: True,
    format_cards: True,
    format_times: True,
    blank_what_repeats: True,
    add_notes: True,
    add_player_numbers: True,
    rename_columns: True,
    rename_all_the_money: True,
    change_case: True,
    reorder_columns: True,
    type_total_as_the_round: False,
    blank_some_cells: False,
    spoil_a_cell: False,
}
LAYOUT_CHANGES = {
    split_into_sheets: True,
    reorder_the_last_sheet: False,
    move_the_header: True,
    repeat_the_header: True,
    add_blank_rows: True,
    add_totals: True,
    add_titles: True,
    add_a_footer: True,
    add_a_summary_sheet: True,
    indent_everything: True,
    shift_some_rows: False,
    paste_into_one_cell: False,
    add_stray_quotes: False,
}


def mangle(log, rows, target, random, *, harmless_only):
    """Saves the rows with a few changes. Gives the file, and the names of the changes."""
    changes = CELL_CHANGES | LAYOUT_CHANGES
    allowed = [change for change in changes if changes[change] or not harmless_only]
    chosen = random.sample(allowed, random.randint(1, 4))
    draft = Draft(log, rows, target, headings={column: column for column in target})
    for change in CELL_CHANGES:
        if change in chosen:
            change(draft, random)
    draft.sheets = [Sheet("Day", [draft.header, *map(draft.cells, rows)])]
    for change in LAYOUT_CHANGES:
        if change in chosen:
            change(draft, random)
    needs_a_workbook = len(draft.sheets) > 1 or draft.merges_blanks
    if not draft.stray_quotes and (needs_a_workbook or random.random() < 0.2):
        path = save_as_xlsx(draft, random)
    else:
        path = save_as_csv(draft, random)
    return path, [change.__name__ for change in chosen]


def save_as_csv(draft, random):
    file = io.StringIO()
    writer = csv.writer(
        file,
        delimiter=random.choice(",,;\t|"),
        lineterminator=random.choice(["\n", "\r\n"]),
        quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    )
    for sheet in draft.sheets:
        writer.writerows(sheet.rows)
    text = file.getvalue()
    for _ in range(draft.stray_quotes):
        at = random.choice([start.end() for start in re.finditer("[,;\t|\n]", text)])
        text = f'{text[:at]}"{text[at:]}'
    try:
        data = text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    except UnicodeEncodeError:
        data = text.encode()
    path = Path("mangled.csv")
    path.write_bytes(data)
    return path


def save_as_xlsx(draft, random):
    has_numbers = random.random() < 0.7
    book = Workbook()
    book.remove(book.active)
    for sheet in draft.sheets:
        page = book.create_sheet(sheet.name)
        page.sheet_state = "hidden" if sheet.is_hidden else "visible"
        for row in sheet.rows:
            page.append([as_typed(cell) if has_numbers else cell or None for cell in row])
        if draft.merges_blanks:
            merge_blanks(page, draft)
        if random.random() < 0.2:
            page.row_dimensions.group(2, len(sheet.rows) + 1, hidden=True)
    path = Path("mangled.xlsx")
    book.save(path)
    return path


def as_typed(cell):
    """What a spreadsheet makes of a typed cell. A pocket 00 is taken to be typed as text."""
    if NUMBER.fullmatch(cell):
        return float(cell)
    if re.fullmatch(r"\d{4}-\d\d-\d\d( [\d:]+)?", cell):
        return datetime.fromisoformat(cell)
    return cell or None


def merge_blanks(page, draft):
    """Merges each time, round and shared hand with the empty cells of the seats below it."""
    seat = draft.headings["seat"]
    headings = {draft.headings[column] for column in ("time", "round", *draft.log.shared)}
    seats = next((cells for cells in page.iter_cols(values_only=True) if seat in cells), None)
    if seats is None:
        return
    for column in list(page.iter_cols()):
        if not headings & {cell.value for cell in column}:
            continue
        for top in column:
            end = top.row
            while end < len(column) and column[end].value is None and seats[end]:
                end += 1
            if top.value is not None and top.value not in headings and end > top.row:
                page.merge_cells(None, top.row, top.column, end, top.column)
