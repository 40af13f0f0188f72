"""Reads a study's table. A fault in the whole table is an error; a fault in one row costs that row."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import TRUNK_SITES, Site
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.study.columns import BLANKS, Column, Kind, column_named, words_of

_MOST_BYTES = 20 * 10**6
_TITLE_ROWS = 30
_NEEDED = {Kind.SUBJECT, Kind.HEIGHT}
_TRUNK_GIRTH_SHARES = (0.28, 1.5)
"""Of the height. Beyond them a reading is in another unit, or in the wrong column."""


@dataclass(frozen=True)
class Entry:
    """One file to measure."""

    line: int
    file: Path
    levels_cm: dict[Site, float]


@dataclass
class Participant:
    """All the rows of one subject."""

    first_line: int
    height_cm: float | None = None
    sex: Sex | None = None
    weight_kg: float | None = None
    tape: dict[Site, dict[str, list[float]]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class Table:
    participants: list[Participant]
    problems: dict[int, str]
    """Why each line that was left out was. These quote the cells, so they are for the screen and not the report."""
    unused_headings: list[str]


def read_table(path: Path) -> Table:
    headings, rows = _split(_text(path))
    columns = [column_named(heading) for heading in headings]
    _check(headings, columns)
    participants: dict[str, Participant] = {}
    problems = {}
    for line, cells in rows:
        if not any(cells) or cells == headings:
            continue
        try:
            if any(cells[len(columns) :]):
                raise InvalidValue("It has more cells than there are headings. Put a decimal comma within quotes.")
            filled = [(c, cell) for c, cell in zip(columns, cells, strict=False) if c and cell.casefold() not in BLANKS]
            _add_row(participants, filled, line, path.absolute().parent)
        except InvalidValue as error:
            problems[line] = str(error)
    problems |= {each.first_line: "Its subject has no file." for each in participants.values() if not each.entries}
    if not (measurable := [each for each in participants.values() if each.entries]):
        first = next((f" Line {line}: {problem}" for line, problem in problems.items()), "")
        raise InvalidValue(f"No row of {path.name} gives a file that can be measured.{first}")
    unused = [heading for heading, column in zip(headings, columns, strict=True) if heading and not column]
    return Table(measurable, dict(sorted(problems.items())), unused)


def _text(path: Path) -> str:
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise InvalidValue(f"{path} is not there, or is too large to be a table. Give the study's CSV file.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidValue(f'{path.name} is not UTF-8 text. Save it from the spreadsheet as "CSV UTF-8".') from error
    except OSError as error:
        raise InvalidValue(f"{path} cannot be read ({error.strerror}).") from error


def _split(text: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headings and the numbered rows below them. The separator is the one under which there are headings."""
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            rows = [(line, [cell.strip() for cell in cells]) for line, cells in enumerate(reader, 1)]
        except csv.Error as error:
            raise InvalidValue(f"The table cannot be read at line {reader.line_num} ({error}).") from error
        for line, cells in rows[:_TITLE_ROWS]:
            if {column.kind for column in map(column_named, cells) if column} >= _NEEDED:
                _require_closed_quotes(rows[line:], separator)
                return cells, rows[line:]
    raise InvalidValue(
        "The table has no row of headings. It needs subject, file, height_cm and a tape column such as hip_cm."
    )


def _require_closed_quotes(rows: list[tuple[int, list[str]]], separator: str) -> None:
    """An open quote would swallow the rows below it without a word."""
    for line, cells in rows:
        if any(part.count(separator) >= 3 for cell in cells for part in cell.splitlines()[1:]):
            raise InvalidValue(f"Line {line} has a quotation mark that is not closed.")


def _check(headings: list[str], columns: list[Column | None]) -> None:
    for heading, column in zip(headings, columns, strict=True):
        if not column and (words := words_of(heading))[:1] == ["waist"] and column_named(" ".join(["hip", *words[1:]])):
            raise InvalidValue(
                f'The heading "{heading}" does not say which waist was taped. '
                "Use waist_navel, waist_midpoint or waist_narrowest."
            )
    meanings = [(column.kind, column.site, column.observer) for column in columns if column]
    for column in filter(None, columns):
        if column.kind is not Kind.TAPE and meanings.count((column.kind, column.site, column.observer)) > 1:
            raise InvalidValue(f'Another column says the same as "{column.heading}". Keep one of them.')
    kinds = {kind for kind, *_ in meanings}
    if not kinds & {Kind.FILE, Kind.SCANNER}:
        raise InvalidValue('The table has no "file" column, for the video or scan of each row.')
    if Kind.TAPE not in kinds:
        raise InvalidValue(f"The table has no tape column. Name each after its site: {', '.join(Site)}.")


def _add_row(participants: dict[str, Participant], row: list[tuple[Column, str]], line: int, folder: Path) -> None:
    """Changes nothing unless the whole row is sound."""
    text = {column.kind: cell for column, cell in row}
    if Kind.SUBJECT not in text:
        raise InvalidValue("It names no subject.")
    key = " ".join(text[Kind.SUBJECT].casefold().split())
    person = participants.get(key, Participant(line))
    sex = next((_read(column, cell, Column.sex) for column, cell in row if column.kind is Kind.SEX), None)
    measures = (Kind.HEIGHT, Kind.WEIGHT, Kind.TAPE, Kind.LEVEL)
    numbers = [(column, _read(column, cell, Column.number)) for column, cell in row if column.kind in measures]
    single = {column.kind: value for column, value in numbers}
    height_cm = _same(person.height_cm, single.get(Kind.HEIGHT), "height")
    sex = _same(person.sex, sex, "sex")
    if height_cm is None:
        raise InvalidValue("It gives no height.")
    tape = [(column, value) for column, value in numbers if column.kind is Kind.TAPE]
    for column, value in tape:
        if column.site in TRUNK_SITES and not _TRUNK_GIRTH_SHARES[0] < value / height_cm < _TRUNK_GIRTH_SHARES[1]:
            raise InvalidValue(f"{column.heading}: {value:g} cm cannot be right at this height. Check its unit.")

    participants[key] = person
    person.height_cm, person.sex, person.weight_kg = height_cm, sex, person.weight_kg or single.get(Kind.WEIGHT)
    for column, value in tape:
        assert column.site
        observer = column.observer or text.get(Kind.OBSERVER, "").casefold()
        person.tape.setdefault(column.site, {}).setdefault(observer, []).append(value)
    levels_cm = {column.site: value for column, value in numbers if column.kind is Kind.LEVEL and column.site}
    for file in (folder / text[kind].replace("\\", "/") for kind in (Kind.FILE, Kind.SCANNER) if kind in text):
        # A file named again, as on a second observer's row, is no repeat take: it would agree with itself.
        if same := next((entry for entry in person.entries if entry.file == file), None):
            same.levels_cm.update(levels_cm)
        else:
            person.entries.append(Entry(line, file, dict(levels_cm)))


def _read[Value](column: Column, cell: str, read: Callable[[Column, str], Value]) -> Value:
    try:
        return read(column, cell)
    except InvalidValue as error:
        raise InvalidValue(f'{column.heading} is "{cell}". {error}') from error


def _same[Value](before: Value | None, now: Value | None, what: str) -> Value | None:
    if before and now and before != now:
        raise InvalidValue(f"Its {what} is {now}, but an earlier row of this subject gives {before}.")
    return before or now
