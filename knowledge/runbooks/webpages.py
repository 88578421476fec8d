"""HTML as Markdown, without the furniture around a page's text."""

from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from knowledge.runbooks.grids import Cell, markdown_table, span

FURNITURE = (
    "title, script, style, nav, footer, noscript, svg, img, template, [hidden], [role=navigation],"
    "#breadcrumb-section, #footer, #toc, .toc-macro, .page-metadata, .mw-editsection, .headerlink"
)


def html_to_markdown(html: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    front = f"---\ntitle: {' '.join(page.title.get_text().split())}\n---\n" if page.title else ""
    for furniture in page.select(FURNITURE):
        furniture.extract()
    return front + _Converter(heading_style="ATX", escape_misc=True).convert_soup(page)


class _Converter(MarkdownConverter):
    """markdownify ignores rowspan, so rows and cells are held back until their table is complete."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.held: dict[int, str] = {}

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "table" not in parent_tags:  # in Markdown, a blank line cuts a table into fragments
            return f"{text.strip()} "
        self.held[id(el)] = text.strip()
        return ""

    convert_th = convert_tr = convert_td

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        rows: list[list[Cell]] = [[]]
        for part in el.find_all(["tr", "td", "th"]):
            words = self.held.pop(id(part), None)
            if words is None:  # a table inside this one took it
                continue
            if part.name == "tr":
                rows.append([Cell(words)] if words else [])  # text that strayed outside any cell
            else:
                is_header = part.name == "th" or part.find_parent(["thead", "table"]) is not el
                rows[-1].append(Cell(words, is_header, span(part.get("rowspan")), span(part.get("colspan"))))
        if "table" in parent_tags:
            return f" {text} {'; '.join(', '.join(cell.text for cell in row) for row in rows if row)} "
        return f"\n\n{text.strip()}{markdown_table(rows if rows[0] else rows[1:])}"
