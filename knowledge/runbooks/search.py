"""Gathers the evidence that each passage answers a text: BM25, Chroma, and words matched by meaning."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import groupby, pairwise
from pathlib import PurePosixPath
from statistics import fmean
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from sqlalchemy import select

from knowledge.encoder import Vectors
from knowledge.keywords import KeywordIndex, Scores, best, terms
from knowledge.likeness import likeness
from knowledge.runbooks.lexicon import Lexicon, WordMatches, vocabulary
from knowledge.runbooks.passages import statements
from knowledge.runbooks.shelf import SEEN_BY, Shelf
from knowledge.runbooks.vectors import VectorIndex, fingerprint
from knowledge.tables import plain
from schemas.errors import Unavailable
from schemas.language import language_of
from schemas.turn import Audience
from storage.tables.runbooks import PassageRow, RunbookRow

NEAREST = 100
NEIGHBOURING_PASSAGES = 4
PHRASE_CANDIDATES = 25
SENTENCE_CANDIDATES = 16
REMEMBERED_PASSAGES = 1000
# More passages hold more chance matches. The weight of that was fitted between these sizes.
SHELF_SIZES = (100, 1500)

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{4,}")
ALERT_NAME = re.compile(r"[A-Za-z]*[a-z0-9][A-Z_][A-Za-z0-9_]+")
# ORA-12541, 0x80070005, ERR_TIMED_OUT, KubePodNotReady
CODE = re.compile(
    r"\b(?:[A-Z]{1,8}-?[0-9]{3,}|0x[0-9A-Fa-f]{4,}|[A-Z]+(?:_[A-Z0-9]+)+|(?:[A-Z][a-z]+){3,})\b(?!-)", re.ASCII
)


class Passage(NamedTuple):
    runbook: str
    document: str
    section: int
    start: int
    stop: int
    heading: str
    text: str

    @property
    def statements(self) -> list[str]:
        return statements(self.heading, self.text)


@dataclass(frozen=True)
class Evidence:
    signals: dict[str, Scores]
    """Each has a value for every passage."""
    rarities: dict[str, float]
    words: WordMatches | None
    """None when only keywords could be used."""

    def within(self, text: str) -> float:
        """How much of the question a few lines hold."""
        held = sum(self.rarities.get(term, 0) for term in set(terms(text))) / (sum(self.rarities.values()) or 1)
        return held + (self.words.within(text) / (float(self.words.rarity.sum()) or 1) if self.words else 0)


class Search:
    """Built from what one audience may see, and nothing else."""

    def __init__(self, shelf: Shelf, vectors: VectorIndex, audience: Audience) -> None:
        query = (
            select(PassageRow.__table__, RunbookRow.name, RunbookRow.title, RunbookRow.audience)
            .join(RunbookRow)
            .where(RunbookRow.shelf == shelf.name, RunbookRow.audience.in_(SEEN_BY[audience]))
            .order_by(RunbookRow.name, PassageRow.section, PassageRow.start)
        )
        with shelf.database.read() as session:
            rows = session.execute(query).all()
        documents = [list(group) for _, group in groupby(rows, key=lambda row: row.runbook)]

        self.passages = [
            Passage(row.runbook, row.name, row.section, row.start, row.stop, row.heading, row.text) for row in rows
        ]
        self.document_of = np.arange(len(documents)).repeat([len(document) for document in documents])
        self._vectors = vectors
        self._likeness = partial(likeness, vectors.encoder)
        self._sentences = LRUCache[int, Vectors](REMEMBERED_PASSAGES)
        self._lock = threading.Lock()
        self._words = [row.words for row in rows]
        self._japanese = np.array([not row.terms.isascii() and language_of(row.text) == "ja" for row in rows])
        self._by_passage = KeywordIndex(row.terms.split() for row in rows)
        self._by_document = KeywordIndex(" ".join(row.terms for row in document).split() for document in documents)
        self._by_title = KeywordIndex(
            list(set(terms(f"{first.name.replace('/', ' ')} {first.title}"))) for first, *_ in documents
        )
        self._positions: dict[str, list[int]] = defaultdict(list)
        self._named: dict[str, list[int]] = defaultdict(list)
        for position, row in enumerate(rows):
            self._positions[row.digest].append(position)
        for number, (first, *_) in enumerate(documents):
            for name in _names(first.name, first.title):
                self._named[name].append(number)
        self._fingerprints = {
            given: fingerprint(digests)
            for given in SEEN_BY[audience]
            if (digests := [row.digest for row in rows if row.audience == given])
        }

    def names_in(self, text: str) -> list[str]:
        """The alerts that it names and that have a document of their own."""
        return [name for name in NAME.findall(text) if plain(name) in self._named]

    def by_keyword(self, text: str) -> Evidence:
        asked = terms(text)
        scores = self._by_passage.scores(asked)
        documents = self._by_document.scores(asked) / (self._by_document.weight(asked) or 1)
        named = [number for name in self.names_in(text) for number in self._named[plain(name)]]
        codes = [self._by_passage.scores(terms(code)[-1:]) > 0 for code in CODE.findall(text)]
        size = np.float32(np.log(np.clip(len(scores), *SHELF_SIZES) / SHELF_SIZES[0]))
        signals = {
            "keywords": scores / (self._by_passage.weight(asked) or 1),
            "phrases": self._phrase_shares(asked, scores),
            "title": (self._by_title.scores(asked) / (self._by_title.weight(asked) or 1))[self.document_of],
            "document_keywords": documents[self.document_of],
            # Many documents on a large shelf share a passage's topic, and the rest of their words tell them apart.
            "document_among_many": documents[self.document_of] * size,
            "same_language": (self._japanese == (language_of(text) == "ja")).astype(np.float32),
            "named": np.isin(self.document_of, named).astype(np.float32),
            "shelf_size": np.full_like(scores, size),
            "favoured": np.zeros_like(scores),
            "code": np.any(codes, axis=0) * np.float32(2) - 1 if codes else np.zeros_like(scores),
        }
        return Evidence(signals, {term: self._by_passage.rarity(term) for term in asked}, None)

    def mentioning(self, phrases: Sequence[str]) -> Scores:
        """For each passage, of how many it holds every word."""
        held = [np.all([self._by_passage.scores([term]) for term in terms(phrase)], axis=0) for phrase in phrases]
        return np.asarray(np.sum(held, axis=0), dtype=np.float32)

    def cosines(self, text: str) -> Scores:
        """Raises `Unavailable`, as `by_meaning` does."""
        nearest = self._vectors.nearest(self._vectors.encoder.encode([text])[0], NEAREST, self._fingerprints)
        cosines = np.full(len(self.passages), min(nearest.values()), dtype=np.float32)
        for key, cosine in nearest.items():
            cosines[self._positions.get(key, [])] = cosine
        return self._likeness(cosines)

    def heading_cosines(self, text: str) -> Scores:
        _, headings, heading_of = self._embedded
        return self._likeness((headings @ self._vectors.encoder.encode([text])[0])[heading_of])

    def by_meaning(self, text: str) -> Evidence:
        cosines, keywords = self.cosines(text), self.by_keyword(text)
        words = self._embedded[0].match(text)
        around = self._around(words.passages)
        likeliest = {*best(cosines, SENTENCE_CANDIDATES), *best(keywords.signals["keywords"], SENTENCE_CANDIDATES)}
        signals = {
            "cosine": cosines,
            **self._sentence_cosines(text, likeliest, cosines),
            "words": np.log1p(words.rarity @ words.passages),
            "words_around": np.log1p(words.rarity @ around),
            "words_here": np.log1p(words.rarity @ self._only_here(words.passages)),
        }
        return Evidence(keywords.signals | signals, keywords.rarities, words)

    @cached_property
    def _embedded(self) -> tuple[Lexicon, Scores, NDArray[np.int_]]:
        stored = self._vectors.embeddings.stored
        numbers = {heading: at for at, heading in enumerate(dict.fromkeys(row.heading for row in self.passages))}
        words, headings = stored(vocabulary(self._words)), stored(numbers)
        if not words or len(headings) < len(numbers):
            raise Unavailable("The runbooks haven't all been embedded.")
        lexicon = Lexicon(self._words, words, self._vectors.encoder)
        return lexicon, np.array(list(headings.values())), np.array([numbers[row.heading] for row in self.passages])

    def _sentence_cosines(self, text: str, rows: set[int], otherwise: Scores) -> dict[str, Scores]:
        """The best sentence's and the mean, for these passages."""
        asked, highest, mean = self._vectors.encoder.encode([text])[0], otherwise.copy(), otherwise.copy()
        for row, vectors in self._sentence_vectors(rows).items():
            if len(vectors):
                cosines = self._likeness(vectors @ asked).tolist()
                highest[row], mean[row] = max(cosines), fmean(cosines)
        return {"sentence": highest, "sentences": mean}

    def _sentence_vectors(self, rows: set[int]) -> dict[int, Vectors]:
        """They are too many to keep them all in memory."""
        with self._lock:
            known = {row: self._sentences[row] for row in rows if row in self._sentences}
            if new := {row: self.passages[row].statements for row in rows - known.keys()}:
                stored = self._vectors.embeddings.stored([sentence for held in new.values() for sentence in held])
                known |= {row: np.array([stored[each] for each in held if each in stored]) for row, held in new.items()}
                self._sentences.update(known)
        return known

    def _phrase_shares(self, asked: list[str], scores: Scores) -> Scores:
        """How many of the question's neighbouring terms are neighbours in the passage too."""
        pairs, shares = set(pairwise(asked)), np.zeros_like(scores)
        for row in best(scores, PHRASE_CANDIDATES) if pairs else []:
            shares[row] = len(pairs & _neighbours(self.passages[row].text)) / max(len(pairs), 3)
        return shares

    def _around(self, matches: Scores) -> Scores:
        """The best match in each passage or near it in its document."""
        around = matches.copy()
        for step in range(1, NEIGHBOURING_PASSAGES + 1):
            together = self.document_of[step:] == self.document_of[:-step]
            np.maximum(around[:, step:], matches[:, :-step] * together, out=around[:, step:])
            np.maximum(around[:, :-step], matches[:, step:] * together, out=around[:, :-step])
        return around

    def _only_here(self, matches: Scores) -> Scores:
        """A word that runs through a document is its topic, which a question can share without being answered."""
        sizes = np.bincount(self.document_of)
        in_document = np.add.reduceat(matches, sizes.cumsum() - sizes, axis=1)[:, self.document_of]
        return np.asarray(matches * (1 - (in_document - matches) / sizes[self.document_of]), np.float32)


@lru_cache(512)
def _neighbours(passage: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(terms(passage)))


def _names(document: str, title: str) -> set[str]:
    return {plain(name) for name in (PurePosixPath(document).stem, title) if ALERT_NAME.fullmatch(name)}
