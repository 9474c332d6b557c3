"""What a regulator or a lab sees: figures, best play, verdicts and audits."""
