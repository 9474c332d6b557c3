"""Reads a CSV file or a workbook as rows of text, however it was saved."""
