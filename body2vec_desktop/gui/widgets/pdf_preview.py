"""A PDF's pages, from memory: no patient's report is put in a temporary folder."""

from PySide6.QtCore import QBuffer, QMargins
from PySide6.QtGui import QResizeEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView

from body2vec_desktop.core.translation import tr

_WIDEST_PAGE_PX = 860


class PdfPreview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview of the report"))
        self.setFrameShape(QPdfView.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setPageSpacing(12)
        self._buffer = QBuffer(self)
        self.setDocument(QPdfDocument(self))

    def display(self, pdf: bytes | None) -> None:
        self.document().close()
        self._buffer.close()
        self._buffer.setData(pdf or b"")
        if pdf:
            self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
            self.document().load(self._buffer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(16, (event.size().width() - _WIDEST_PAGE_PX) // 2)
        self.setDocumentMargins(QMargins(side, 16, side, 16))
        super().resizeEvent(event)
