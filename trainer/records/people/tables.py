"""The tables that hold a trainee's rows. They are found by their columns, so none is forgotten."""

import sqlite3

from trainer.schedule import Memory

# A table that has a `trainee` column must have one of these, to say when a row was written.
_TIME_COLUMNS = ("started", "reviewed", "at")

_UPDATES = ", ".join(f"{field} = excluded.{field}" for field in [*Memory._fields, "title"])
# The conflict clause for a topic that has been scheduled twice.
KEEP_THE_LATER_REVIEW = (
    f"(trainee, game, skill, topic) DO UPDATE SET {_UPDATES} WHERE excluded.reviewed > reviewed"
)


def tables_with(db: sqlite3.Connection, column: str) -> list[str]:
    rows = db.execute(
        """
        SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = ?
        """,
        [column],
    )
    return [name for (name,) in rows]


def trainee_tables(db: sqlite3.Connection) -> dict[str, str]:
    """Each table that is filed by trainee, with the column that dates its rows."""
    dated_by = {table: column for column in _TIME_COLUMNS for table in tables_with(db, column)}
    return {table: dated_by[table] for table in tables_with(db, "trainee")}


def times_of(db: sqlite3.Connection, key: str) -> list[int]:
    """The first and the last time in each table that has rows under a key."""
    times = []
    for table, time in trainee_tables(db).items():
        query = f"SELECT min({time}), max({time}) FROM {table} WHERE trainee = ?"
        first_and_last = db.execute(query, [key]).fetchone()
        times += [moment for moment in first_and_last if moment is not None]
    return times


def move_rows(db: sqlite3.Connection, old_key: str, new_key: str) -> None:
    """Files all of one key's rows under another, and removes the first from the trainees."""
    if old_key == new_key:
        return
    keys = (new_key, old_key)
    db.execute("INSERT OR IGNORE INTO trainees SELECT ?, name FROM trainees WHERE key = ?", keys)
    db.execute(
        f"""
        INSERT INTO schedule SELECT ?, game, skill, topic, {", ".join(Memory._fields)}, title
        FROM schedule WHERE trainee = ? ON CONFLICT {KEEP_THE_LATER_REVIEW}
        """,
        keys,
    )
    for table in trainee_tables(db):
        db.execute(f"UPDATE OR IGNORE {table} SET trainee = ? WHERE trainee = ?", keys)
        # What is left is what the new key has already.
        db.execute(f"DELETE FROM {table} WHERE trainee = ?", [old_key])
    db.execute("DELETE FROM trainees WHERE key = ?", [old_key])
