"""Finds the secrets in a table by the heading of their column: CSV, TSV and Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby

from schemas.secrets.shapes import is_mixed, is_phrase, looks_made_up, not_a_state
from schemas.secrets.words import CODE, KEY, MASK, PATH, compiled

_DELIMITERS = "\t|,;"
_PASSWORD_HEADING = (
    r"(?!has|is_?pass|needs|require|reset|change|forgot)"  # A yes or a no goes under these.
    r"(?:[\w.-]{0,20}|(?:temp|temporary|initial|default|new|old|current|user|admin|account|login|wi-?fi|vpn|db) )"
    r"pass(?:word|wd|code|phrase)|(?:\w{1,20}[_-])?pwd?|(?:\w{0,10}|[^\x00-\x7f]{1,6})(?:パスワード|ﾊﾟｽﾜｰﾄﾞ|PW)"
)
_ACCOUNT_HEADING = (
    r"(?:user|login|account)[ _-]?(?:name|id)?|id|name|e-?mail|(?:ユーザー?|アカウント)(?:名|id)?|氏名|名前"
)
# These head harmless columns too (pass and fail, paths), so a cell under them must look the part.
_DOUBTFUL_HEADING = rf"pass|パス|{KEY}|{CODE}"
# A quick way out for text that has none of them.
_ANY_HEADING = r"pass|pw|パス|ﾊﾟｽ|key|キー|秘密鍵|secret|シークレット|token|トークン|pin|otp|cv[vc]|code|コード|番号"

type Cell = tuple[int, str]


def tabled_secrets(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each cell that holds a secret."""
    if "\n" not in text or not compiled(_ANY_HEADING).search(text):
        return
    lines = list(re.finditer(r"(?m)^.*", text))
    for delimiter in _DELIMITERS:
        for is_table, block in groupby(lines, key=lambda line: delimiter in line[0]):
            if is_table:
                yield from _in_table(_cells(line, delimiter) for line in block)


def _in_table(rows: Iterator[list[Cell]]) -> Iterator[tuple[int, int]]:
    headings = next((row for position, row in enumerate(rows) if _heads_secrets(row, first=position == 0)), [])
    certain, doubtful = _columns(_PASSWORD_HEADING, headings), _columns(_DOUBTFUL_HEADING, headings)
    for row in rows:
        for column, (start, value) in enumerate(row):
            if column in certain and len(row) == len(headings):
                secret = _is_filled_in(value)
            else:
                secret = (column in certain or column in doubtful) and _looks_the_part(value)
            if secret and MASK not in value:
                yield start, start + len(value)


def _cells(line: re.Match[str], delimiter: str) -> list[Cell]:
    """Where each cell's value starts, and the value, without its padding and quotes."""
    cell = rf'(?:^|[{delimiter}])[ \ufeff]*+(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<bare>(?:\\\||[^{delimiter}])*+))'
    return [
        (line.start() + match.start(match.lastgroup or 0), match[match.lastgroup or 0].rstrip())
        for match in compiled(cell).finditer(line[0])
    ]


def _heads_secrets(row: list[Cell], *, first: bool) -> bool:
    # Below the first row, "Password" with no account beside it is a ticket's category or the like.
    if not (first or _columns(_ACCOUNT_HEADING, row)):
        return False
    values = [value for _, value in row if value]
    on_its_side = len(values) == 2 and (values[1] == MASK or is_mixed(values[1], ""))
    return not on_its_side and bool(_columns(_PASSWORD_HEADING, row) or _columns(_DOUBTFUL_HEADING, row))


def _columns(heading: str, row: list[Cell]) -> set[int]:
    return {column for column, (_, value) in enumerate(row) if compiled(heading).fullmatch(value.strip("*`"))}


def _is_filled_in(value: str) -> bool:
    """Anything but a ruled line, a blank or a note such as "not set" or 未設定."""
    if " " in value or not value.isascii():
        return bool(compiled(r"[a-z]\S{0,20}\d|\d{4}$").search(value)) or (value.isascii() and is_phrase(value, ""))
    return len(value) >= 4 and bool(value.strip(":-")) and not_a_state(value, "")


def _looks_the_part(value: str) -> bool:
    word = compiled(r"[!-~]{4,200}").fullmatch(value)
    return bool(word and value.strip(":-*")) and not compiled(PATH).match(value) and looks_made_up(value.strip("*"), "")
