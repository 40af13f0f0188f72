"""The library's patients, narrowed down as a search is typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QLineEdit, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import button, column, label, row
from body2vec_desktop.records.library import Listing
from body2vec_desktop.records.model import Patient
from body2vec_desktop.report.sentences import identity

Index = QModelIndex | QPersistentModelIndex


class PatientList(QWidget):
    chosen = Signal()
    """`patient` is another, or has been edited."""

    def __init__(self, clinic: Clinic, add_patient: Callable[[], object]) -> None:
        super().__init__()
        self._clinic, self._model = clinic, _Listings(self)
        self.patient: Patient | None = None
        self._wanted_key: str | None = None
        self.search = QLineEdit(placeholderText=tr("Name, ID or birth date"))
        self.search.setAccessibleName(tr("Find a patient"))
        self.view = QListView(uniformItemSizes=True)
        self.view.setAccessibleName(tr("Patients"))
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setModel(self._model)
        self.view.setItemDelegate(_Row(self._model))
        self._count = label(role="small")
        below = row((self._count, 1), button(tr("New patient…"), add_patient, "quiet"))
        self.setLayout(column(self.search, (self.view, 1), below, spacing=6))
        QShortcut(QKeySequence("Down"), self.search, self._enter_list, context=Qt.ShortcutContext.WidgetShortcut)
        self.search.textChanged.connect(self.refresh)
        self.view.selectionModel().currentChanged.connect(self._on_current)
        clinic.changed.connect(self.refresh)
        self.refresh()

    def select(self, key: str) -> None:
        self._wanted_key = key
        self.search.clear()
        self.refresh()

    def refresh(self) -> None:
        text = self.search.text()
        self._clinic.read(lambda library: library.search(text), partial(self._show, text), while_alive=self)

    def _show(self, text: str, listings: list[Listing]) -> None:
        if text != self.search.text():
            return
        self._model.fill(listings)
        self._count.setText(tr("Patients: {count}", count=len(listings)))
        rows = [number for number, each in enumerate(listings) if each.patient.key == self._wanted_key]
        self.view.setCurrentIndex(self._model.index(rows[0]) if rows else QModelIndex())
        self._on_current(self.view.currentIndex())

    def _enter_list(self) -> None:
        self.view.setFocus()
        if not self.view.currentIndex().isValid():
            self.view.setCurrentIndex(self._model.index(0))

    def _on_current(self, index: QModelIndex) -> None:
        patient = self._model.listings[index.row()].patient if index.isValid() else None
        self._wanted_key = patient.key if patient else self._wanted_key
        if patient != self.patient:
            self.patient = patient
            self.chosen.emit()


class _Listings(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.listings: list[Listing] = []

    def fill(self, listings: list[Listing]) -> None:
        if listings != self.listings:
            self.beginResetModel()
            self.listings = listings
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.listings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole
        return ", ".join(identity(self.listings[index.row()].patient)) if shown else None


class _Row(QStyledItemDelegate):
    def __init__(self, model: _Listings) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, 50)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, listing, box = colours(), self._model.listings[index.row()], QRectF(option.rect).adjusted(1, 1, -1, -1)
        patient = listing.patient
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == option.widget.currentIndex():  # type: ignore[attr-defined]  # It is the list.
            ring = paint.pen(c.accent, 1.5) if option.state & QStyle.StateFlag.State_HasFocus else None
            paint.draw_chosen_row(painter, box, ring)
        top, bottom = box.adjusted(12, 5, -8, -24), box.adjusted(12, 25, -8, -5)
        facts = " · ".join(str(each) for each in (patient.name and patient.id, patient.birth_date) if each)
        drafts = tr("Drafts: {count}", count=listing.drafts) if listing.drafts else ""
        paint.draw_text(painter, top.adjusted(0, 0, -72, 0), patient.name or patient.id, c.text, 13, paint.BOLD)
        paint.draw_text(painter, top, str(listing.last_visit or ""), c.muted, 11, align=paint.RIGHT)
        paint.draw_text(painter, bottom.adjusted(0, 0, -paint.text_width(drafts, 11) - 6, 0), facts, c.muted, 12)
        paint.draw_text(painter, bottom, drafts, c.warning, 11, align=paint.RIGHT)
