"""Works the window as a user would: by what its buttons say, with the mouse and the keys."""

from contextlib import contextmanager
from functools import partial

from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit

from body2vec_desktop.gui.main_window import MainWindow
from body2vec_desktop.gui.models.session import Session, Step

LEFT = Qt.MouseButton.LeftButton
PATIENCE_S = 30


class Driver:
    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.start()

    def start(self):
        self.window = MainWindow()
        self.window.resize(1366, 700)
        with self._qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.window.desk.clinic.read_settings()
        self.settle()

    def restart(self):
        self.settle()
        assert self.window.close()
        self.window.deleteLater()
        self.start()

    @property
    def session(self):
        return tab if isinstance(tab := self.window.desk.current, Session) else None

    @property
    def review(self):
        return self.session.review

    @property
    def page(self):
        return self.window.front.page if self.session else self.window.front

    @property
    def footer(self):
        return self.window.front.footer

    def settle(self):
        """Until the library has answered, and whatever waited for that has run."""
        for _ in range(2):
            self.wait_for(lambda: not self.window.commands.saving)
            self._qtbot.wait(20)

    def wait_for(self, condition, seconds=PATIENCE_S):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=1000 * seconds)

    def reads(self, text):
        return any(text in label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def click(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = [each for each in buttons if text in (each.text(), each.accessibleName()) and each.isVisible()][-1]
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT, pos=QPoint(10, button.height() // 2))

    def go_on(self, text):
        self.click(text, self.footer)
        self.settle()

    def press(self, keys):
        self.window.activateWindow()
        self.wait_for(self.window.isActiveWindow)
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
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
        before = self.session
        self.drop(video)
        self.wait_for(lambda: self.session is not before)
        self.settle()

    def fill_in(self, name="P-001", height="170"):
        self.page.form.name.box.setText(name)
        self.page.form.stature.box.setText(height)

    def measure(self, video, **details):
        self.open_video(video)
        self.fill_in(**details)
        self.go_on("Measure")

    def open_scan(self, path):
        self.open_video(path)
        self.reach(Step.INSPECT)

    def reach(self, step, seconds=PATIENCE_S):
        self.wait_for(lambda: self.session and (self.session.step is step or self.session.failure), seconds)
        assert self.session.step is step, getattr(self.session.failure, "log", self.session.failure)
        self.settle()

    def choose(self, text):
        """From a menu."""
        next(each for each in self.window.findChildren(QAction) if each.text().replace("&", "") == text).trigger()

    def type_into(self, name, text, within=None):
        boxes = (within or self.window).findChildren(QLineEdit)
        box = next(each for each in boxes if each.accessibleName() == name and each.isVisible())
        box.clear()
        box.insert(text)

    def pick(self, name, text, within=None):
        boxes = (within or self.window).findChildren(QComboBox)
        box = next(each for each in boxes if each.accessibleName() == name and each.isVisible())
        assert box.findText(text) >= 0
        box.setCurrentText(text)

    def look_up(self, text):
        self.press("Ctrl+F")
        self.type_into("Find a patient", text)
        self.settle()
        self.press("Down")
        self.settle()

    @contextmanager
    def answering(self, *answers):
        """A dialog must come for each answer: the text of a button, a path for a file dialog, or a function of it."""
        waiting, seen, faults = list(answers), [], []

        def reply(answer, dialog):
            try:
                if isinstance(answer, str):
                    self.click(answer, dialog)
                elif callable(answer):
                    answer(dialog)
                else:
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                    dialog.accept()
            except Exception as fault:
                faults.append(fault)
                dialog.done(0)

        def look():
            if waiting and (dialog := QApplication.activeModalWidget()) and not any(dialog is each for each in seen):
                seen.append(dialog)
                QTimer.singleShot(0, partial(reply, waiting.pop(0), dialog))

        timer = QTimer(interval=20)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield
            self.wait_for(lambda: not waiting or faults)
            self.settle()
        finally:
            timer.stop()
        if faults:
            raise faults[0]

    def filling(self, boxes, button="Save"):
        """An answer that types into a form's boxes, by their captions, and submits it."""

        def fill(dialog):
            for name, text in boxes.items():
                self.type_into(name, text, dialog)
            self.click(button, dialog)

        return fill

    def save_pdf(self, path):
        with self.answering(path):
            self.go_on("Save the PDF…")


def pdf_text(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
