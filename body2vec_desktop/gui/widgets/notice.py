"""A strip that says what went wrong without getting in the way."""

from PySide6.QtWidgets import QFrame

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.widgets.basics import Icon, IconButton, column, label, row


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.problem, self.advice = label(role="strong", wrap=True), label(wrap=True)
        dismiss = IconButton("close", tr("Dismiss"), self.hide)
        text = column(self.problem, self.advice, spacing=2)
        layout = row(Icon("warning", 26, "warning"), (text, 1), dismiss, spacing=12)
        layout.setContentsMargins(16, 10, 16, 10)
        self.setLayout(layout)
        self.hide()

    def tell(self, problem: str, advice: str) -> None:
        self.problem.setText(problem)
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self.show()
