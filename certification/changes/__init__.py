"""A comparison of two games in words: one set of rows and sentences, for the terminal and paper.

`shared_sections.py` has what both show, and `report.py` the document that is filed.
"""
