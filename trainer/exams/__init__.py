"""Exams: the blueprint, the paper and the verdict."""
