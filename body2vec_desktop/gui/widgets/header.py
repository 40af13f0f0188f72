"""Whose scan this is, and the five steps."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from body2vec_desktop.core.translation import QT_TR_NOOP, Words, tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import panel, row

STEP_NAMES = Words(
    {
        Step.LOAD: QT_TR_NOOP("Video"),
        Step.OUTLINE: QT_TR_NOOP("Outline"),
        Step.MEASURE: QT_TR_NOOP("Measure"),
        Step.INSPECT: QT_TR_NOOP("Inspect"),
        Step.REPORT: QT_TR_NOOP("Report"),
    }
)


class Header(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.setFixedHeight(48)
        names = {**STEP_NAMES, Step.LOAD: tr("Scanner file")} if session.from_scanner else STEP_NAMES
        self.steps = {step: _StepButton(session, step, name) for step, name in names.items()}
        steps = row(spacing=2)
        for step, each in self.steps.items():
            if step is not Step.LOAD:
                rule = panel(role="rule")
                rule.setFixedWidth(16)
                steps.addWidget(rule)
            steps.addWidget(each)
        self.patient = _Patient(session)
        layout = row((self.patient, 1), steps, spacing=16)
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
        self._refresh()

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

    def lines(self) -> tuple[str, str]:
        from body2vec_desktop.report.sentences import identity

        subject, patient, visit = self._session.subject, self._session.filing.patient, self._session.filing.visit
        facts = []
        if patient:
            facts = [*identity(patient)[1:], tr("The visit of {day}", day=visit.day)]
            subject = subject and replace(subject, sex=patient.sex, weight_kg=visit.weight_kg)
        return self._session.name, " · ".join([*facts, *([wording.subject_details(subject)] if subject else [])])

    def _refresh(self) -> None:
        self.setAccessibleName(" ".join(self.lines()))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        (name, facts), line = self.lines(), QRectF(0, self.height() / 2 - 18, self.width(), 19)
        with paint.painter_on(self) as painter:
            paint.draw_text(painter, line, name, colours().text, 15, paint.BOLD)
            paint.draw_text(painter, line.translated(0, 18), facts, colours().muted, 12)
