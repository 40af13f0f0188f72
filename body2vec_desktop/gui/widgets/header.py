"""The bar along the top: the five steps, and whose scan this is."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, label, panel, row


class Header(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.setFixedHeight(52)
        names = (tr("Video"), tr("Outline"), tr("Measure"), tr("Inspect"), tr("Report"))
        self.steps = {step: _StepButton(session, step, name) for step, name in zip(Step, names, strict=True)}
        steps = row(spacing=2)
        for step, each in self.steps.items():
            if step is not Step.LOAD:
                rule = panel(role="rule")
                rule.setFixedWidth(16)
                steps.addWidget(rule)
            steps.addWidget(each)
        brand = row(Icon("body2vec", 26), label("body2vec", "heading"), STRETCH)
        layout = row((brand, 1), steps, (_Patient(session), 1))
        layout.setContentsMargins(16, 0, 16, 2)
        self.setLayout(layout)


class _StepButton(QAbstractButton):
    def __init__(self, session: Session, step: Step, name: str) -> None:
        super().__init__()
        self._session, self._step = session, step
        self.setText(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: session.go_to(step))
        session.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(round(paint.text_width(self.text(), 13, paint.BOLD)) + 52, 36)

    def _refresh(self) -> None:
        self.setEnabled(self._session.can_visit(self._step))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        c, current = colours(), self._session.step is self._step
        ink = c.text if self.isEnabled() else c.disabled
        disc = QRectF(8, self.height() / 2 - 11, 22, 22)
        with paint.painter_on(self) as painter:
            if current:
                paint.draw_box(painter, QRectF(self.rect()), 18, c.accent_wash)
            done = self._session.is_done(self._step) and not current
            ring = c.accent if current or done else ink
            paint.draw_box(painter, disc, 11, c.accent if current else None, paint.pen(ring, 1.2))
            if done:
                paint.draw_icon(painter, disc.adjusted(4, 4, -4, -4), "check", c.accent)
            else:
                digit = str(self._step + 1)
                paint.draw_text(painter, disc, digit, c.on_accent if current else ink, 12, paint.BOLD, paint.CENTRE)
            name = QRectF(self.rect()).adjusted(38, 0, 0, 0)
            paint.draw_text(painter, name, self.text(), ink, 13, paint.BOLD if current else paint.NORMAL)
            paint.draw_focus(painter, self)


class _Patient(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setMinimumWidth(150)
        session.changed.connect(self._refresh)
        session.review.changed.connect(self._refresh)

    def _refresh(self) -> None:
        subject = self._session.subject
        self.setAccessibleName(subject.name if subject else "")
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if subject := self._session.subject:
            line = QRectF(0, self.height() / 2 - 18, self.width(), 19)
            with paint.painter_on(self) as painter:
                paint.draw_text(painter, line, subject.name, colours().text, 14, paint.BOLD, paint.RIGHT)
                details = wording.subject_details(subject)
                paint.draw_text(painter, line.translated(0, 18), details, colours().muted, 12, align=paint.RIGHT)
