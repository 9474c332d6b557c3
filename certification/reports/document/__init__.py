"""The report as a document, which is printed as PDF, HTML or Markdown. Start at `report.py`."""
