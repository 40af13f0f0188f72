"""A PDF from memory to a printer, at its true size."""

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.records.model import Paper

_DOTS_PER_INCH = 300
_POINTS_PER_INCH = 72


def print_pdf(parent: QWidget, pdf: bytes, paper: Paper) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter))
    printer.setFullPage(True)
    printer.setDocName("body2vec")  # A print queue is seen by others, so it gets no patient's name.
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    if dialog.exec() and not send_to(printer, pdf):
        dialogs.show_message(parent, tr("Nothing was printed"), tr("Check that the printer is on and connected."))
    dialog.deleteLater()


def send_to(printer: QPrinter, pdf: bytes) -> bool:
    source, document, painter = QBuffer(), QPdfDocument(), QPainter()
    source.setData(pdf)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    if not painter.begin(printer):
        return False
    painter.scale(printer.logicalDpiX() / _DOTS_PER_INCH, printer.logicalDpiY() / _DOTS_PER_INCH)
    for page in range(document.pageCount()):
        if page:
            printer.newPage()
        size = document.pagePointSize(page) * _DOTS_PER_INCH / _POINTS_PER_INCH
        painter.drawImage(QPoint(), document.render(page, size.toSize()))
    document.close()
    return painter.end()
