"""The certification report, and the workbook that goes with it."""
