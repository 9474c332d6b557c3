"""A class of Three Card Poker with a short exam, and its instructor."""

import pytest

from tests.web.instructor.lessons import POKER, Instructor, short_exam


@pytest.fixture
def lesson(classroom):
    return classroom(POKER, exams=[short_exam()])


@pytest.fixture
def instructor(lesson):
    return Instructor(lesson)
