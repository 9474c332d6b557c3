"""Notices: a rack card, a sign and a sheet, whose panels flow over as many pages as they need.

`parts.py` has what they say, `typesetting.py` gives each part its room, and `flow.py` fills
columns. `card.py`, `sign.py` and `sheet.py` each choose a size of type and draw their pages.
Lengths are in millimetres, and sizes of type are in points.
"""
