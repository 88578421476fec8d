"""The few sentences, rows or steps of a section that answer a question."""

from collections.abc import Callable

from knowledge.runbooks.passages import Line, Section

SENTENCES = 3
ROWS = 3
SHORT_LIST_LINES = 10


def extract(section: Section, passage: range, relevance: Callable[[str], float]) -> list[Line]:
    lines = section.lines
    kinds = {lines[number].kind for number in passage}
    scores = {number: relevance(lines[number].text) for number in passage}
    top = max(passage, key=scores.__getitem__)
    if lines[top].kind == "row":
        rows = [number for number in passage if lines[number].kind == "row" and scores[number] >= 0.9 * scores[top]]
        return [lines[number] for number in (rows[:ROWS] if scores[top] else rows)]
    if kinds <= {"prose", "row"}:
        passage = _sentences(section, passage, relevance)
    return whole(section, passage)


def _sentences(section: Section, passage: range, relevance: Callable[[str], float]) -> range:
    def score(window: range, heading: str = "") -> float:
        return relevance(f"{heading} {''.join(section.lines[at].text for at in window)}")

    windows = [passage[start : start + SENTENCES] for start in range(max(len(passage) - SENTENCES + 1, 1))]
    # An answer tends to follow the words that match: of equal windows the last, but after a heading the first.
    best, heading = max(reversed(windows), key=score), section.heading
    if passage.start == 0 and relevance(heading) and score(windows[0], heading) >= score(best, heading):
        best = windows[0]
    # One sentence more is better than leaving the first out.
    return range(passage.start, best.stop) if best.start == passage.start + 1 else best


def whole(section: Section, passage: range) -> list[Line]:
    """With the rest of any procedure, code or short list that it touches, and with what leads into or out of it."""
    lines = section.lines
    start, stop = _block(lines, passage[0]).start, _block(lines, passage[-1]).stop
    if start and lines[start].kind != "prose" and _introduces(lines, start - 1):
        start -= 1
    if stop < len(lines) and _introduces(lines, stop - 1):
        stop = _block(lines, stop).stop
    return lines[start:stop]


def _block(lines: list[Line], number: int) -> range:
    """The lines that must be shown with this one."""
    block = [at for at, line in enumerate(lines) if line.block == lines[number].block]
    kinds = {lines[at].kind for at in block}
    together = kinds & {"step", "code"} or (kinds != {"prose"} and len(block) <= SHORT_LIST_LINES)
    return range(block[0], block[-1] + 1) if together else range(number, number + 1)


def _introduces(lines: list[Line], number: int) -> bool:
    line, following = lines[number], lines[number + 1]
    return line.kind == "prose" and (line.text.rstrip().endswith((":", "：")) or following.kind in ("step", "code"))
