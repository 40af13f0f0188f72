"""The language of the window and of everything that it writes."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.translation import use_translator

LANGUAGES = {"en": "English", "es": "Español (traducido por un modelo de IA)"}
_installed: list[QTranslator] = []


def language() -> str:
    """The one chosen, else the system's, else English."""
    code = str(QSettings().value("language", QLocale.system().name()[:2]))
    return code if code in LANGUAGES else "en"


def choose_language(code: str) -> None:
    QSettings().setValue("language", code)
    apply_language()


def apply_language() -> None:
    code = language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("body2vec", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    QLocale.setDefault(QLocale(code))
    use_translator(lambda text: QCoreApplication.translate("", text))
