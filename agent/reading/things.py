"""Picks an object, or the spot where it is put, out of a clause that is about one."""

from collections.abc import Collection
from functools import lru_cache
from re import Pattern

from agent.recognisers.found import Found
from agent.recognisers.patterns import any_of, pattern
from agent.recognisers.places import find_spot
from agent.recognisers.subjects import find_discarded, find_object, find_subject, whole_name
from knowledge.morphemes import morphemes

__all__ = ["find_spot", "find_thing"]

_SHORT_KANA = pattern("[ぁ-ゖ]{1,2}")


def find_thing(text: str, known: Collection[str]) -> Found[str] | None:
    """What is said to be thrown away comes before a known name, which may only describe it."""
    if discarded := find_discarded(text):
        return discarded
    # A short name in hiragana turns up inside other words too.
    matches = _names(tuple(known)).finditer(text) if known else ()
    if named := next(
        (each for each in matches if not _SHORT_KANA.fullmatch(each[0]) or _starts_a_word(text, each.start())), None
    ):
        return whole_name(text, *named.span())
    return find_subject(text) or find_object(text)


def _starts_a_word(text: str, position: int) -> bool:
    return any(word.start == position and word.tags[0] == "名詞" for word in morphemes(text))


@lru_cache(8)
def _names(known: tuple[str, ...]) -> Pattern[str]:
    return pattern(rf"(?<![a-z]){any_of(known)}(?:e?s)?(?![a-z])")
