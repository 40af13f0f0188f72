"""What a running scan tells whoever is watching."""

from dataclasses import dataclass
from enum import StrEnum

from body2vec_desktop.core.silhouette import Silhouette


class Stage(StrEnum):
    DOWNLOADING = "Downloading what is needed the first time"
    READING = "Reading the video"
    OUTLINING = "Outlining the patient"
    FOLLOWING = "Following the phone's path"
    BUILDING = "Building the body"
    MEASURING = "Finding the waist and hip"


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
