"""The report as a workbook, in which every figure is a formula. Start at `book.py`."""
