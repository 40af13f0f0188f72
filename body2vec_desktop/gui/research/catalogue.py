"""The tools of the Research menu. Each is imported only when it is first shown."""

from dataclasses import dataclass

from body2vec_desktop.core.translation import QT_TR_NOOP


@dataclass(frozen=True)
class Entry:
    menu: str
    tab: str
    tool: str
    """As `module:class`, in this package."""


RECIPE = Entry(QT_TR_NOOP("Measure by the &paper's recipe…"), QT_TR_NOOP("The paper's recipe"), "recipe:Recipe")
GROUPS = (
    (Entry(QT_TR_NOOP("Compare with a &scanner's mesh…"), QT_TR_NOOP("Scanner"), "compare:Compare"),),
    (
        Entry(QT_TR_NOOP("Agreement with tape, from the &library…"), QT_TR_NOOP("Library study"), "tape:LibraryStudy"),
        Entry(QT_TR_NOOP("Agreement with tape, from a &table…"), QT_TR_NOOP("Table study"), "tape:TableStudy"),
    ),
    (RECIPE,),
    (
        Entry(QT_TR_NOOP("Save &frames to draw masks on…"), QT_TR_NOOP("Frames"), "masks:Frames"),
        Entry(QT_TR_NOOP("&Judge masks…"), QT_TR_NOOP("Judge masks"), "masks:Judge"),
        Entry(QT_TR_NOOP("Compare two &maskers…"), QT_TR_NOOP("Two maskers"), "masks:TwoMaskers"),
        Entry(QT_TR_NOOP("Train &BRemNet…"), QT_TR_NOOP("Training"), "training:Train"),
        Entry(QT_TR_NOOP("Choose BRemNet's &weights…"), QT_TR_NOOP("Weights"), "training:Weights"),
    ),
)
ENTRIES = tuple(entry for group in GROUPS for entry in group)
