"""A course that takes a beginner to a clean drill, in short steps made from a game's rules.

`subjects/` words the steps and `outline.py` orders them. A `Course` knows where one trainee stands,
and gives a `Lesson` for a step, which a front end loops over.
"""
