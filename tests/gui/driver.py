"""Works the window as a user would: by what its buttons say, with the mouse and the keys."""

from contextlib import contextmanager

from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from body2vec_desktop.gui.models.session import Step

LEFT = Qt.MouseButton.LeftButton
PATIENCE_S = 30


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.session, self.review = window, window.session, window.session.review
        self._qtbot = qtbot

    @property
    def page(self):
        return self.window.page

    def wait_for(self, condition, seconds=PATIENCE_S):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=1000 * seconds)

    def reads(self, text):
        return any(text in label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def click(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = [each for each in buttons if text in (each.text(), each.accessibleName()) and each.isVisible()][-1]
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT)

    def go_on(self, text):
        self.click(text, self.window.footer)

    def press(self, keys):
        self.window.activateWindow()
        self.wait_for(self.window.isActiveWindow)
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(300, 300), *rest))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *rest))

    def drag(self, widget, start, down_px):
        start = start.toPoint()
        QTest.mousePress(widget, LEFT, pos=start)
        for share in (0.5, 1):
            QTest.mouseMove(widget, start + QPoint(0, round(share * down_px)))
        QTest.mouseRelease(widget, LEFT, pos=start + QPoint(0, down_px))

    def open_video(self, video):
        self.drop(video)
        self.wait_for(lambda: self.session.footage and self.session.footage.path == video)

    def fill_in(self, name="P-001", height="170"):
        self.page.form.name.box.setText(name)
        self.page.form.stature.box.setText(height)

    def measure(self, video, **details):
        self.open_video(video)
        self.fill_in(**details)
        self.go_on("Measure")

    def open_scan(self, path):
        self.drop(path)
        self.reach(Step.INSPECT)

    def reach(self, step, seconds=PATIENCE_S):
        self.wait_for(lambda: self.session.step is step or self.session.failure, seconds)
        assert self.session.step is step, getattr(self.session.failure, "log", self.session.failure)
        QApplication.processEvents()

    @contextmanager
    def answering(self, answer):
        """A dialog must come. `answer` is the text of one of its buttons, or a path for a file dialog."""
        answered = []

        def reply():
            if dialog := QApplication.activeModalWidget():
                timer.stop()
                answered.append(answer)
                if isinstance(answer, str):
                    self.click(answer, dialog)
                else:
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                    dialog.accept()

        timer = QTimer(interval=20)
        timer.timeout.connect(reply)
        timer.start()
        try:
            yield
            self.wait_for(lambda: answered)
        finally:
            timer.stop()

    def save_pdf(self, path):
        with self.answering(path):
            self.go_on("Save the PDF…")
        self.wait_for(lambda: not self.window.commands.saving)


def pdf_text(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
