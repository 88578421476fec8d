"""The wiki markup of Confluence and Jira as Markdown. Its *bold* and _italic_ are Markdown already."""

import re

from knowledge.runbooks import wiki
from knowledge.runbooks.grids import Cell, markdown_table

PANELS = "panel|note|info|tip|warning|expand"
SIGNS = re.compile(
    rf"^(?:h[1-6]\. |\|\|[^|\n]+\|\||\{{(?:code|noformat|{PANELS})(?::[^{{}}\n]*)?\}} *$)",
    re.MULTILINE,
)

# A macro that is never closed takes the rest of the text, so that nothing is searched twice.
CODE = re.compile(r"(?<!\{)\{(code|noformat)(?::[^{}\n]*)?\}(?P<code>.*?)(?:\{\1\}|\Z)", re.DOTALL)
PANEL = re.compile(rf"\{{({PANELS})(?::([^{{}}\n]*))?\}}(.*?)(?:\{{\1\}}|\Z)", re.DOTALL)
TITLE = re.compile(r"(?:^|\btitle=)([^|=]+)(?:\||$)")
MONOSPACE = re.compile(r"\{\{((?:[^{}\n]|\{[^{}\n]*\})+)\}\}")
LINK = re.compile(r"(?<!\\)\[(?:([^\[\]|\n]+)\||(?=https?://|mailto:))([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]")
DECORATION = re.compile(
    r"\{(?:color|quote|toc|anchor|section|column|excerpt)(?::[^{}\n]*)?\}"
    r"|![^!|\n]{1,200}\.(?:png|jpe?g|gif|svg)(?:\|[^!\n]*)?!|^bq\. ",
    re.MULTILINE,
)
LINE_BREAK = re.compile(r"\\\\(?=\s)")
TABLE = re.compile(r"(?:^\|.*\n?)+", re.MULTILINE)
CELL = re.compile(r"(\|\|?)((?:\\\||[^|])+)")
LIST_MARK = re.compile(r" {0,3}([#*]+|-) ")


def confluence_to_markdown(text: str) -> str:
    text = CODE.sub(lambda found: wiki.code_block(found["code"]), wiki.hide_fences(text))
    text = MONOSPACE.sub(lambda found: wiki.literal(found[1]), text)
    text = LINE_BREAK.sub("<br>", text).replace("\\\\", wiki.literal("\\\\"))
    text = LINK.sub(_link, DECORATION.sub("", text))
    return wiki.finish(TABLE.sub(_table, PANEL.sub(_panel, text)), LIST_MARK)


def _link(found: re.Match[str]) -> str:
    words, target = found[1] or "", found[2].strip()
    return wiki.link(words, target) if target.startswith(("http", "mailto:")) else words


def _panel(found: re.Match[str]) -> str:
    kind = "" if found[1] in ("panel", "expand") else found[1].capitalize()
    title = TITLE.search(found[2] or "")
    label = "".join(f"{words}: " for words in (kind, title and title[1]) if words)
    return f"{label}\n{PANEL.sub(_panel, found[3]).strip()}".lstrip()


def _table(found: re.Match[str]) -> str:
    rows = (CELL.findall(line.rstrip()) for line in found[0].splitlines())
    return markdown_table([[Cell(wiki.cell_text(text), bars == "||") for bars, text in row] for row in rows])
