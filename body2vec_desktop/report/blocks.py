"""The pieces that `resources/report/report.typ` lays out. Every string in them is printed as it stands."""

from msgspec import Struct


class Facts(Struct, tag=True):
    items: list[tuple[str, str]]


class Tiles(Struct, tag=True):
    items: list[tuple[str, str, str]]
    """Label, value and the line below."""


class Table(Struct, tag=True):
    header: list[str]
    rows: list[list[str]]
    """In a short row the last cell spans the rest."""
    columns: str
    """A letter for each column: `l` or `r` for its alignment, in capitals where it takes up the spare width."""


class Picture(Struct):
    svg: str
    title: str
    caption: str = ""


class Pictures(Struct, tag=True):
    items: list[Picture]
    columns: int


class Paragraph(Struct, tag=True):
    text: str
    style: str = "plain"
    """Or `small`, or `notice`."""


Block = Facts | Tiles | Table | Pictures | Paragraph


class Section(Struct):
    title: str
    blocks: list[Block]
    whole: bool = True
    """Kept on one page. Not for what a user can make longer than a page."""


def small(*sentences: str) -> Paragraph:
    """Small print, with each sentence once."""
    return Paragraph(" ".join(dict.fromkeys(sentences)), "small")
