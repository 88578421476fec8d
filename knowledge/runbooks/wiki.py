"""What the markups of Confluence and MediaWiki share: code that must stay as it is, headings and lists."""

import re
import string
from collections.abc import Iterator

# Signs in code wait in a private-use plane, where no rule for markup can see them.
HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in f"{string.punctuation}\n"}
AS_CODE = {hidden: sign for sign, hidden in HIDE.items()}
AS_PROSE = {hidden: " " if sign == ord("\n") else f"\\{sign:c}" for sign, hidden in HIDE.items()}
CODE_EDGE = "\0"  # decoded text never holds one

FENCE = re.compile(r"^(`{3,}+)[^`\n]*\n(?P<code>.*?)(?:^\1|\Z)", re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"h(?P<level>[1-6])\. (.*)|(?P<signs>={1,6})([^=].*)(?P=signs)")
LIST_DEPTH = 6
INDENT = "   "


def literal(text: str) -> str:
    return text.translate(HIDE)


def code_block(code: str) -> str:
    return CODE_EDGE + literal(code.replace(CODE_EDGE, "")) + CODE_EDGE


def hide_fences(text: str) -> str:
    return FENCE.sub(lambda found: code_block(found["code"]), text)


def cell_text(text: str) -> str:
    """A table's cell has no room for a block, so its code runs on with its words."""
    return text.replace(CODE_EDGE, " ").strip()


def link(words: str, target: str) -> str:
    return f"[{words}](<{literal(target)}>)" if words else literal(target)


def finish(text: str, list_mark: re.Pattern[str]) -> str:
    """Markdown from text whose links, tables and macros are converted already."""
    return "\n".join(_lines(text, list_mark))


def _lines(text: str, list_mark: re.Pattern[str]) -> Iterator[str]:
    depth = 0
    for line in text.split("\n"):
        words, *rest = line.rstrip().split(CODE_EDGE)
        if heading := HEADING.fullmatch(words):
            level = int(heading["level"] or len(heading["signs"]))
            words, depth = f"{'#' * level} {heading[2] or heading[4]}", 0
        elif mark := list_mark.match(words):
            depth = min(len(mark[1]), depth + 1, LIST_DEPTH)
            bullet = {"#": "1. ", ":": ""}.get(mark[1][-1], "-  ")
            words = INDENT * (depth - 1) + bullet + words[mark.end() :].lstrip()
            depth -= not bullet
        elif not line.strip():
            depth = 0
        if words or not rest:
            yield words.translate(AS_PROSE)
        # Indented, code stays in its step and the numbering goes on after it.
        for position, part in enumerate(rest):
            pieces = [part.strip().translate(AS_PROSE)] if position % 2 else _fenced(part.translate(AS_CODE))
            yield from (INDENT * depth + piece for piece in pieces if part)


def _fenced(code: str) -> list[str]:
    fence = "```" + max(re.findall("`+", code), key=len, default="")
    return [fence, *re.sub(r"\A\s*\n", "", code.rstrip()).split("\n"), fence]
