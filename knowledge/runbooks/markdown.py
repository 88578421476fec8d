"""Markdown, as site generators and people write it, to sections of plain text."""

import re
from collections.abc import Iterator
from functools import cache
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from knowledge.runbooks.passages import Kind, Line, Section, cut, sentences
from knowledge.runbooks.steps import starts_step, with_procedures

FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(?=[\w#])(.*?)\n\1[ \t]*$", re.DOTALL | re.MULTILINE)
TITLE = re.compile(r"""^title *[:=] *["']?(.+?)["']?$""", re.MULTILINE)
SHORTCODE = re.compile(r"\{\{[<%] *(/?[\w-]+)([^{}]{0,500}?)[>%]\}\}")
SHORTCODE_WORDS = re.compile(r'\b(?:text|caption|title)="([^"]*)"|\bterm_id="([^"]*)"(?!.*\btext=)')
ANCHOR = re.compile(r"\{#[^{}]*\}$")
# Anything else in angle brackets is a placeholder, such as <pod-name>, and is kept.
MARKUP = re.compile(
    r"<!--|</?(?:a|b|i|u|p|em|strong|span|div|img|sup|sub|code|kbd|font|small|details|summary|ul|li)[\s/>]"
)
# A wrapped line of Japanese has no space in it.
JAPANESE_WRAP = re.compile(r"(?<=[、-鿿！-｠])\v(?=[、-鿿！-｠])")
LABEL_CHARACTERS = 200  # a header is repeated in every row


def read_markdown(text: str, name: str) -> list[Section]:
    """`name` stands in as the title of a document that gives none."""
    title = ""
    if front := FRONT_MATTER.match(text):
        title = found[1].strip() if (found := TITLE.search(front[2])) else ""
        text = text[front.end() :]
    nodes = list(_nodes(SHORTCODE.sub(_shortcode_text, text)))
    headings = [node for node in nodes if node.type == "heading"]
    if headings and (headings[0].tag == "h1" or (not title and headings[0] is nodes[0])):
        title = _heading(headings[0]) or title
    title = title or name

    path: dict[str, str] = {}
    sections = [Section([title], [])]
    for block, node in enumerate(nodes):
        if node.type == "heading":
            path = {level: words for level, words in path.items() if level < node.tag} | {node.tag: _heading(node)}
            sections.append(Section(list(dict.fromkeys([title, *filter(None, path.values())])), []))
        else:
            sections[-1].lines.extend(Line(words, kind, block) for words, kind in _lines(node))
    return [Section(section.headings, with_procedures(section.lines)) for section in sections if section.text]


def html_to_markdown(html: str) -> str:
    from knowledge.runbooks import webpages  # slow to import, and most documents have no HTML

    return webpages.html_to_markdown(html)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.block.ruler.before("paragraph", "step", starts_step, {"alt": ["paragraph"]})
    return parser


def _nodes(text: str) -> Iterator[Node]:
    for node in Node(_parser().parse(text)).children:
        if node.type == "html_block":
            inner = Node(_parser().parse(html_to_markdown(node.content))).children
            yield from (child for child in inner if child.type != "html_block")
        else:
            yield node


def _shortcode_text(shortcode: re.Match[str]) -> str:
    if shortcode[1] == "heading":
        return shortcode[2].strip('" ').capitalize()
    words = SHORTCODE_WORDS.search(shortcode[2])
    return (words[1] or words[2] or "") if words else ""


def _heading(node: Node) -> str:
    return ANCHOR.sub("", " ".join(_text(node).split())).strip()


def _lines(node: Node) -> Iterator[tuple[str, Kind]]:
    match node.type:
        case "fence" | "code_block":
            yield from ((part, "code") for line in node.content.splitlines(keepends=True) for part in cut(line))
        case "table":
            yield from ((part, "row") for row in _rows(node) for part in cut(f"{row}\n"))
        case "ordered_list" | "bullet_list":
            for position, item in enumerate(node.children):
                yield from _item(item, position + int(node.attrs.get("start", 1)) if node.tag == "ol" else None)
        case "paragraph" | "heading" | "html_block":
            if text := _text(node).strip():
                yield from ((sentence, "prose") for sentence in sentences(f"{text}\n"))
        case _:
            yield from (line for child in node.children for line in _lines(child))


def _item(item: Node, number: int | None) -> Iterator[tuple[str, Kind]]:
    margin = "- " if number is None else f"{number}. "
    for text, _ in _lines(item):
        yield margin + text, "item" if number is None else "step"
        margin = "   " if text.endswith("\n") else ""


def _rows(table: Node) -> Iterator[str]:
    """Each cell beside its header, so that a row makes sense alone."""
    headers, *rows = (
        [" ".join(_text(cell).split()) for cell in row.children] for part in table.children for row in part.children
    )
    labels = [header[:LABEL_CHARACTERS] for header in headers]
    for row in rows:
        cells = (f"{label}: {cell}" if label else cell for label, cell in zip(labels, row, strict=True) if cell)
        yield " | ".join(cells)
    if not rows or labels != headers:
        yield " | ".join(headers)


def _text(node: Node) -> str:
    return JAPANESE_WRAP.sub("", _inline(node)).replace("\v", " ")


def _inline(node: Node) -> str:
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak":
            return "\v"
        case "hardbreak":
            return "\n"
        case "html_inline":
            return " " if node.content.startswith("<br") else "" if MARKUP.match(node.content) else node.content
        case "html_block":
            return unescape(re.sub(r"<[^<>]*>", "", node.content))
        case "image" | "s":
            return ""
        case "link" if node.markup != "autolink" and str(node.attrs["href"]).startswith(("http://", "https://")):
            return f"{''.join(map(_inline, node.children))} <{node.attrs['href']}>"
        case _:
            return "".join(map(_inline, node.children))
