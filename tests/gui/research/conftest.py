import pytest
from PySide6.QtWidgets import QLabel


class Researcher:
    """Works the research window, as `Driver` does the clinic's."""

    def __init__(self, user):
        self.user = user

    @property
    def window(self):
        return self.user.window.research

    @property
    def tool(self):
        return self.window.tool

    def click(self, text):
        self.user.click(text, self.window)

    def fill(self, boxes):
        for name, text in boxes.items():
            self.user.type_into(name, str(text), self.window)

    def run(self, action, boxes=None):
        self.fill(boxes or {})
        self.click(action)
        self.finish()

    def finish(self):
        self.user.wait_for(lambda: not self.tool.running, 120)
        self.user.settle()

    def reads(self, text):
        return any(text in label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def save(self, action, place):
        with self.user.answering(place):
            self.click(action)


@pytest.fixture
def researcher(user, without_3d):
    return Researcher(user)
