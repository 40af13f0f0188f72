"""What the window calls the ways of measuring a video."""

from body2vec_desktop.core.method import Method
from body2vec_desktop.core.translation import QT_TR_NOOP, Words

METHOD_NAMES = Words(
    {
        Method.SILHOUETTE: QT_TR_NOOP("Default"),
        Method.PAPER: QT_TR_NOOP("The paper's recipe"),
        Method.RAW: QT_TR_NOOP("Raw control"),
    }
)
