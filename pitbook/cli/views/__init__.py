"""How results look in the terminal. These modules only print: JSON is in `pitbook.payloads`."""
