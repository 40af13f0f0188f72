"""The tools of the Research menu. Each is imported only when it is first shown."""

from dataclasses import dataclass

from body2vec_desktop.core.translation import QT_TR_NOOP


@dataclass(frozen=True)
class Entry:
    menu: str
    tab: str
    tool: str
    """As `module:class`, in this package."""


GROUPS = (
    (Entry(QT_TR_NOOP("Compare with a &scanner's mesh…"), QT_TR_NOOP("Against a scanner"), "compare:Compare"),),
    (
        Entry(QT_TR_NOOP("Agreement with tape, from the &library…"), QT_TR_NOOP("Library study"), "tape:LibraryStudy"),
        Entry(QT_TR_NOOP("Agreement with tape, from a &table…"), QT_TR_NOOP("Table study"), "tape:TableStudy"),
    ),
)
ENTRIES = tuple(entry for group in GROUPS for entry in group)
