"""Documents as blocks of plain text, and their rendering. No text is ever read as markup."""
