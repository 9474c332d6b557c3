"""Who the trainees are: enrolling, renaming, merging and erasing them, alike on every PC.

Rows are filed under a key, which comes from a name or a staff number and so is the same on PCs
that have never met. A trainee gains a key with each new name, and by a merge. Their rows are kept
under the first of their keys in order, so it does not matter which PC hears of what first.

    tables.py      the tables that hold a trainee's rows
    directory.py   everyone on record, and finding one by what is typed
    joining.py     making several keys one trainee
    changes.py     renaming and merging
    erasing.py     erasing, and the tombstones that carry it to other PCs
    class_list.py  reading a class list, whose headings are in list_columns.py
    enrolling.py   adding its rows to the records

Each function that writes does so within the caller's transaction, unless it says otherwise.
"""
