"""The small window that installs or removes the Linux bundle."""

import sys

from PySide6.QtCore import QProcess, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from body2vec_desktop import __version__
from body2vec_desktop.gui import app, language
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, column, label, progress_bar, row
from bundled import installing

_WORDS = {
    "install": ("Install", "Instalar"),
    "install?": (
        "body2vec will be added to your applications menu. Any patients and scans that you already have are kept.\n\n"
        "It is free software under the GNU GPL, with no warranty, and is not a certified medical device.",
        "body2vec se añadirá a su menú de aplicaciones. Los pacientes y escaneos que ya tenga se conservan.\n\n"
        "Es software libre bajo la GNU GPL, sin garantía, y no es un producto sanitario certificado.",
    ),
    "install done": (
        "body2vec is in your applications menu. You can delete the folder that you installed it from.",
        "body2vec está en su menú de aplicaciones. Puede borrar la carpeta desde la que lo instaló.",
    ),
    "remove": ("Remove", "Quitar"),
    "remove?": (
        "body2vec will be removed. Your patients, scans and reports are kept.",
        "Se quitará body2vec. Sus pacientes, escaneos e informes se conservan.",
    ),
    "remove done": (
        "body2vec has been removed. Your patients, scans and reports have been kept.",
        "Se ha quitado body2vec. Sus pacientes, escaneos e informes se han conservado.",
    ),
    "still open": (
        "body2vec is open. Close it, then try again.",
        "body2vec está abierto. Ciérrelo y vuelva a intentarlo.",
    ),
    "failed": (
        "That did not work ({reason}). Check that your home folder has 3 GB free, then try again.",
        "No ha funcionado ({reason}). Compruebe que su carpeta personal tiene 3 GB libres y vuelva a intentarlo.",
    ),
    "open": ("Open body2vec", "Abrir body2vec"),
    "cancel": ("Cancel", "Cancelar"),
    "close": ("Close", "Cerrar"),
}


def run(job: str) -> int:
    application = QApplication(sys.argv[:1])
    app.prepare(application)
    window = SetupWindow(job)
    window.show()
    return application.exec()


class SetupWindow(QDialog):
    def __init__(self, job: str) -> None:
        super().__init__()
        self._job, self._lane, self._share = job, Lane(self), 0.0
        self.setWindowTitle("body2vec")
        self.message, self._bar = label(_words(f"{job}?"), wrap=True), progress_bar(_words(job))
        self.go, self.leave = button(_words(job), self._begin, "primary"), button(_words("cancel"), self.reject)
        self.launch = button(_words("open"), self._launch, "primary")
        words = column(label(f"body2vec {__version__}", "heading"), self.message, self._bar, STRETCH)
        top = row(column(Icon("body2vec", 56), STRETCH), (words, 1), spacing=18)
        self.setLayout(column((top, 1), 8, row(STRETCH, self.leave, self.go, self.launch), margin=24))
        self.setMinimumSize(520, 240)
        self._bar.hide()
        self.launch.hide()
        (self.go if job == "install" else self.leave).setFocus()
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(lambda: self._bar.setValue(round(100 * self._share)))

    def reject(self) -> None:
        if not self._lane.busy:
            super().reject()

    def _begin(self) -> None:
        self._set_working(True)
        work = installing.remove if self._job == "remove" else lambda: installing.install(self._note)
        self._lane.submit(work, self._succeed, self._fail)

    def _note(self, share: float) -> None:
        self._share = share

    def _succeed(self, _: None) -> None:
        self._set_working(False)
        self.message.setText(_words(f"{self._job} done"))
        self.leave.setText(_words("close"))
        self.go.hide()
        self.launch.setVisible(self._job == "install")
        (self.launch if self._job == "install" else self.leave).setFocus()

    def _fail(self, error: Exception) -> None:
        self._set_working(False)
        reason = getattr(error, "strerror", None) or error
        still_open = isinstance(error, installing.StillOpen)
        self.message.setText(_words("still open") if still_open else _words("failed").format(reason=reason))

    def _set_working(self, working: bool) -> None:
        self._bar.setVisible(working)
        self._ticker.start() if working else self._ticker.stop()
        for each in (self.go, self.leave):
            each.setEnabled(not working)

    def _launch(self) -> None:
        QProcess.startDetached(str(installing.program_folder() / "body2vec"), [])
        self.accept()


def _words(key: str) -> str:
    english, spanish = _WORDS[key]
    return spanish if language.language() == "es" else english
