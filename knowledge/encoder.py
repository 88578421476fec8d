"""Sentence embeddings, shared by the built-in reader and every search."""

import threading
import time
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from cachetools import LRUCache

from knowledge.batching import Batcher
from knowledge.transformer import Vectors, transformer
from schemas.errors import Unavailable
from schemas.settings import Settings

__all__ = ["Encoder", "LocalEncoder", "RemoteEncoder", "Vectors", "encoder_for", "search_encoder", "unit"]

MAX_TOKENS = 128
LOCAL_BATCH = 16
REMEMBERED_BATCH = 32
REMOTE_BATCH = 64
REMOTE_PAUSE_SECONDS = 30


class Encoder(Hashable, Protocol):
    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row for each text. Raises `Unavailable`, and every caller carries on without."""


def encoder_for(settings: Settings) -> Encoder:
    return (
        RemoteEncoder(settings) if settings.runbooks.embeddings_url else LocalEncoder(settings.encoder, settings.cache)
    )


def search_encoder(shared: Encoder, settings: Settings) -> Encoder:
    """The one that runbooks are searched with."""
    return LocalEncoder(settings.runbooks.encoder, settings.cache) if settings.runbooks.encoder else shared


class _CachingEncoder:
    def __init__(self, name: str) -> None:
        self.name = name
        # Reading, runbook search and duplicate search all encode the same message.
        self._recent: LRUCache[str, Vectors] = LRUCache(1024)
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        texts = [text[: MAX_TOKENS * 16] for text in texts]
        if len(texts) > REMEMBERED_BATCH:
            return unit(self._encode(texts))
        with self._lock:
            known = {text: self._recent[text] for text in texts if text in self._recent}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known |= zip(new, unit(self._encode(new)), strict=True)
            with self._lock:
                self._recent.update(known)
        return np.array([known[text] for text in texts])

    def _encode(self, texts: Sequence[str]) -> Vectors:
        raise NotImplementedError


class LocalEncoder(_CachingEncoder):
    def __init__(self, name: str, cache: Path) -> None:
        super().__init__(name)
        self._transformer = transformer(name, cache)
        # Most of a short text's time goes on reading the weights, which turns in progress can share.
        self._with_others = Batcher(self._vectors)

    def _encode(self, texts: Sequence[str]) -> Vectors:
        encode = self._with_others if len(texts) <= REMEMBERED_BATCH else self._vectors
        return np.array(encode(texts), dtype=np.float32)

    def _vectors(self, texts: Sequence[str]) -> list[Vectors]:
        model = self._transformer.get()
        tokens = [[model.opening, *model.tokens(text)[: MAX_TOKENS - 2], model.closing] for text in texts]
        shortest_first = sorted(range(len(tokens)), key=lambda row: len(tokens[row]))
        pooled: dict[int, Vectors] = {}
        for start in range(0, len(tokens), LOCAL_BATCH):
            rows = shortest_first[start : start + LOCAL_BATCH]
            states = model.states([tokens[row] for row in rows])
            pooled |= {row: model.pooled(state) for row, state in zip(rows, states, strict=True)}
        return [pooled[row] for row in range(len(tokens))]


class RemoteEncoder(_CachingEncoder):
    """The embeddings endpoint of OpenAI or a compatible server."""

    def __init__(self, settings: Settings) -> None:
        from connectors.http import Http, authorization

        super().__init__(settings.encoder)
        remote = settings.runbooks
        headers = authorization(None, remote.embeddings_key)
        self._http = Http("The embeddings server", remote.embeddings_url, remote.embeddings_timeout, headers)
        self._failure: tuple[float, str] = (0, "")

    def _encode(self, texts: Sequence[str]) -> Vectors:
        # A dead server must not cost every turn its time limit.
        if time.monotonic() < self._failure[0]:
            raise Unavailable(self._failure[1])
        try:
            batches = [self._call(texts[start : start + REMOTE_BATCH]) for start in range(0, len(texts), REMOTE_BATCH)]
        except Unavailable as error:
            self._failure = time.monotonic() + REMOTE_PAUSE_SECONDS, str(error)
            raise
        return np.concatenate(batches) if batches else np.zeros(0, dtype=np.float32)

    def _call(self, texts: Sequence[str]) -> Vectors:
        # An empty text is refused.
        reply = self._http.json("POST", "/embeddings", json={"model": self.name, "input": [t or " " for t in texts]})
        with self._http.expecting():
            rows = {row["index"]: row["embedding"] for row in reply["data"]}
            return np.array([rows[index] for index in range(len(texts))], dtype=np.float32)


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled
