"""The inputs that the mask tools share: which footage, its true masks, and which masker."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from body2vec_desktop.bremnet.trained_weights import SUFFIX
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.models.files import VIDEO_SUFFIXES
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, button, column, label, panel, row
from body2vec_desktop.gui.widgets.field import Field, captioned
from body2vec_desktop.gui.widgets.path_field import PathField, file_kinds
from body2vec_desktop.pipeline.mask_maker import Kind, Masker


class FootageList(QWidget):
    def __init__(self, *, with_photos: bool = True) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._paths: list[Path] = []
        caption = tr("Videos or folders of photos") if with_photos else tr("Videos")
        self._list = QListWidget()
        self._list.setAccessibleName(caption)
        self._list.setFixedHeight(68)
        self._remove = button(tr("Remove"), self._remove_chosen, "quiet")
        self._remove.setEnabled(False)
        self._list.currentRowChanged.connect(lambda chosen: self._remove.setEnabled(chosen >= 0))
        adders = [button(tr("Add videos…"), self._add_videos, "quiet")]
        adders += [button(tr("Add a folder…"), self._add_folder, "quiet")] if with_photos else []
        box = panel(column(self._list, margin=5), "box")
        self.setLayout(column(label(caption, "strong"), box, row(*adders, STRETCH, self._remove, spacing=0), spacing=4))

    @property
    def paths(self) -> list[Path]:
        if not self._paths:
            raise InvalidValue(tr("Add a video to the list first."))
        return list(self._paths)

    def add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path not in self._paths:
                self._paths.append(path)
                folders.remember("research", path.parent)
        self._number()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def _add_videos(self) -> None:
        start = str(folders.last("research"))
        self.add(map(Path, QFileDialog.getOpenFileNames(self, tr("Videos"), start, file_kinds(VIDEO_SUFFIXES))[0]))

    def _add_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("A folder of photos"), str(folders.last("research"))):
            self.add([Path(name)])

    def _remove_chosen(self) -> None:
        del self._paths[self._list.currentRow()]
        self._number()

    def _number(self) -> None:
        """The results know an input only by its number."""
        self._list.clear()
        self._list.addItems([f"{number}.  {path.name}" for number, path in enumerate(self._paths, 1)])


def truth_field() -> PathField:
    hint = tr("PNGs or a VGG Image Annotator file. Left empty, the folder NAME.masks beside each video is used.")
    return PathField(tr("True masks"), hint, suffixes=(".json", ".csv"), folder=True, needed=False)


def count_field(caption: str, usual: int, least: int = 1) -> Field[int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 10 and int(text) >= least):
            raise InvalidValue(tr("Enter a whole number, {least} or more.", least=least))
        return int(text)

    field = Field(caption, read)
    field.fill(usual)
    return field


class MaskerChoice(QWidget):
    def __init__(self, caption: str, usual: Kind | None) -> None:
        """With no `usual` kind, none need be chosen."""
        super().__init__()
        self._files = {
            Kind.BREMNET: PathField(tr("Trained weights"), "", suffixes=(SUFFIX,)),
            Kind.MASK_RCNN: PathField(tr("Mask R-CNN's weights"), "", suffixes=(".pth",)),
            Kind.SAVED: PathField(tr("The masks' folder"), "", folder=True),
        }
        kinds_and_whether_from_file = {
            (Kind.BREMNET, False): tr("BRemNet, as it measures now"),
            (Kind.STOCK, False): tr("BRemNet, stock"),
            (Kind.LIGHT, False): tr("BRemNet, light"),
            (Kind.BREMNET, True): tr("BRemNet, with weights from a file"),
            (Kind.MASK_RCNN, False): tr("Mask R-CNN (downloads 170 MB)"),
            (Kind.MASK_RCNN, True): tr("Mask R-CNN, from a file"),
            (Kind.SAVED, True): tr("PNG masks from another program"),
        }
        none = {} if usual else {(None, False): tr("None")}
        self._choice = Choice({**none, **kinds_and_whether_from_file}, (usual, False))
        self._choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choice.currentIndexChanged.connect(self._show_field)
        self.setLayout(column(captioned(caption, self._choice), *self._files.values(), spacing=4))
        self._show_field()

    @property
    def masker(self) -> Masker | None:
        kind, from_file = self._choice.value
        return Masker(kind, self._files[kind].path if from_file else None) if kind else None

    def _show_field(self) -> None:
        for kind, field in self._files.items():
            field.setVisible(self._choice.value == (kind, True))
