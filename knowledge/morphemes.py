"""Japanese text cut into words, each with its part of speech, by Sudachi."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

MOST_CHARACTERS = 4000
"""Sudachi refuses a text past about 49,000 bytes."""


class Morpheme(NamedTuple):
    start: int
    end: int
    text: str
    tags: tuple[str, ...]
    """UniDic's part of speech, such as 名詞, 固有名詞, 人名, 姓."""
    known: bool
    """False for a word that the dictionary lacks."""


@lru_cache(64)
def morphemes(text: str) -> tuple[Morpheme, ...]:
    # A tokenizer serves one thread at a time, and is cheap to make.
    words = _dictionary().tokenizer().tokenize(text[:MOST_CHARACTERS].encode(errors="replace").decode())
    return tuple(Morpheme(w.begin(), w.end(), w.surface(), w.part_of_speech(), not w.is_oov()) for w in words)


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small")
