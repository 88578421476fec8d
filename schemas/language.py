"""The languages that Firstline speaks."""

import re
from typing import Literal

import regex

Language = Literal["en", "ja"]

LANGUAGES: tuple[Language, ...] = ("en", "ja")

JAPANESE = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Han}]")


def has_japanese(text: str) -> bool:
    # By default `regex` gives up the GIL at each match, which costs far more than the match.
    return JAPANESE.search(text, concurrent=False) is not None


def language_of(text: str) -> Language:
    """A Japanese character weighs as much as a short English word, so product names don't tip the scale."""
    japanese = len(JAPANESE.findall(text, concurrent=False))
    return "ja" if japanese > len(re.findall(r"[A-Za-z]+", text)) / 2 else "en"
