"""The ways in which a video can be measured."""

from enum import StrEnum


class Method(StrEnum):
    SILHOUETTE = "silhouette"
    """The default, and the only one meant for a patient's care."""
    PAPER = "paper"
    """The published recipe: ellipses on slices of the sparse cloud from frames on green."""
    RAW = "raw"
    """The paper's control: the same recipe with no masks."""

    @property
    def for_research(self) -> bool:
        return self is not Method.SILHOUETTE
