"""The level on the video, with its controls."""

from PySide6.QtWidgets import QFrame

from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.viewer.level_frame import LevelFrame
from body2vec_desktop.gui.widgets.basics import STRETCH, IconButton, Segments, button, column, label, panel, row


class VideoCard(QFrame):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._session = session
        self.frame = frame = LevelFrame(session)
        self._point = button("", lambda: frame.set_picking(self._point.isChecked()), "segment")
        self._point.setCheckable(True)
        self._pointing = panel(row(self._point, margin=2), "segments")
        self._find = button(tr("Find the video…"), lambda: commands.find_video(session))
        zoom = Segments(tr("How much of the frame"), {True: tr("Trunk"), False: tr("Whole")})
        earlier = IconButton("left", tr("Earlier in the walk"), lambda: frame.turn(-1), 28)
        later = IconButton("right", tr("Later in the walk"), lambda: frame.turn(1), 28)
        title = label(tr("On the video"), "heading")
        title.setMinimumHeight(28)
        controls = row(zoom, STRETCH, earlier, later, spacing=4)
        self.setLayout(column(title, (frame, 1), self._find, self._pointing, controls, spacing=6, margin=12))
        zoom.chosen.connect(lambda: frame.show_close_up(zoom.value))
        frame.picking_changed.connect(self._point.setChecked)
        session.footage.found.connect(self._refresh)
        session.review.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        review, has_video = self._session.review, self._session.footage.info is not None
        points = {Site.WAIST_NAVEL: tr("Click the navel"), Site.WAIST_MIDPOINT: tr("Click the sticker")}
        self._point.setText(points.get(review.site, tr("Click the level")))
        self._point.setEnabled(review.movable)
        self._pointing.setVisible(has_video)
        self._find.setVisible(not has_video)
