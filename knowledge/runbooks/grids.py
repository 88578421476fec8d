"""A table with merged cells as a Markdown table, in which every row stands alone."""

import re
from typing import NamedTuple

from schemas.errors import FirstlineError

HEADER_ROWS = 3
# A merged cell is copied to each place that it covers, so a small table could otherwise fill memory.
MAX_GROWTH = 30
CELL_WEIGHT = 10


class Cell(NamedTuple):
    text: str
    is_header: bool = False
    rows: int = 1
    columns: int = 1


def span(attribute: object) -> int:
    """The value of a rowspan or colspan. Zero means all that is left."""
    digits = re.match(r"\s*(\d{1,9})", str(attribute))
    return (int(digits[1]) or 10**9) if digits else 1


def markdown_table(rows: list[list[Cell]]) -> str:
    if not any(rows):
        return ""
    title = ""
    if len(rows) > 2 and len(rows[0]) == 1 < len(rows[1]) <= rows[0][0].columns and rows[0][0].rows == 1:
        title, rows = rows[0][0].text, rows[1:]
    grid, depth = _spread(rows), _header_depth(rows)
    headers = [" / ".join(dict.fromkeys(filter(None, column))) for column in zip(*grid[:depth], strict=True)]
    lines = (f"| {' | '.join(map(_one_line, row))} |" for row in [headers, ["---"] * len(headers), *grid[depth:]])
    return f"\n\n{title}\n\n{'\n'.join(lines)}\n\n"


def _spread(rows: list[list[Cell]]) -> list[list[str]]:
    count = sum(map(len, rows))
    room = MAX_GROWTH * sum(CELL_WEIGHT + len(cell.text) for row in rows for cell in row)
    grid: list[dict[int, str]] = [{} for _ in rows]
    width = filled = 0
    for top, row in enumerate(rows):
        left = 0
        for cell in row:
            while left in grid[top]:
                left += 1
            # colspan="100" is a way to say "to the edge", and adds no columns.
            width = max(width, left + 1)
            covered, columns = grid[top : top + cell.rows], range(left, left + min(cell.columns, count))
            filled += len(covered) * len(columns)
            _check_room(max(filled, width * len(rows)), room)
            for places in covered:
                places.update(dict.fromkeys(columns, cell.text))
            left = columns.stop
    texts = [[places.get(column, "") for column in range(width)] for places in grid]
    _check_room(sum(len(text) for line in texts for text in line), room)
    return texts


def _check_room(size: int, room: int) -> None:
    if size > room:
        raise FirstlineError("A table's merged cells cover too many rows and columns. Split the table.")


def _header_depth(rows: list[list[Cell]]) -> int:
    marked = next((at for at, row in enumerate(rows) if not all(cell.is_header for cell in row)), 0)
    # Word seldom marks its headers. Their shape tells: a wide cell, beside a tall one or an empty corner.
    shaped = 1
    if any(cell.columns > 1 for cell in rows[0]):
        shaped = max(1 if rows[0][0].text.strip() else 2, *(cell.rows for cell in rows[0]))
    depth = marked if marked > 1 else shaped
    return depth if depth <= HEADER_ROWS and depth < len(rows) else 1


def _one_line(text: str) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", " ".join(text.split()))
