"""Which tickets are like a text, by their words and by their meaning."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sqlalchemy import Text, cast, select

from knowledge.company.term_index import TermIndex, packed
from knowledge.encoder import Encoder, Vectors
from knowledge.keywords import Scores, best, terms
from knowledge.likeness import likeness
from schemas.errors import Unavailable
from schemas.ticket import Ticket
from storage.database import Database
from storage.tables.company import KnownTicketRow

TITLE_WEIGHT = 3
MOST_CHARACTERS = 2_000
WEAK_WORDS = 0.4
REBUILD_AT_SHARE = 0.05
NOT_OPEN, OPEN, OPEN_UNFILED = range(3)


@dataclass(frozen=True)
class Similar:
    ticket: Ticket
    score: float
    """Ranks the tickets of one search."""
    closeness: float
    """From 0 to 1, and comparable between searches."""


class Match(NamedTuple):
    key: str
    score: float
    closeness: float


def packed_terms(title: str, rest: str) -> bytes:
    return packed(terms(title[:MOST_CHARACTERS]) * TITLE_WEIGHT + terms(rest[:MOST_CHARACTERS]))


def embedded_text(title: str, description: str) -> str:
    return f"{title}\n{description}".strip()


class TicketIndex:
    """Kept in memory, and brought up to date with only the rows that changed since its last search."""

    def __init__(self, database: Database, encoder: Encoder, version: str) -> None:
        self.database = database
        self.encoder = encoder
        self.version = version
        self._lock = threading.Lock()
        self._revision = 0
        self._keys: list[str] = []
        self._positions: dict[str, int] = {}
        self._terms: list[bytes] = []
        self._states = np.zeros(0, np.int8)
        self._vectors: Vectors = np.zeros((0, 0), np.float32)
        self._settled = self._recent = TermIndex([])
        self._recent_rows: dict[int, None] = {}

    def search(self, text: str, limit: int, about: str = "", is_open: bool | None = None) -> list[Match]:
        headline, _, rest = text.partition("\n")
        vector = None
        with suppress(Unavailable):
            vector = self.encoder.encode([text])[0]
        with self._lock:
            self._catch_up()
            size = len(self._keys)
            wanted = np.ones(size, bool) if is_open is None else (self._states[:size] >= OPEN) == is_open
            words = self._by_words(packed_terms(headline, f"{about} {rest}")) * wanted
            meaning = np.zeros(size, np.float32)
            if vector is not None and self._vectors.size:
                rows = np.flatnonzero(wanted) if is_open else slice(size)
                with suppress(Unavailable):
                    meaning[rows] = likeness(self.encoder, self._vectors[rows] @ vector).clip(min=0)
            # A ticket in the other language shares no words, so its meaning stands in for them.
            scores = (np.maximum(words / words.max(initial=WEAK_WORDS), meaning / 2) + meaning) / 2 * wanted
            closeness = np.maximum(words, meaning)
            return [Match(self._keys[row], float(scores[row]), float(closeness[row])) for row in best(scores, limit)]

    def open_unfiled(self, words: str, limit: int) -> list[str]:
        with self._lock:
            self._catch_up()
            unfiled = self._states[: len(self._keys)] == OPEN_UNFILED
            scores = self._by_words(packed_terms("", words)) * unfiled if unfiled.any() else np.zeros(0, np.float32)
            return [self._keys[row] for row in best(scores, limit)]

    def warm_up(self) -> None:
        with self._lock:
            self._catch_up()

    def _by_words(self, text: bytes) -> Scores:
        scores = np.pad(self._settled.cosines(text), (0, len(self._keys) - self._settled.size))
        scores[list(self._recent_rows)] = self._recent.cosines(text)
        return scores

    def _catch_up(self) -> None:
        version = self.database.version(self.version)
        if version <= self._revision:
            return
        row = KnownTicketRow
        unfiled = (cast(row.affected, Text) == "[]").label("unfiled")
        changed = select(row.key, row.status, unfiled, row.terms, row.encoder, row.vector)
        with self.database.engine.connect() as connection:
            rows = connection.execute(changed.where(row.revision > self._revision).execution_options(yield_per=1000))
            reworded = [self._take(*each) for each in rows]
        self._revision = version
        if len(self._recent_rows) > REBUILD_AT_SHARE * self._settled.size:
            self._settled, self._recent_rows = TermIndex(self._terms), {}
        if any(reworded):
            self._recent = TermIndex([self._terms[position] for position in self._recent_rows], self._settled)

    def _take(
        self, key: str, status: str | None, unfiled: bool, words: bytes, encoder: str, stored: bytes | None
    ) -> bool:
        """Whether its words are new."""
        position = self._positions.setdefault(key, len(self._keys))
        if position == len(self._keys):
            self._keys.append(key)
            self._terms.append(b"")
        vector = np.frombuffer(stored, "<f2") if stored and encoder == self.encoder.name else None
        self._make_room(position, self._vectors.shape[1] if vector is None else len(vector))
        self._states[position] = NOT_OPEN if status != "open" else OPEN_UNFILED if unfiled else OPEN
        self._vectors[position] = 0 if vector is None else vector
        reworded = self._terms[position] != words
        if reworded:
            self._terms[position], self._recent_rows[position] = words, None
        return reworded

    def _make_room(self, position: int, dimensions: int) -> None:
        rows, columns = self._vectors.shape
        if position >= rows or dimensions > columns:
            more = rows // 4 + 64 if position >= rows else 0
            self._states = np.pad(self._states, (0, more))
            self._vectors = np.pad(self._vectors, ((0, more), (0, dimensions - columns)))
