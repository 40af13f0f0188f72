"""Step 1: the video, and who is in it."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.footage import Footage, Picture
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, centred_page, column, label, panel, row
from body2vec_desktop.gui.widgets.filming_guide import FilmingGuide
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.picture_view import PictureView
from body2vec_desktop.gui.widgets.subject_form import SubjectForm


class LoadPage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self.choose = button(tr("Choose a video…"), commands.choose_file, "primary")
        self.form = SubjectForm()
        self.thumbnail = PictureView(tr("The video's first frame"))
        self._file_name, self._file_facts = label(role="strong"), label(role="small")
        self._file_name.setMinimumWidth(1)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._welcome())
        self._stack.addWidget(self._details())
        self.form.edited.connect(self.next_step_changed)
        self.form.submitted.connect(self._submit)
        session.opened.connect(self._show_file)
        self._show_file()

    def next_step(self) -> NextStep:
        if self.session.footage is None:
            return NextStep(tr("Everything stays on this computer."))
        if self._needs_measuring(self.form.subject()):
            text = tr("Measure again") if self.session.is_done(Step.LOAD) else tr("Measure")
            if self.session.footage.info is None:
                return NextStep(tr("Another height or sex needs the video, which is no longer where it was."), text)
            return NextStep(tr("Check that the video shows this patient."), text, self._submit)
        return NextStep("", tr("Continue"), self._submit)

    def take_focus(self) -> None:
        (self.form.name.box if self.session.footage else self.choose).setFocus()

    def showEvent(self, _: QShowEvent) -> None:
        if self.session.subject:
            self.form.fill(self.session.subject)

    def _welcome(self) -> QWidget:
        invitation = column(
            row(STRETCH, Icon("video", 48), STRETCH),
            label(tr("Drop the patient's video here"), "heading", centred=True),
            8,
            row(STRETCH, self.choose, STRETCH),
            row(STRETCH, button(tr("Try the sample"), self.commands.open_sample, "quiet"), STRETCH),
            margin=28,
        )
        content = column(
            label(tr("Waist and hip from a phone video"), "title"),
            label(tr("Walk once round the standing patient, then open the video here."), "muted"),
            12,
            panel(invitation, "drop"),
            20,
            label(tr("How to film"), "heading"),
            6,
            FilmingGuide(),
            spacing=4,
        )
        return panel(centred_page(content, 900), "")

    def _details(self) -> QWidget:
        change = button(tr("Change…"), lambda: self.commands.choose_file(self._unused_details()), "quiet")
        video = column(
            (self.thumbnail, 1), 4, row((self._file_name, 1), change), self._file_facts, spacing=2, margin=16
        )
        self.thumbnail.setMinimumHeight(320)
        patient = column(label(tr("Who is in this video?"), "title"), 10, self.form, STRETCH, margin=28)
        return panel(centred_page(row((panel(video), 4), (panel(patient), 5), spacing=16), 900), "")

    def _unused_details(self) -> Subject | None:
        """Details that gave a scan belong to that patient, and must not pass to the next video."""
        return None if self.session.review.has_scan else self.form.subject()

    def _show_file(self) -> None:
        footage = self.session.footage
        self._stack.setCurrentIndex(footage is not None)
        self.form.fill(self.session.subject)
        if self.isVisible():
            self.take_focus()
        if footage:
            self._describe(footage)

    def _describe(self, footage: Footage) -> None:
        self._file_name.setText(footage.path.name)
        facts = []
        if info := footage.info:
            facts.append(tr("{count} seconds", count=round(info.duration_s)))
            if info.filmed_at:
                facts.append(tr("filmed {when}", when=wording.moment(info.filmed_at)))
            self.thumbnail.display(None)
            footage.fetch_thumbnail(self._show_thumbnail)
        else:
            self._show_thumbnail(None)
        self._file_facts.setText(" · ".join(facts))

    def _show_thumbnail(self, picture: Picture | None) -> None:
        if picture:
            self.thumbnail.display(picture.rgb)
        else:
            self.thumbnail.display(None, message=tr("The video is no longer where it was."))

    def _needs_measuring(self, typed: Subject | None) -> bool:
        """A name or a weight can be mended without it."""
        session, known = self.session, self.session.subject
        if known is None or not (session.running or session.review.has_scan):
            return True
        return typed is not None and replace(typed, name=known.name, weight_kg=known.weight_kg) != known

    def _submit(self) -> None:
        if (typed := self.form.subject()) is None:
            self.form.point_out_mistakes()
        elif self._needs_measuring(typed):
            self.commands.measure(typed)
        else:
            self.session.amend_subject(typed)
            self.session.go_to(Step.MEASURE if self.session.running else Step.INSPECT)
