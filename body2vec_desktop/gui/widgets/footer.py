"""The bar along the bottom: the one next step, and a running scan's progress on the pages that do not show it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QFrame

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.widgets.basics import button, label, progress_bar, row


@dataclass(frozen=True)
class NextStep:
    hint: str = ""
    text: str = ""
    """Empty where the page has no button for it."""
    action: Callable[[], object] | None = None
    """None while it cannot be taken."""


class Footer(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self.setFixedHeight(52)
        self._session, self._next = session, NextStep()
        self.back = button(tr("Back"), self.go_back)
        self.forward = button("", self.go_forward, "primary")
        self._hint = label(role="muted", wrap=True)
        self._bar = progress_bar(tr("Measuring"))
        self._bar.setFixedWidth(160)
        layout = row(self.back, self._bar, (self._hint, 1), self.forward, spacing=16)
        layout.setContentsMargins(16, 0, 16, 0)
        self.setLayout(layout)
        session.progressed.connect(self._refresh)

    def offer(self, next_step: NextStep) -> None:
        self._next = next_step
        self._refresh()

    def go_forward(self) -> None:
        if self._next.action:
            self._next.action()

    def go_back(self) -> None:
        """Past the progress page, which has nothing to go back to."""
        earlier = [step for step in Step if step < self._session.step and step is not Step.MEASURE]
        self._session.go_to(max(filter(self._session.can_visit, earlier), default=Step.LOAD))

    def _refresh(self) -> None:
        session, hint = self._session, self._next.hint
        elsewhere = session.running and session.step is not Step.MEASURE
        self._bar.setVisible(elsewhere)
        self._bar.setValue(round(100 * session.progress.fraction) if session.progress else 0)
        if elsewhere and session.progress:
            hint = f"{tr(session.progress.stage)} · {wording.time_left(session.seconds_left)}"
        self._hint.setText(hint)
        self.back.setVisible(session.step is not Step.LOAD)
        self.forward.setText(self._next.text)
        self.forward.setVisible(bool(self._next.text))
        self.forward.setEnabled(self._next.action is not None)
