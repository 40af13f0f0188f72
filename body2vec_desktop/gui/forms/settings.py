"""What a clinic decides once, for everyone who uses its library."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import WAIST_SITES
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, button, checkbox, column, label, row
from body2vec_desktop.gui.widgets.field import Field, captioned
from body2vec_desktop.records.logo import read_logo
from body2vec_desktop.records.model import Settings
from body2vec_desktop.report.wording import PAPERS, SITE_NAMES


def edit_settings(parent: QWidget, commands: Commands) -> None:
    clinic = commands.clinic

    def edit(stored: Settings) -> None:
        SettingsForm(parent, clinic, stored).ask()
        clinic.read_settings()

    clinic.read(lambda library: library.settings(), edit)


class SettingsForm(Form[None]):
    def __init__(self, parent: QWidget, clinic: Clinic, now: Settings) -> None:
        super().__init__(
            parent, clinic, tr("The clinic's settings"), tr("They apply to everyone who uses this library.")
        )
        self._name = Field(tr("The clinic's name, for its reports"), str.strip)
        self._name.fill(now.clinic_name)
        self._logo = label(role="muted")
        self._logo.setFixedHeight(40)
        choose = button(tr("Choose…"), self._choose_logo, "quiet")
        self._remove = button(tr("Remove"), lambda: self._set_logo(None), "quiet")
        self._site = Choice({site: SITE_NAMES[site] for site in WAIST_SITES}, now.headline_site)
        units = {Units.METRIC: tr("Centimetres and kilograms"), Units.IMPERIAL: tr("Feet, inches and pounds")}
        self._units, self._paper = Choice(units, now.units), Choice(PAPERS, now.paper)
        self._pictures = checkbox(tr("Pictures of the body in reports"), now.body_pictures)
        self._set_logo(now.logo_png)
        content = column(
            self._name,
            row(label(tr("Logo"), "strong"), 6, self._logo, STRETCH, choose, self._remove),
            captioned(tr("The waist that heads the reports"), self._site),
            row((captioned(tr("Units"), self._units), 2), (captioned(tr("Paper"), self._paper), 1), spacing=14),
            self._pictures,
            spacing=12,
        )
        self.lay_out(content, tr("Save"))
        self._name.box.setFocus()

    def submit(self) -> None:
        settings = Settings(
            self._name.value,
            self._logo_png,
            self._site.value,
            self._paper.value,
            self._units.value,
            self._pictures.isChecked(),
        )
        self.change(lambda library: library.save_settings(settings))

    def _choose_logo(self) -> None:
        kinds = tr("Pictures") + " (*.png *.jpg *.jpeg)"
        if name := QFileDialog.getOpenFileName(self, tr("Logo"), str(folders.last("reports")), kinds)[0]:
            try:
                self._set_logo(read_logo(Path(name)))
            except InvalidValue as error:
                self.refuse(error)

    def _set_logo(self, png: bytes | None) -> None:
        self._logo_png = png
        self._remove.setEnabled(png is not None)
        if png and (picture := QPixmap()).loadFromData(png):
            smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            self._logo.setPixmap(picture.scaled(160, 40, *smooth))
        else:
            self._logo.setText(tr("None"))
