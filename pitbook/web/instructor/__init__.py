"""The instructor's page: the class as it happens, its exams, and the roster.

The phones wait while this holds the room's lock. So `today.py` asks the records only a few small
questions, and all else works on a copy of them, from `snapshot.py`.
"""
