import io
import time
import zipfile
from contextlib import suppress
from itertools import groupby

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from knowledge.runbooks.formats import read_document
from knowledge.runbooks.grids import Cell, markdown_table
from knowledge.runbooks.markdown import read_markdown
from knowledge.runbooks.passages import PASSAGE_BYTES, sentences, written
from knowledge.runbooks.plaintext import text_to_markdown
from schemas.errors import FirstlineError
from tests.support.browser import chromium

STEPS = "1. Open the lid.\n2. Pull the tab."
MARKDOWN = f"# Plotter\n\nIt prints posters.\n\n## Changing ink\n\n{STEPS}\n"
HTML = """<title>Plotter</title><nav>Home</nav><script>track()</script><h1>Plotter</h1><p>It prints posters.</p>
<h2>Changing ink</h2><ol><li>Open the lid.</li><li>Pull the tab.</li></ol>"""
EXPECTED = [(["Plotter"], "It prints posters."), (["Plotter", "Changing ink"], STEPS)]


def read(name, data):
    return [(section.headings, section.text) for section in read_document(name, data)]


def blocks(name, text):
    """The kinds and the text of each block."""
    data = text.encode() if isinstance(text, str) else text
    return [
        ({line.kind for line in lines}, written(lines))
        for section in read_document(name, data)
        for lines in (list(group) for _, group in groupby(section.lines, key=lambda line: line.block))
    ]


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def word_document():
    step = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
    body = paragraph("Plotter", '<w:pStyle w:val="Heading1"/>') + paragraph("It prints posters.")
    body += paragraph("Changing ink", '<w:pStyle w:val="Heading2"/>')
    body += paragraph("Open the lid.", step) + paragraph("Pull the tab.", step)
    numbering = """<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>
        </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
    return word_file(body, numbering)


def word_file(body, numbering=""):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        package.writestr("word/document.xml", f"<w:document {space}><w:body>{body}</w:body></w:document>")
        package.writestr("word/numbering.xml", f"<w:numbering {space}>{numbering}</w:numbering>")
    return file.getvalue()


def scan():
    file = io.BytesIO()
    Image.new("RGB", (80, 80), "white").save(file, "PDF")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", MARKDOWN.encode()),
        ("a.MD", MARKDOWN.replace("\n", "\r\n").encode("utf-16")),
        ("a.md", MARKDOWN.replace("# Plotter", "---\ntitle: Plotter\nweight: 2\n---", 1).encode()),
        ("a.txt", f"= Plotter =\nIt prints posters.\n== Changing ink ==\n{STEPS}".encode()),
        ("a.wiki", b"h1. Plotter\nIt prints posters.\nh2. Changing ink\n# Open the lid.\n# Pull the tab."),
        ("a.html", HTML.encode()),
        ("a.docx", word_document()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_format_gives_the_same_sections(name, data):
    assert read(name, data) == EXPECTED


def test_a_printed_page_keeps_its_headings_and_steps():
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(HTML.replace("<nav>Home</nav>", ""))
        assert read("a.pdf", page.pdf()) == EXPECTED


def test_japanese_text_in_shift_jis():
    text = "■インクの交換\n１．ふたを開けます。\n２．つまみを引きます。\n"
    assert read("大判.txt", text.encode("cp932")) == [(["インクの交換"], "1. ふたを開けます。\n2. つまみを引きます。")]


def test_question_and_answer_tables():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["質問", "何時まで？"])
        sheet.write_column(0, 1, ["回答", "17時までです。"])
    expected = [(["faq", "何時まで？"], "17時までです。")]
    assert read("faq.xlsx", file.getvalue()) == expected
    assert read("faq.csv", "Question,Answer\n何時まで？,17時までです。\n".encode("cp932")) == expected


def test_markup_goes_and_its_words_stay():
    text = """{{< note >}}Delete the {{< tooltip text="Pod" term_id="pod" >}} <pod-name>.{{< /note >}}<!-- x -->

