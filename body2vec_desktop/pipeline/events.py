"""What a running scan tells whoever is watching."""

from dataclasses import dataclass
from enum import StrEnum

from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.translation import QT_TR_NOOP


class Stage(StrEnum):
    DOWNLOADING = QT_TR_NOOP("Downloading what is needed the first time")
    READING = QT_TR_NOOP("Reading the video")
    OUTLINING = QT_TR_NOOP("Outlining the patient")
    FOLLOWING = QT_TR_NOOP("Following the phone's path")
    BUILDING = QT_TR_NOOP("Building the body")
    MEASURING = QT_TR_NOOP("Finding the waist and hip")


@dataclass(frozen=True)
class Progress:
    stage: Stage
    fraction: float
    """Of the whole scan, by expected time. A download has a 0 to 1 of its own, before the scan's begins."""


@dataclass(frozen=True)
class Outlined:
    """A measuring frame's outline, as soon as it is known."""

    silhouette: Silhouette


Event = Progress | Outlined
