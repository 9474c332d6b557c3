"""A trainee's actions and screens, with no HTTP in them. See docs/classroom-interface.md."""

from pitbook.web.desk.activity import Activity
from pitbook.web.desk.desk import Desk
from pitbook.web.desk.requests import ACTIONS

__all__ = ["ACTIONS", "Activity", "Desk"]