| Code | Action |
| --- | --- |
| E1 | See [the guide](https://example.com/e1) |

```sh
echo '{{.status}}'
```
"""
    assert read_markdown(text, "a")[0].text.splitlines() == [
        "Delete the Pod <pod-name>.",
        "Code: E1 | Action: See the guide <https://example.com/e1>",
        "echo '{{.status}}'",
    ]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("scan.pdf", scan(), "OCR"),
        ("cut.pdf", scan()[:200], "broken or encrypted"),
        ("locked.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "broken or encrypted"),
        ("old.doc", b"text", "kind of file"),
        ("people.csv", b"name,desk\nAda,4\n", "column named question"),
        ("long.md", b"word " * 1_000_001, "5,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_reason(name, data, reason):
    with pytest.raises(FirstlineError, match=reason):
        read_document(name, data)


@given(st.text("ab .!。あ\n", max_size=900))
def test_sentences_lose_nothing(text):
    assert "".join(sentences(text)) == text


@given(
    st.lists(
        st.sampled_from(["# h\n", "1. ", "- ", "> ", "```\n", "|a|\n|-|\n", "\n\n", "<p>", "Word. " * 40, "語" * 200])
    )
)
def test_passages_cover_every_line_and_fit_the_encoder(parts):
    for section in read_markdown("".join(parts), "name"):
        passages = list(section.passages())
        assert [number for passage in passages for number in passage] == list(range(len(section.lines)))
        assert all(len(section.searched(passage).encode()) <= PASSAGE_BYTES * 1.05 for passage in passages)


@pytest.mark.parametrize(
    "marks",
    ["①|②", "(1) |(2) ", "（１）|（２）", "１．|２．", "1) |2) ", "1.|2.", "手順1 |手順2 ", "Step 1: |Step 2: "],
)
def test_typed_numbers_make_one_procedure(marks):
    first, second = marks.split("|")
    lines = ["次のとおりです。", f"{first}ふたを開けます。", f"{second}つまみを引きます。"]
    files = [(name, gap.join(lines)) for name in ("a.txt", "a.md") for gap in ("\n", "\n\n")]
    files += [("a.docx", word_file("".join(map(paragraph, lines))))]
    files += [("a.docx", word_file(paragraph("</w:t><w:br/><w:t>".join(lines))))]
    for name, data in files:
        lead_in, (kinds, steps) = blocks(name, data)
        assert lead_in == ({"prose"}, lines[0])
        assert kinds == {"step"}
        assert [step[-5:] for step in steps.splitlines()] == ["開けます。", "引きます。"]


def test_typed_numbers_on_a_printed_page():
    with chromium() as browser:
        page = browser.new_page()
        page.set_content("<p>Do this<br>(1) Open the lid<br>(2) Pull the tab</p><p>(3) Shut it</p>")
        assert blocks("a.pdf", page.pdf())[1:] == [({"step"}, "(1) Open the lid\n(2) Pull the tab\n(3) Shut it")]


def test_a_procedure_keeps_what_lies_between_its_steps():
    text = "①止める\n・赤いボタン\n②待つ\n\n約1分です。\n\n③実行\n```\nrun\n```\n別の方法です。\n①抜く\n②挿す"
    assert [words for _, words in blocks("a.txt", text)] == [
        "①止める\n- 赤いボタン\n②待つ\n約1分です。\n③実行\nrun",
        "別の方法です。",
        "①抜く\n②挿す",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1.5 GB is free.\n\n2.5 GB is used.",
        "１．５倍です。\n\n２．５倍です。",
        "手順1で作ります。\n\n手順2で消します。",
        "Step 1 is slow.\n\nStep 2 is quick.",
        "Go back to\nstep 2. If it fails, go to\nstep 3.",
        "Up is shown as\n1.\n\nDown is shown as\n1.",
        "(03) 5555-0100\n\n(06) 5555-0101",
    ],
)
def test_other_numbers_are_not_steps(text):
    assert all(kinds == {"prose"} for kinds, _ in blocks("a.txt", text))


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.wiki"])
def test_code_is_left_alone(name):
    code = "① a\n② b\n１．c\n■ d\nh2. e\n# f"
    assert blocks(name, f"```\n{code}\n```") == [({"code"}, code)]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            "<tr><th>Site<th>Day<th>Night<tr><td rowspan=1000000>Kobe<td>Ann<td>Bo<tr><td colspan=100>Shut",
            ["Site: Kobe | Day: Ann | Night: Bo", "Site: Kobe | Day: Shut | Night: Shut"],
        ),
        (
            "<tr><td rowspan=2>Site<td colspan=2>Staff<tr><td>Day<td>Night<tr><td>Kobe<td>4<td>2",
            ["Site: Kobe | Staff / Day: 4 | Staff / Night: 2"],
        ),
        (
            "<thead><tr><td>Site<td colspan=2>Staff<tr><td><td>Day<td>Night</thead><tr><td>Kobe<td>4<td>2",
            ["Site: Kobe | Staff / Day: 4 | Staff / Night: 2"],
        ),
        (
            "<tr><th colspan=2>Rota<tr><th>Site<th>Run<tr><td>Kobe<td><code>a|b</code>",
            ["Rota", "Site: Kobe | Run: a|b"],
        ),
    ],
)
def test_a_merged_cell_counts_wherever_it_reaches(table, rows):
    assert read("a.html", f"<table>{table}</table>".encode())[0][1].splitlines() == rows


def test_merged_cells_in_word():
    def row(first, second, merge=""):
        return f"<w:tr><w:tc><w:tcPr>{merge}</w:tcPr>{paragraph(first)}</w:tc><w:tc>{paragraph(second)}</w:tc></w:tr>"

    rows = row("Site", "Lead") + row("Kobe", "Ann", '<w:vMerge w:val="restart"/>') + row("", "Bo", "<w:vMerge/>")
    assert read("a.docx", word_file(f"<w:tbl>{rows}</w:tbl>"))[0][1] == "Site: Kobe | Lead: Ann\nSite: Kobe | Lead: Bo"


def test_every_visible_sheet_of_questions_is_read():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write_row(0, 0, ["Contents", "Owner"])
        book.add_worksheet()
        for top, (header, question) in enumerate([("Question", "When?"), ("質問", "どこ？"), ("Q", "Draft?")]):
            sheet = book.add_worksheet()
            sheet.write_column(top, top, [header, question])
            sheet.write_column(top, top + 1, ["Answer", "Here."])
        sheet.hide()
    assert [headings[1] for headings, _ in read("faq.xlsx", file.getvalue())] == ["When?", "どこ？"]


CONFLUENCE = r"""h2. Keys
# Type {{*9*}} *twice*, _slowly_.
#* See [the form|https://example.com/a_b] or [the desk|Front Desk].
# Run:
{code:language=bash}
# as *root*
keyctl [a|b] '''c'''
{code}
# Open \\files\keys.

{warning}
Never lend one.
{warning}

||Door||Code||
|North|{{1|2}}|
{noformat}* raw{noformat}
"""
MEDIAWIKI = r"""== Keys ==
# Type <code>*9*</code> '''twice''', ''slowly''.
#* See [https://example.com/a_b the form] or [[Front Desk|the desk]].
# Run:
<syntaxhighlight lang="bash">
# as *root*
keyctl [a|b] '''c'''
</syntaxhighlight>
#Open \\files\keys.

{{Warning|Never lend one.}}
{| class="wikitable"
! Door !! Code
|-
| style="color:red" | North
| <nowiki>1|2</nowiki>
|}
<pre>* raw</pre>
"""


@pytest.mark.parametrize("text", [CONFLUENCE, MEDIAWIKI], ids=["Confluence", "MediaWiki"])
def test_wiki_markup(text):
    steps = [
        "1. Type *9* twice, slowly.",
        "   - See the form <https://example.com/a_b> or the desk.",
        "2. Run:",
        "   # as *root*",
        "   keyctl [a|b] '''c'''",
        r"3. Open \\files\keys.",
    ]
    assert blocks("a.txt", text) == [
        ({"step"}, "\n".join(steps)),
        ({"prose"}, "Warning: Never lend one."),
        ({"row"}, "Door: North | Code: 1|2"),
        ({"code"}, "* raw"),
    ]


def test_plain_text_is_not_taken_for_wiki_markup():
    text = "# Notes\nSend {code} and {{name}} to [ops|dev].\n|| true\nif [[ -f a ]]; then b=''; fi\n** ''so'' **\n"
    assert text_to_markdown(text) == text


@pytest.mark.parametrize(
    ("name", "start", "unit"),
    [
        *(("a.txt", "h1. A\n", unit) for unit in ["{code:", "{{a", "[a|", "{note}{tip}", "|a", "!a.png|", "#", " "]),
        *(
            ("a.wiki", "", unit)
            for unit in ["<pre ", "<code>", "[[a|", "[http://a", "''a'", "{|\n", "{{note|", "=", " "]
        ),
        ("a.wiki", "{|\n", "|rowspan=999999 colspan=999999|a\n|-\n"),
    ],
)
def test_unclosed_markup_is_quick(name, start, unit):
    began = time.process_time()
    with suppress(FirstlineError):
        text_to_markdown(start + unit * 50_000, is_wiki=name == "a.wiki")
    assert time.process_time() - began < 3


def soup(*pieces):
    return st.lists(st.sampled_from([*pieces, "\n", "\n\n", " ", "word"])).map("".join)


@given(soup("①", "②", "(1) ", "Step 2: ", "１．", "2. ", "- ", "> ", "```\n", "Go. "))
def test_steps_lose_no_words_and_blocks_stay_whole(text):
    lines = [line for section in read_markdown(text, "a") for line in section.lines]
    assert "".join(line.text for line in lines).count("word") == text.count("word")
    assert [line.block for line in lines] == sorted(line.block for line in lines)


@given(
    st.sampled_from([("h1. A\n", "{code}", "{code}"), ("== A ==\n", '<source lang="c">', "</source>")]),
    soup("# ", "#* ", "{note}", "[a|", "[[", "]", "{{", "}}", "''", "||", "|-", "{|", "|}", "!", "\\", "<tt>", "・"),
)
def test_wiki_code_is_kept_as_written_and_nothing_hidden_is_left(dialect, text):
    heading, opening, closing = dialect
    markdown = text_to_markdown(f"{heading}{opening}a{text}z{closing}\n{text}")
    assert f"```\na{text}z\n```" in markdown
    assert not any(sign == "\0" or sign > "\uffff" for sign in markdown)


@given(st.lists(st.lists(st.builds(Cell, st.just("a|b"), st.booleans(), st.integers(1, 3), st.integers(1, 3)))))
def test_a_grid_is_a_rectangle(rows):
    with suppress(FirstlineError):
        assert len({line.count(" | ") for line in markdown_table(rows).splitlines() if line.startswith("|")}) <= 1


@given(soup("<table>", "</table>", "<tr>", "</tr>", "<th>", "<td>", "</td>", "<td rowspan=0>", "<td colspan=x>"))
def test_a_broken_table_loses_no_words(html):
    with suppress(FirstlineError):
        assert ("word" in str(read("a.html", f"<p>A</p>{html}".encode()))) == ("word" in html)
