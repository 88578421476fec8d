"""The bytes of a file, in any format that a team keeps runbooks in, to sections."""

import io
import zipfile
from collections.abc import Callable
from pathlib import PurePath

from knowledge.decoding import decode, tidy
from knowledge.runbooks.markdown import html_to_markdown, read_markdown
from knowledge.runbooks.passages import Line, Section, sentences
from knowledge.runbooks.plaintext import text_to_markdown
from knowledge.tables import WORKBOOKS, check_size, read_tables
from schemas.errors import FirstlineError

MAX_CHARACTERS = 5_000_000
TABLES = (".csv", ".tsv", *WORKBOOKS)
COLUMNS = {
    "question": [
        "questions",
        "q",
        "質問",
        "質問内容",
        "問い合わせ",
        "お問い合わせ",
        "問い合わせ内容",
        "problem",
        "症状",
        "title",
    ],
    "answer": ["answers", "a", "回答", "回答内容", "答え", "solution", "resolution", "対処", "対処方法", "body"],
}


def read_document(name: str, data: bytes) -> list[Section]:
    """Raises `FirstlineError` with the reason why it can't be read."""
    file = PurePath(name)
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES:
        raise FirstlineError("This kind of file isn't read. Save it as Markdown, text, HTML, PDF, .docx, CSV or Excel.")
    try:
        if suffix in TABLES:
            sections = _questions(file, data)
        else:
            sections = read_markdown(_within_limit(TO_MARKDOWN[suffix](data)), file.stem)
    except FirstlineError:
        raise
    except Exception as error:  # each format's library has its own ways to fail
        raise FirstlineError(f"It is broken or encrypted ({error}). Save it again, with no password.") from error
    if not sections and suffix in TABLES:
        raise FirstlineError("No row has both a question and an answer.")
    if not sections:
        raise FirstlineError("It holds no text. If it is a scan, run it through OCR first.")
    return sections


def _within_limit(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise FirstlineError(f"It holds more than {MAX_CHARACTERS:,} characters. Split it into smaller documents.")
    return text


def _questions(file: PurePath, data: bytes) -> list[Section]:
    sheets = [(table, table.columns(COLUMNS)) for table in read_tables(file.name, data, COLUMNS)]
    sheets = [(table, columns) for table, columns in sheets if len(columns) == len(COLUMNS)]
    if not sheets:
        raise FirstlineError("A table needs a column named question (質問) and one named answer (回答).")
    pairs = [
        (row.cells.get(columns["question"], ""), row.cells.get(columns["answer"], ""))
        for table, columns in sheets
        for row in table.rows
    ]
    _within_limit("".join(question + answer for question, answer in pairs))
    # An answer was written to be read whole, as a procedure is.
    return [
        Section([file.stem, " ".join(question.split())], [Line(text, "step", 0) for text in sentences(answer)])
        for question, answer in pairs
        if question and answer
    ]


def _html(data: bytes) -> str:
    return html_to_markdown(_within_limit(decode(data)))


def _word(data: bytes) -> str:
    import mammoth

    check_size(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()))
    converted = mammoth.convert_to_html(io.BytesIO(data), style_map="p.Title => h1:fresh", convert_image=lambda _: [])
    return html_to_markdown(_within_limit(tidy(converted.value)))


def _pdf(data: bytes) -> str:
    from knowledge.runbooks.pdf import pdf_to_markdown

    return tidy(pdf_to_markdown(data))


def _text(data: bytes) -> str:
    return text_to_markdown(_within_limit(decode(data)))


def _wiki(data: bytes) -> str:
    return text_to_markdown(_within_limit(decode(data)), is_wiki=True)


TO_MARKDOWN: dict[str, Callable[[bytes], str]] = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), decode),
    **dict.fromkeys((".txt", ".text"), _text),
    **dict.fromkeys((".wiki", ".mediawiki"), _wiki),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _html),
    ".pdf": _pdf,
    ".docx": _word,
}
SUFFIXES = (*TO_MARKDOWN, *TABLES)
