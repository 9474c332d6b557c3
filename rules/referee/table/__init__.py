"""What turns on more than one seat: a meter that several win, envy, and a cap on the table.

settle.py    a whole table, from what each seat would get alone
meter.py     the seats that win from one meter
envy.py      what each seat is paid for the others' hands
company.py   seats that carry their envy and their neighbours, for drills and audits
reasons.py   why a seat is paid envy, or is not
checks.py    refuses seats that one deal could not have given

The table's cap is shared out in ../caps.py, beside the cap on a hand.
"""
