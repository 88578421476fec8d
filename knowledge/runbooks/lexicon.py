"""Matches words by meaning, so that "spare" finds "replacement" and 予備.

A passage's vector says what it is about. It can't say whether one word of a question is dealt with, and this can.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from knowledge.encoder import Encoder, Vectors, unit
from knowledge.keywords import FUNCTION_WORDS, KeywordIndex, Scores, best
from knowledge.morphemes import morphemes

MAX_WORDS = 20_000
QUESTION_WORDS = 16
NEIGHBOURS = 30
# Cosines, once what all words have in common is taken away.
UNRELATED, SAME = 0.4, 0.8

# Japanese has no spaces, but a change of script nearly always starts a word.
WORD = re.compile(r"[a-z][a-z0-9']*(?:-[a-z]{1,2}\b)?|[ァ-ヺー]{2,}|[一-鿿々]{2,}|[一-鿿][ぁ-ゖ]{0,3}")
KANJI_RUN = re.compile(r"[一-鿿々]{3,}")


def words(text: str) -> list[str]:
    found = WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'"))
    return [word for word in dict.fromkeys(found) if len(word) <= 16 and word.partition("'")[0] not in FUNCTION_WORDS]


def vocabulary(passages: Iterable[str]) -> list[str]:
    """The commonest words, from each passage's `words` joined by spaces."""
    counts = Counter(word for passage in passages for word in passage.split())
    return sorted(counts, key=lambda word: (-counts[word], word))[:MAX_WORDS]


@dataclass(frozen=True)
class WordMatches:
    """A row for each word of a question."""

    passages: Scores
    """How nearly each passage holds the word, from 0 to 1."""
    rarity: Scores
    """1 for a word that nothing on the shelf is like, whatever the shelf's size."""
    neighbours: list[dict[str, float]]

    def within(self, text: str) -> float:
        held = words(text)
        nearness = [max((near.get(word, 0) for word in held), default=0) for near in self.neighbours]
        return float(self.rarity @ nearness)


class Lexicon:
    def __init__(self, passages: Sequence[str], vectors: Mapping[str, Vectors], encoder: Encoder) -> None:
        self._index = KeywordIndex(passage.split() for passage in passages)
        self._words = list(vectors)
        self._rows = {word: row for row, word in enumerate(self._words)}
        matrix = np.array(list(vectors.values()), dtype=np.float32)
        self._common = matrix.mean(axis=0)
        self._vectors = unit(matrix - self._common)
        self._encoder = encoder

    def match(self, text: str) -> WordMatches:
        """Raises `Unavailable`."""
        asked = list(dict.fromkeys(part for word in words(text) for part in self._parts(word)))[:QUESTION_WORDS]
        unknown = [word for word in asked if word not in self._rows]
        known = self._vectors[[self._rows[word] for word in asked if word in self._rows]]
        vectors = np.concatenate([known, unit(self._encoder.encode(unknown) - self._common)]) if unknown else known
        nearness = np.minimum((vectors @ self._vectors.T - UNRELATED) / (SAME - UNRELATED), 1)
        neighbours = [{self._words[at]: float(row[at]) for at in best(row, NEIGHBOURS)} for row in nearness]

        size = self._index.size
        passages = np.zeros((len(asked), size), dtype=np.float32)
        for row, near in zip(passages, neighbours, strict=True):
            for word in reversed(near):
                row[self._index.holders(word)] = near[word]
        rarity = np.log((size + 1) / (passages.sum(axis=1) + 0.5)) / np.log(2 * (size + 1))
        return WordMatches(passages, rarity.astype(np.float32), neighbours)

    def _parts(self, word: str) -> list[str]:
        """A run of kanji that the shelf doesn't have is most likely several words."""
        if word in self._rows or not KANJI_RUN.fullmatch(word):
            return [word]
        return [part.text for part in morphemes(word) if len(part.text) > 1] or [word]
