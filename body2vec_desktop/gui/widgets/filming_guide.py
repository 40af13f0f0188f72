"""How to film, in four pictures."""

from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, column, label, row


class FilmingGuide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        points = {
            "clothes": (
                tr("Close-fitting underwear"),
                tr("Waist and navel bare, shoes off, long hair tied low and flat."),
            ),
            "stance": (
                tr("Still, with arms out"),
                tr("Hands about 30 cm from the hips, looking ahead and breathing gently."),
            ),
            "phone": (
                tr("Head to feet in the picture"),
                tr("Phone upright, about 2 metres away, in good light. Do not zoom."),
            ),
            "circle": (
                tr("One slow, full circle"),
                tr("Walk round in 20 to 40 seconds, and a step past where you began."),
            ),
        }
        layout = row(spacing=24)
        for icon, (title, text) in points.items():
            words = label(title, "strong", wrap=True), label(text, "muted", wrap=True)
            layout.addLayout(column(Icon(icon, 36), 4, *words, STRETCH, spacing=3), 1)
        self.setLayout(layout)
