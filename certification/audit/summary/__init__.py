"""An audit summed up for people, and its findings as a spreadsheet."""
