"""The classroom's HTTP server.

`running.py` listens, and `app.py` puts the routes together. Every request passes `guards.py`.
`phones.py` lets phones in and carries their actions, and `instructor_link.py` lets the instructor
in. `files.py` serves the pages' files. `syllabus.py` names what is served, and `addresses.py` finds
where phones can reach it.
"""
