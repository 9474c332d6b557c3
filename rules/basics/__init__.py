"""What every layer needs: errors, names, exact numbers, money and files."""
