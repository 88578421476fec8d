"""A text file as Markdown. It looks like Markdown already, unless it is wiki markup."""

import re

from knowledge.runbooks import confluence, mediawiki, wiki


def text_to_markdown(text: str, *, is_wiki: bool = False) -> str:
    words = wiki.FENCE.sub("", text)
    # The first sign decides, since a page's code may quote the other markup.
    media_sign = mediawiki.SIGNS.search(words)
    if confluence.SIGNS.search(words, 0, media_sign.start() if media_sign else len(words)):
        text = confluence.confluence_to_markdown(text)
    elif media_sign or is_wiki:
        text = mediawiki.mediawiki_to_markdown(text)

    parts, end = [], 0
    for fence in wiki.FENCE.finditer(text):
        parts += [_typed_marks(text[end : fence.start()]), fence[0]]
        end = fence.end()
    return "".join([*parts, _typed_marks(text[end:])])


def _typed_marks(text: str) -> str:
    text = re.sub(r"(?m)^(={1,6})([^=\n]+)\1 *$", lambda found: f"{'#' * len(found[1])} {found[2]}", text)
    text = re.sub(r"(?m)^(?:[■◆] *(.+)|【(.+)】)$", r"## \1\2", text)
    text = re.sub(r"(?m)^(\d{1,2})(?:．(?!\d)|）)[ 　]*", lambda found: f"{int(found[1])}. ", text)
    return re.sub(r"(?m)^[・•] *", "- ", text)
