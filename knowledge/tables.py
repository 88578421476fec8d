"""Rows from CSV, Excel and JSON files as people export them."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import PurePath
from typing import Any

from knowledge.decoding import decode, tidy
from schemas.errors import FirstlineError

MAX_BYTES = 100_000_000
MAX_ROWS = 500_000
MAX_CELLS = 20_000_000
MAX_UNPACKED_BYTES = 500_000_000
HEADER_WITHIN_ROWS = 30
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,9})"[^>]*(?<!/)>')
BETWEEN_RECORDS = re.compile(r"[\s,]*")

Names = Mapping[str, Sequence[str]]
"""For each field, the other headers that it is known by, the likeliest first."""
Lines = list[tuple[int, list[str]]]

csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, Any]
    """By header. Text, except for JSON's lists, objects, numbers and nulls."""
    overflows: bool = False
    """It has more cells than there are headers, so they may have slipped."""


@dataclass(frozen=True)
class Table:
    headers: list[str]
    rows: list[Row]

    def columns(self, names: Names) -> dict[str, str]:
        """The header that fills each field."""
        return _columns(self.headers, names)


def read_table(name: str, data: bytes, names: Names) -> Table:
    """`names` tells the header from titles above it, and the right sheet from its neighbours."""
    check_size(len(data))
    suffix = PurePath(name).suffix.lower()
    if suffix in WORKBOOKS:
        return _best_table(_sheets(data), names)
    text = decode(data) if data else ""
    if suffix in (".json", ".jsonl", ".ndjson"):
        return _json_table(text)
    if suffix not in (".csv", ".tsv", ".txt", ""):
        raise FirstlineError(f"A {suffix} file isn't a table. Save it as CSV, Excel or JSON.")
    delimiter = max(",;\t", key=lambda mark: _header(_first_lines(text, mark), names)[0])
    _check_shape(cells=text.count(delimiter) + text.count("\n"))
    return _best_table([_capped(_csv_lines(text, delimiter))], names)


def read_tables(name: str, data: bytes, names: Names) -> Iterator[Table]:
    """Each visible sheet that holds anything, or the one table of a file that has no sheets."""
    if PurePath(name).suffix.lower() in WORKBOOKS:
        check_size(len(data))
        yield from (_best_table([lines], names) for lines in _sheets(data) if lines)
    else:
        yield read_table(name, data, names)


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise FirstlineError(f"It holds more than {most // 1_000_000} MB. Split it and load each part.")


