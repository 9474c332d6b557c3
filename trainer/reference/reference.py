"""One thing that a trainee may look up, as plain data for any front end to draw."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reference:
    """A title, some sentences, and then a table of two columns. Either of those may be empty."""

    title: str
    sentences: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()

    @property
    def as_paragraph(self) -> str:
        """All of it run together, for where there is no room for a table.

        >>> Reference("Pays", ("Before commission.",), (("Red", "1 to 1"),)).as_paragraph
        'Pays. Before commission. Red: 1 to 1.'
        """
        parts = [f"{self.title}.", *self.sentences]
        if self.rows:
            parts.append("; ".join(f"{name}: {value}" for name, value in self.rows) + ".")
        return " ".join(parts)
