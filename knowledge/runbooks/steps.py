"""Procedures that were numbered by typing, such as ① or "Step 1:", where no list was made of them."""

import re
import unicodedata
from itertools import pairwise

from markdown_it.rules_block import StateBlock

from knowledge.runbooks.passages import Line

MARK = re.compile(
    r"""(?P<circled>[①-⑳❶-❿➀-➉⑴-⒇])
    | [(（][1-9１-９]\d?[)）]
    | (?P<bare>\d{1,2}) (?: [)）] | [．、](?!\d) | \.(?![a-z\d]) )
    | [【\[]? (?:手順|ステップ|(?i:step)) [ 　]? \d{1,2} (?= [:：)）】\]] | [.．](?!\d) | \s(?![a-z]) | $ )""",
    re.VERBOSE,
)
# Numbered paragraphs that are further apart are chapters, which an answer shouldn't show all at once.
ASIDE_CHARACTERS = 400


def starts_step(state: StateBlock, line: int, _end: int, interrupting: bool) -> bool:
    """A rule for markdown-it that ends a paragraph before a numbered line."""
    if not interrupting or not (mark := _mark_at(state, line)):
        return False
    # A wrapped sentence can put a number first too: "go back to / step 2."
    mid_sentence = re.fullmatch("[a-z,]", state.src[state.eMarks[line - 1] - 1])
    leaves_list = state.sCount[line] < state.blkIndent
    opens = _is_first(mark) and mark.end() < len(mark.string)
    return not mid_sentence or leaves_list or opens or bool(_mark_at(state, state.line))


def with_procedures(lines: list[Line]) -> list[Line]:
    """A section's lines, with numbered paragraphs as steps and each procedure as one block."""
    marks = {
        at: mark
        for at, line in enumerate(lines)
        if line.kind in ("prose", "step") and (mark := MARK.match(line.text))
        if at == 0 or lines[at - 1].text.endswith("\n")
    }
    if len(marks) < 2 or all(lines[at].kind == "step" for at in marks):
        return lines

    joined = lines.copy()
    opening, procedure, end = "", 0, 0
    for start, following in pairwise([*marks, len(lines)]):
        block = lines[start].block
        if not opening or not _continues(opening, lines[end:start], marks[start]):
            opening, procedure, end = marks[start][0], block, start
        joined[end:start] = [line._replace(block=procedure) for line in lines[end:start]]
        end = start
        while end < following and (lines[end].block == block or lines[end].kind in ("code", "item")):
            text, kind, _ = lines[end]
            joined[end] = Line(text, "step" if kind == "prose" else kind, procedure)
            end += 1
    return joined


def _continues(opening: str, aside: list[Line], mark: re.Match[str]) -> bool:
    if _is_first(mark):
        return not aside and mark[0] != opening  # another style of number starts sub-steps
    if mark["bare"]:
        return not aside  # "2." above text of its own is as often a heading
    return sum(len(line.text) for line in aside) <= ASIDE_CHARACTERS


def _is_first(mark: re.Match[str]) -> bool:
    digits = re.sub(r"\D", "", mark[0])
    return (unicodedata.numeric(mark[0]) if mark["circled"] else int(digits)) == 1


def _mark_at(state: StateBlock, line: int) -> re.Match[str] | None:
    start = state.bMarks[line] + state.tShift[line]
    source = state.src[start : min(start + 20, state.eMarks[line])]
    return MARK.match(source.replace("\\", "").replace("*", "").lstrip())
