"""Step 1: the video, and who is in it."""

from PySide6.QtGui import QShowEvent

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import QT_TR_NOOP, tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.move import MoveForm
from body2vec_desktop.gui.forms.patient import PatientForm
from body2vec_desktop.gui.forms.visit import VisitForm
from body2vec_desktop.gui.models.footage import Picture
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, centred_page, checkbox, column, label, panel, row
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.picture_view import PictureView
from body2vec_desktop.gui.widgets.subject_form import SubjectForm
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.report.sentences import identity


class LoadPage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self._filing, self._submitting = session.filing, False
        self.thumbnail = PictureView(tr("Scanner file") if session.from_scanner else tr("The video's first frame"))
        self.thumbnail.setMinimumHeight(240)
        self._file_name, self._file_facts = label(role="strong"), label(role="small", wrap=True)
        self._file_name.setMinimumWidth(1)
        self._change = button(tr("Change…"), lambda: commands.choose_other_video(session), "quiet")
        self._find = button(tr("Find the video…"), lambda: commands.find_video(session), "quiet")
        self.keep_video = checkbox(tr("Keep a copy of the video in the library"), session.filing.keep_video)
        self.keep_video.toggled.connect(lambda keep: setattr(self._filing, "keep_video", keep))
        self.form = SubjectForm(session)
        self._about_patient = button(tr("More about the patient…"), self._edit_patient, "quiet")
        self._about_visit = button(tr("More about the visit…"), self._edit_visit, "quiet")
        self._duplicate = label(role="strong", wrap=True)
        self._warning = panel(
            row(Icon("warning", 22, "warning"), (self._duplicate, 1), spacing=10, margin=10), "warning"
        )
        self._lay_out()
        self.form.submitted.connect(self._submit)
        self.form.other_patient_wanted.connect(self._change_patient)
        session.changed.connect(self._refresh)
        session.review.committed.connect(self._show_undone_height)
        session.footage.found.connect(self._fetch_thumbnail)
        self._filled_from: object = None
        self._fetch_thumbnail()
        self._refresh()

    def next_step(self) -> NextStep:
        session, submit = self.session, None if self._submitting else self._submit
        if session.review.has_scan or session.running:
            return NextStep(tr("The height can still be mended."), tr("Continue"), submit)
        hint = (
            tr("Check that the file is this patient's.")
            if session.from_scanner
            else tr("Check that the video shows this patient.")
        )
        if self._filing.allowed:
            hint += " " + tr("The scan will be kept in the library, without pictures.")
        return NextStep(hint, tr("Measure again") if session.failure else tr("Measure"), submit)

    def take_focus(self) -> None:
        self.form.take_focus()

    def showEvent(self, _: QShowEvent) -> None:
        """What was typed stays, unless the details have been changed elsewhere."""
        if (details := self._details()) != self._filled_from:
            self._filled_from = details
            self.form.fill()

    def _details(self) -> object:
        visit = self._filing.visit
        return self.session.subject, visit.height_cm, visit.weight_kg, visit.new_height

    def _show_undone_height(self) -> None:
        if self.isVisible() and self._filled_from != self._details() and self.session.review.history.count():
            self.commands.when_saved(self.form.fill, self)

    def _lay_out(self) -> None:
        name = row((self._file_name, 1), self._change, self._find)
        video = column((self.thumbnail, 1), 4, name, self._file_facts, 4, self.keep_video, spacing=2, margin=16)
        more = row(self._about_patient, self._about_visit, STRETCH, spacing=0)
        question = tr("Whose scan is this?") if self.session.from_scanner else tr("Who is in this video?")
        patient = column(label(question, "title"), 2, self.form, STRETCH, more, margin=22)
        cards = row((panel(video), 4), (panel(patient), 5), spacing=16)
        self.setLayout(centred_page(column(self._warning, cards, spacing=10), 920))

    def _refresh(self) -> None:
        session, filing, info = self.session, self._filing, self.session.footage.info
        self._file_name.setText(session.footage.path.name)
        facts = [tr("{count} seconds", count=round(info.duration_s))] if info else []
        if info and info.filmed_at:
            facts.append(tr("filmed {when}", when=wording.moment(info.filmed_at)))
        elif info and not session.review.has_scan:
            facts.append(tr("no filming time recorded"))
        self._file_facts.setText(" · ".join([*facts, tr("visit dated {day}", day=filing.visit.day)]))
        self._change.setVisible(not (session.review.has_scan or session.running))
        self._find.setVisible(info is None and not session.from_scanner)
        self.keep_video.setVisible(filing.allowed and info is not None and not (info.photos or filing.filed))
        for each in (self._about_patient, self._about_visit):
            each.setVisible(self.form.enrols or filing.patient is not None)
        self._duplicate.setText(self._where_filed())
        self._warning.setVisible(bool(filing.duplicates))

    def _where_filed(self) -> str:
        sentence = QT_TR_NOOP("This video is already filed under {patient}, on {day}.")
        if self.session.from_scanner:
            sentence = QT_TR_NOOP("This scanner file is already filed under {patient}, on {day}.")
        return " ".join(
            tr(sentence, patient=", ".join(identity(who)), day=visit.day) for who, visit in self._filing.duplicates[:3]
        )

    def _fetch_thumbnail(self) -> None:
        if self.session.footage.info:
            self.session.footage.fetch_thumbnail(self._show_thumbnail)
        else:
            self._show_thumbnail(None)

    def _show_thumbnail(self, picture: Picture | None) -> None:
        if picture:
            self.thumbnail.display(picture.rgb)
        elif self.session.from_scanner:
            self.thumbnail.display(None, message=tr("Scanner file"))
        else:
            self.thumbnail.display(None, message=tr("The video is no longer where it was."))

    def _edit_patient(self) -> None:
        patient = self._filing.patient or Patient(self.form.name.box.text().strip(), sex=self.form.sex.value)
        if (saved := PatientForm(self, self.session.clinic, patient).ask()) and not self._filing.patient:
            self._filing.choose(saved)

    def _edit_visit(self) -> None:
        who = self._filing.patient or Patient(self.form.name.box.text().strip())
        if visit := VisitForm(self, self.session.clinic, who, self._filing.visit, beside_scan=True).ask():
            self._filing.describe(visit)

    def _change_patient(self) -> None:
        if self._filing.filed:
            MoveForm(self, self.session.clinic, self._filing.visit).ask()
            self.commands.when_saved(self.form.fill, self)
            return
        if self.session.running:
            self.session.cancel()
        self._filing.choose(None)
        self.form.take_focus()

    def _submit(self) -> None:
        """The library's answers about this video and patient may be on their way, and are waited for."""
        if not self._submitting:
            self._set_submitting(True)
            self.commands.when_saved(self._check, self)

    def _check(self) -> None:
        if self.session not in self.commands.desk.sessions:
            return
        if (typed := self.form.read()) is None or not self._may_file_again():
            self._set_submitting(False)
        elif self.form.enrols:
            self._enrol(*typed)
        else:
            self._go_on(*typed)

    def _may_file_again(self) -> bool:
        patient, session = self._filing.patient, self.session
        others = [who for who, _ in self._filing.duplicates if patient is None or who.key != patient.key]
        if not others or session.is_done(Step.LOAD):
            return True
        question = tr("File one scan under two patients?")
        return dialogs.confirm(self, question, self._where_filed(), tr("File it here too"), tr("Go back"))

    def _enrol(self, subject: Subject, visit: Visit) -> None:
        def enrolled(patient: Patient) -> None:
            if self.session in self.commands.desk.sessions:
                self._filing.choose(patient)
                self._go_on(subject, visit)

        def refused(error: Exception) -> None:
            if self.session not in self.commands.desk.sessions:
                return
            if isinstance(error, InvalidValue):
                # Two people can share a name, so nobody is taken for an earlier patient unless chosen.
                self.form.name.complain(tr("A patient already has this ID. Choose them below, or type another."))
                self._set_submitting(False)
            else:
                self._go_on(subject, visit)
                self.commands.failed.emit(tr("This scan will not be kept in the library."), wording.reason(error))

        patient = Patient(subject.name, sex=subject.sex)
        self.session.clinic.change(lambda library: library.save_patient(patient), enrolled, refused)

    def _go_on(self, subject: Subject, visit: Visit) -> None:
        session = self.session
        self._set_submitting(False)
        session.amend(subject, visit)
        if session.running or session.review.has_scan:
            session.go_to(Step.MEASURE if session.running else Step.INSPECT)
        else:
            session.start()

    def _set_submitting(self, submitting: bool) -> None:
        self._submitting = submitting
        self.next_step_changed.emit()
