"""A small transformer on the CPU. The first use downloads and converts it; after that no host is contacted."""

import json
import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knowledge.download import Download, StillDownloading
from schemas.errors import Unavailable

RETRY_SECONDS = 300

Vectors = NDArray[np.float32]

log = logging.getLogger(__name__)


class Transformer:
    def __init__(self, folder: Path) -> None:
        # CTranslate2 stops at AVX2 unless it is told, and AVX-512 saves a third of the time.
        if "X86_V4" in np.show_config("dicts")["SIMD Extensions"].get("found", []):
            os.environ.setdefault("CT2_FORCE_CPU_ISA", "AVX512")
        import ctranslate2

        self.tokens, self.opening, self.closing = _tokenizer(folder)
        pooling = folder / "pooling.json"
        self._by_opening = pooling.exists() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
        self.classifier: dict[str, Vectors] = dict(np.load(folder / "classifier.npz"))
        # One thread is quickest for a short text; a load takes two workers, and leaves one for turns.
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1, inter_threads=3)

    def states(self, rows: Sequence[list[int]]) -> list[Vectors]:
        """For each row of tokens, a vector for each token."""
        states = np.asarray(self._model.forward_batch(rows).last_hidden_state)
        return [state[: len(row)] for row, state in zip(rows, states, strict=True)]

    def pooled(self, state: Vectors) -> Vectors:
        """One vector for a text, in the way that the model was trained for."""
        return np.array(state[0] if self._by_opening else state.mean(axis=0))


class LazyTransformer:
    def __init__(self, name: str, cache: Path) -> None:
        self.name = name
        self._download = Download(name, cache)
        self._lock = threading.Lock()
        self._loaded: Transformer | None = None
        self._failure: tuple[float, str] = (0, "")

    def get(self) -> Transformer:
        """Raises `Unavailable`, at once for a while after a failure."""
        if self._loaded is None and time.monotonic() >= self._failure[0]:
            self._load()
        if self._loaded is None:
            raise Unavailable(self._failure[1])
        return self._loaded

    def _load(self) -> None:
        try:
            folder = self._download.folder()
            with self._lock:
                self._loaded = self._loaded or Transformer(folder)
        except StillDownloading:
            raise
        except Exception as error:  # a hub, a network or a disk can fail in many ways
            cause = f"The model {self.name} can't be loaded: {error}"
            log.warning(cause)
            self._failure = time.monotonic() + RETRY_SECONDS, cause


@cache
def transformer(name: str, cache: Path) -> LazyTransformer:
    """One copy in memory, however many shelves and sites use it."""
    return LazyTransformer(name, cache)


def _tokenizer(folder: Path) -> tuple[Callable[[str], list[int]], int, int]:
    """What splits a text, and the tokens that open and close one."""
    if (pieces := folder / "sentencepiece.bpe.model").exists():
        # The same tokens as tokenizer.json gives, in a fifth of the memory.
        return partial(_pieces, _sentencepiece(pieces.read_bytes())), 0, 2
    from tokenizers import Tokenizer

    encode = partial(Tokenizer.from_file(folder / "tokenizer.json").compile().encode, padding=None, truncation=None)
    opening, closing = encode("").ids
    return lambda text: encode(text, add_special_tokens=False).ids, opening, closing


@cache
def _sentencepiece(model: bytes) -> Callable[[str], list[int]]:
    from sentencepiece import SentencePieceProcessor

    return partial(SentencePieceProcessor(model_proto=model).encode, out_type=int)


def _pieces(split: Callable[[str], list[int]], text: str) -> list[int]:
    """XLM-R numbers each piece one higher than SentencePiece does, and the unknown piece 3."""
    return [piece + 1 if piece else 3 for piece in split(text.encode(errors="replace").decode())]