def plain(label: str) -> str:
    """A header or keyword without its case, width, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", label).casefold())


def _columns(headers: Iterable[str], names: Names) -> dict[str, str]:
    free = {plain(header) or header: header for header in reversed(list(headers))}
    columns = {field: free.pop(plain(field)) for field in names if plain(field) in free}
    for field, others in names.items():
        for other in (plain(other) or other for other in others):
            if field not in columns and other in free:
                columns[field] = free.pop(other)
    return columns


def _header(lines: Lines, names: Names) -> tuple[tuple[int, int], int]:
    """How like a header the likeliest line is, and its position."""
    first = [[cell for cell in cells if cell] for _, cells in lines[:HEADER_WITHIN_ROWS]]
    widest = max(map(len, first), default=0)
    # A line such as "Name: export" above a wide table isn't its header, whatever words it holds.
    likeness = [(len(_columns(cells, names)) * (len(cells) * 2 > widest), len(cells)) for cells in first]
    best = max(likeness, default=(0, 0))
    return best, likeness.index(best) if likeness else 0


def _best_table(sheets: Iterable[Lines], names: Names) -> Table:
    lines = max(sheets, key=lambda lines: (_header(lines, names)[0][0], bool(lines)), default=[])
    if not lines:
        raise FirstlineError("It is empty.")
    position = _header(lines, names)[1]
    headers = lines[position][1]
    rows = [
        # Of two columns with one name, the first counts.
        Row(line, dict(reversed(list(zip(headers, cells, strict=False)))), any(cells[len(headers) :]))
        for line, cells in lines[position + 1 :]
        if cells != headers
    ]
    return Table(list(dict.fromkeys(filter(None, headers))), rows)


def _capped(lines: Iterable[tuple[int, list[str]]]) -> Lines:
    kept: Lines = []
    for line, cells in lines:
        if any(cells):
            kept.append((line, cells))
            _check_shape(rows=len(kept))
    return kept


def _check_shape(rows: int = 0, cells: int = 0) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise FirstlineError(f"It spans more than {MAX_ROWS:,} rows or {MAX_CELLS:,} cells. Export a smaller part.")


def _first_lines(text: str, delimiter: str) -> Lines:
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
    return list(enumerate(islice(reader, HEADER_WITHIN_ROWS)))


def _csv_lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise FirstlineError(f'Line {line}: a quotation mark (") is unmatched ({error}).') from error


def _sheets(data: bytes) -> Iterator[Lines]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
                yield _capped((line, [_cell_text(cell) for cell in row]) for line, row in enumerate(rows, 1))
    except (CalamineError, zipfile.BadZipFile) as error:
        raise FirstlineError(f"It can't be opened as a workbook ({error}). Save it again, with no password.") from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    """A sheet is read as a full grid, so one stray cell in a far corner would take all memory."""
    check_size(sum(part.file_size for part in archive.infolist()), MAX_UNPACKED_BYTES)
    for name in filter(lambda name: name.startswith("xl/worksheets/"), archive.namelist()):
        rows = columns = 0
        for cell in FILLED_CELL.finditer(archive.read(name)):
            rows, columns = max(rows, int(cell[2])), max(columns, _column_number(cell[1]))
        _check_shape(cells=rows * columns)


@cache
def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _cell_text(cell: object) -> str:
    return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)).strip()


def _json_table(text: str) -> Table:
    if not text.strip():
        raise FirstlineError("It is empty.")
    try:
        rows = list(_json_rows(text))
    except json.JSONDecodeError as error:
        raise FirstlineError(f"Line {error.lineno}: this isn't valid JSON ({error.msg}).") from error
    except (RecursionError, ValueError) as error:
        raise FirstlineError("Its JSON is nested too deeply, or holds a number that is too long.") from error
    return Table(list(dict.fromkeys(header for row in rows for header in row.cells)), rows)


def _json_rows(text: str) -> Iterator[Row]:
    """Decodes one record at a time, to know its line: a list, a list inside one object, or an object a line."""
    decoder = json.JSONDecoder()
    position = _records_start(text, decoder)
    in_list = position > 0
    line, counted, rows = 1, 0, 0
    while True:
        position = gap.end() if (gap := BETWEEN_RECORDS.match(text, position)) else position
        if text.startswith("]", position) if in_list else position == len(text):
            return
        line, counted, rows = line + text.count("\n", counted, position), position, rows + 1
        record, position = decoder.raw_decode(text, position)
        if not isinstance(record, dict):
            raise FirstlineError(f'Line {line}: each record must be an object, such as {{"id": …}}.')
        _check_shape(rows)
        yield Row(line, record)


def _records_start(text: str, decoder: json.JSONDecoder) -> int:
    start = len(text) - len(text.lstrip())
    if text[start] == "[":
        return start + 1
    first, end = decoder.raw_decode(text, start)
    if isinstance(first, dict) and "id" not in first and not text[end:].strip():
        lists = {key: len(value) for key, value in first.items() if value and isinstance(value, list)}
        for key in sorted(lists, key=lambda key: -lists[key]):
            spellings = "|".join(re.escape(json.dumps(key, ensure_ascii=escaped)) for escaped in (True, False))
            if found := re.search(rf"(?:{spellings})\s*:\s*\[(?=\s*{{)", text):
                return found.end()
    return 0
