"""The 3D view with its controls."""

from functools import partial

from PySide6.QtWidgets import QFrame

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import opengl
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.viewer.body_view import BodyView
from body2vec_desktop.gui.widgets.basics import STRETCH, Segments, button, column, label, panel, row


class BodyPane(QFrame):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.view = view = BodyView(review)
        sides = {tr("Front"): (0, 0), tr("Side"): (90, 0), tr("Top"): (0, 90)}
        self.sides = [button(name, partial(view.look_from, *angles), "quiet") for name, angles in sides.items()]
        self.skin = Segments(tr("Show the body as"), {False: tr("Points"), True: tr("Surface")})
        self.skin.chosen.connect(lambda: view.show_surface(self.skin.value))
        self.path = button(tr("Phone's path"), lambda: view.show_path(self.path.isChecked()), "segment")
        self.path.setCheckable(True)
        path = panel(row(self.path, margin=2), "segments")
        heading = label(tr("Body"), "heading")
        heading.setMinimumHeight(28)
        title = row(heading, STRETCH, *self.sides, spacing=0)
        self.setLayout(column(title, (view, 1), row(self.skin, STRETCH, path), margin=12))
        if not review.scan.views:
            path.hide()
        if not opengl.has_opengl():
            for control in (*self.sides, self.skin, path):
                control.hide()
