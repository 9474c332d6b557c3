"""A phone whose requests are answered, held or dropped as a test says."""

HOLD = "hold"
DROP = "drop"


class ScriptedPhone:
    """`replies` gives each action's replies in turn. The last of them is repeated.

    A reply is a screen, a status with an error's sentence, HOLD or DROP.
    """

    def __init__(self, page, address):
        self.page = page
        self.replies = {}
        self.sent = []
        self.held = []
        self.errors = []
        self._address = address
        page.route("**/api/1/*", self._answer)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, screen, **replies):
        self.replies = {"state": [screen], **replies}
        self.page.goto(self._address)
        self.shows(screen["screen"])

    def shows(self, name):
        self.page.wait_for_selector(f"#root[data-screen={name}]:not(.arriving)")

    def wake(self):
        with self.page.expect_request("**/state"):
            self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.settle()

    def settle(self):
        """Give the page time to do what it should not."""
        self.page.wait_for_timeout(300)

    def arguments_of(self, action):
        return [arguments for sent, arguments in self.sent if sent == action]

    def _answer(self, route):
        action = route.request.url.rpartition("/")[2]
        self.sent.append((action, route.request.post_data_json))
        replies = self.replies[action]
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply == HOLD:
            self.held.append(route)
        elif reply == DROP:
            route.abort()
        elif isinstance(reply, tuple):
            status, sentence = reply
            route.fulfill(status=status, json={"error": sentence})
        else:
            route.fulfill(json=reply)
