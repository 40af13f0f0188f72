"""The tools that correct a scan on its frames."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton

from body2vec_desktop.core.corrections import UNCORRECTED, Click
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.widgets.basics import STRETCH, button, checkbox, column, label, panel, row, scrolling
from body2vec_desktop.gui.widgets.timeline import Timeline
from body2vec_desktop.report.corrections import frame_corrections


class CorrectionPanel(QFrame):
    tool_changed = Signal()

    def __init__(self, session: Session, timeline: Timeline) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(320)
        self._session, self._pending, self._timeline = session, session.pending, timeline
        self._look = QRadioButton(tr("Only look"))
        self._patient = QRadioButton(tr("Pick the patient"))
        self._add, self._cut = QRadioButton(tr("Add to the outline")), QRadioButton(tr("Cut from the outline"))
        self._crown = QRadioButton(tr("Mark the top of the head"))
        self._on_measuring_frames = self._add, self._cut, self._crown
        self._tools = QButtonGroup(self)
        for tool in (self._look, self._patient, *self._on_measuring_frames):
            self._tools.addButton(tool)
        self._look.setChecked(True)
        self._hint = label(role="small", wrap=True)
        self._leave_out = checkbox(tr("Leave this frame out"))
        self._start = button(tr("Start here"), lambda: self._trim(self._frame, self._ends[1]))
        self._end = button(tr("End here"), lambda: self._trim(self._ends[0], self._frame))
        self._made = label(role="small", wrap=True)
        self._discard = button(tr("Discard the new"), self._pending.discard, "quiet")
        self._clear = button(tr("Clear all"), self._pending.clear, "quiet")
        self._lay_out()
        self._tools.buttonToggled.connect(self._on_tool)
        self._leave_out.clicked.connect(lambda left_out: self._pending.leave_out(self._frame, left_out))
        timeline.valueChanged.connect(self.refresh)
        session.changed.connect(self.refresh)

    @property
    def picking(self) -> bool:
        return self.isEnabled() and not self._look.isChecked()

    def click(self, frame: int, x: float, y: float) -> None:
        if self._patient.isChecked():
            self._pending.click_patient(Click(frame, x, y))
        elif frame not in self._usable_frames():
            self._go_to_usable_frame()
        elif self._crown.isChecked():
            self._pending.click_crown(Click(frame, x, y))
        else:
            self._pending.click_outline(Click(frame, x, y, self._add.isChecked()))

    def refresh(self) -> None:
        corrections, frame, usable = self._pending.corrections, self._frame, self._usable_frames()
        first, last = self._ends
        self.setEnabled(not self._session.running)
        for tool in self._on_measuring_frames:
            tool.setEnabled(bool(usable))
            if tool.isChecked() and not usable:
                self._look.setChecked(True)
        self._patient.setEnabled(first <= frame <= last)
        if self._patient.isChecked() and not self._patient.isEnabled():
            self._look.setChecked(True)
        self._leave_out.setChecked(frame in corrections.left_out_frames)
        self._leave_out.setEnabled(frame in usable or frame in corrections.left_out_frames)
        self._start.setEnabled(frame < last)
        self._end.setEnabled(frame > first)
        self._made.setText("\n".join(frame_corrections(corrections)))
        self._discard.setEnabled(self._pending.unapplied)
        self._clear.setEnabled(corrections != UNCORRECTED)
        self._hint.setText(self._advice(on_usable_frame=frame in usable))
        self.tool_changed.emit()

    @property
    def _frame(self) -> int:
        return self._timeline.value()

    @property
    def _ends(self) -> tuple[int, int]:
        return self._pending.corrections.trim_frames or (0, self._timeline.maximum())

    def _lay_out(self) -> None:
        trim = label(tr("Trim the video"), "strong"), row((self._start, 1), (self._end, 1))
        tools = column(label(tr("Correct"), "heading"), *self._tools.buttons(), self._hint, spacing=5)
        made = scrolling(column(self._made, STRETCH))
        undo = row(self._discard, self._clear, STRETCH, spacing=0)
        rule = panel(role="rule")
        self.setLayout(column(tools, rule, self._leave_out, *trim, (made, 1), undo, margin=16))

    def _advice(self, *, on_usable_frame: bool) -> str:
        if self._look.isChecked():
            return tr("Choose a tool, then click on the frame. Nothing changes until you apply the corrections.")
        if self._patient.isChecked():
            advice = tr("Click the patient's trunk. The video will be measured again.")
        elif not on_usable_frame:
            return tr("This works on a measuring frame. A click goes to the nearest.")
        elif self._crown.isChecked():
            advice = tr("Click where the scalp would be, under the hair.")
        else:
            advice = tr("Click the part that is wrong.")
        return advice + " " + tr("By keyboard: the arrows aim on the picture, and Enter clicks.")

    def _usable_frames(self) -> list[int]:
        review, (first, last) = self._session.review, self._ends
        frames = [view.frame for view in review.scan.every_view] if review.has_scan else []
        return [
            each for each in frames if first <= each <= last and each not in self._pending.corrections.left_out_frames
        ]

    def _go_to_usable_frame(self) -> None:
        self._timeline.setValue(min(self._usable_frames(), key=lambda each: abs(each - self._frame)))

    def _on_tool(self, tool: QRadioButton, checked: bool) -> None:
        if checked:
            if tool in self._on_measuring_frames:
                self._go_to_usable_frame()
            self.refresh()

    def _trim(self, first: int, last: int) -> None:
        self._pending.trim(first, last, self._timeline.maximum() + 1)
