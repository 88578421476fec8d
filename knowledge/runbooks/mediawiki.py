"""MediaWiki's markup as Markdown."""

import re
from html import unescape

from knowledge.runbooks import wiki
from knowledge.runbooks.grids import Cell, markdown_table, span

SIGNS = re.compile(r"^(?:==[^=\n]+==|\{\|(?: *$| *\w+=)|<syntaxhighlight\b|<pre> *$)", re.MULTILINE)

# A tag that is never closed takes the rest of the text, so that nothing is searched twice.
CODE = re.compile(r"<(pre|syntaxhighlight|source(?= +lang))\b[^<>]*>(?P<code>.*?)(?:</\1>|\Z)", re.DOTALL)
MONOSPACE = re.compile(r"<(code|tt|kbd|nowiki)>(.*?)(?:</\1>|$)", re.MULTILINE)
NOWIKI = re.compile(r"</?nowiki>")
INDENTED = re.compile(r"^ (?![-*|!・]|\d+[.)])\S.*(?:\n .*)*", re.MULTILINE)
EMPHASIS = re.compile(r"(?<![='])('{2,5})(?=[^\s'])((?:[^'\n]|'(?!'))+)\1")
DECORATION = re.compile(
    r"\[\[(?:File|Image|Category|ファイル|画像|カテゴリ):[^\[\]\n]*\]\]|__(?:NO|FORCE)?(?:TOC|EDITSECTION)__|^[:;]+ *",
    re.MULTILINE,
)
PAGE_LINK = re.compile(r"\[\[(?![\s:])(?:[^\[\]|\n]*\|)?([^\[\]\n]+)\]\]")
WEB_LINK = re.compile(r"\[((?:https?://|mailto:)[^\s\[\]]++)([^\[\]\n]*)\](?!\()")
NOTE = re.compile(r"\{\{(note|info|tip|warning|caution|important) *\|(?:(?:1|text)=)?([^{}]*)\}\}", re.IGNORECASE)
TABLE = re.compile(r"^\{\|[^\n]*(.*?)(?:^ *\|\}|\Z)", re.DOTALL | re.MULTILINE)
ATTRIBUTES = re.compile(r" *+[\w-]++ *=[^|\n]*\|")
LIST_MARK = re.compile(r"([#*][#*:]*)")


def mediawiki_to_markdown(text: str) -> str:
    text = CODE.sub(_code, wiki.hide_fences(text))
    text = MONOSPACE.sub(lambda found: wiki.literal(unescape(NOWIKI.sub("", found[2]))), text)
    text = EMPHASIS.sub(r"\2", EMPHASIS.sub(r"\2", text))  # twice, for one inside another
    text = PAGE_LINK.sub(r"\1", DECORATION.sub("", text))
    text = WEB_LINK.sub(lambda found: wiki.link(found[2].strip(), found[1]), text)
    text = NOTE.sub(lambda found: f"{found[1].capitalize()}: {found[2].strip()}", text)
    text = INDENTED.sub(_indented, text).replace("\\", wiki.literal("\\"))
    return wiki.finish(TABLE.sub(_table, text), LIST_MARK)


def _code(found: re.Match[str]) -> str:
    # Only <pre> reads entities such as &lt;.
    code = re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), found["code"]) if found[1] == "pre" else found["code"]
    return wiki.code_block(code)


def _indented(found: re.Match[str]) -> str:
    return wiki.code_block(found[0][1:].replace("\n ", "\n"))


def _table(found: re.Match[str]) -> str:
    caption = ""
    rows: list[list[Cell]] = [[]]
    for entry in re.split(r"\n *(?=[|!])", found[1])[1:]:
        if entry.startswith("|+"):
            caption = _cell(entry[2:], is_header=False).text
        elif entry.startswith("|-"):
            rows.append([])
        else:
            is_header = entry.startswith("!")
            rows[-1] += (_cell(text, is_header) for text in re.split(r"\|\||!!" if is_header else r"\|\|", entry[1:]))
    return f"\n{caption}{markdown_table([row for row in rows if row])}"


def _cell(source: str, is_header: bool) -> Cell:
    attributes = found[0] if (found := ATTRIBUTES.match(source)) else ""
    spans = dict(re.findall(r"""(rowspan|colspan) *= *["']?(\d+)""", attributes))
    text = wiki.cell_text(source.removeprefix(attributes))
    return Cell(text, is_header, span(spans.get("rowspan")), span(spans.get("colspan")))
