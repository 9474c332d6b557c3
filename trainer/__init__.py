"""Who can deal it: questions, marking, scheduling, exams and records."""
