"""Small classifiers over a sentence's embedding and its n-grams, fitted from example phrases.

Fitting happens once for each set of examples and is cached. Reading needs only NumPy.
"""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from agent.features import closeness, ngram_ids
from knowledge.encoder import Encoder, Vectors, unit
from schemas.errors import Unavailable
from storage.cache import made_once

RECIPE = 3
"""Part of the cache key: raise it when features or fitting change."""

Odds = dict[str, float]

log = logging.getLogger(__name__)


class Classifier:
    """Each phrase has one label, so the odds add up to one."""

    exclusive: ClassVar[bool] = True

    def __init__(self, examples: Mapping[str, Sequence[str]], encoder: Encoder, cache: Path) -> None:
        self.examples = examples
        self.encoder = encoder
        self.cache = cache / "classifiers"
        self.groups = [[key] if self.exclusive else key.split() for key in examples]
        self.labels = list(dict.fromkeys(label for group in self.groups for label in group))

    @classmethod
    def fitted(cls, examples: Mapping[str, Sequence[str]], encoder: Encoder, cache: Path) -> Self:
        classifier = cls(examples, encoder, cache)
        classifier.odds(["."])
        return classifier

    def odds(self, texts: Sequence[str]) -> list[Odds]:
        """The probability of each label, for each text. Without the encoder, n-grams alone decide."""
        with suppress(Unavailable):
            vectors = zip(texts, self.encoder.encode(texts), strict=True)
            return [self._odds(text, vector, self._with_encoder) for text, vector in vectors]
        return [self._odds(text, np.zeros(0, np.float32), self._without_encoder) for text in texts]

    def _odds(self, text: str, vector: Vectors, weights: dict[str, Any]) -> Odds:
        ids = ngram_ids(text)
        rows = np.searchsorted(weights["ngrams"], ids).clip(max=len(weights["ngrams"]) - 1)
        rows = rows[weights["ngrams"][rows] == ids]
        strength = weights["rarity"][rows] / (np.linalg.norm(weights["rarity"][rows]) or 1)
        likeness = closeness(weights["vectors"] @ unit(vector - weights["centre"]))
        scores = strength @ weights["for_ngrams"][rows] + likeness @ weights["for_examples"] + weights["bias"]
        raised = np.exp(scores.clip(-30, 30))
        odds = raised / (raised.sum() if self.exclusive else 1 + raised)
        return dict(zip(self.labels, odds.tolist(), strict=True))

    @cached_property
    def _with_encoder(self) -> dict[str, Any]:
        return self._weights(self.encoder)

    @cached_property
    def _without_encoder(self) -> dict[str, Any]:
        return self._weights(None)

    def _weights(self, encoder: Encoder | None) -> dict[str, Any]:
        def fit(folder: Path) -> None:
            from agent.fitting import example_vectors, fit_weights, thinned

            log.info("Learning from example phrases. This happens once, and takes up to a minute.")
            groups = thinned(list(self.examples.values()))
            texts = [text for phrases in groups for text in phrases]
            marks = [[label in group for label in self.labels] for group in self.groups]
            targets = np.repeat(np.array(marks, np.float32), [len(phrases) for phrases in groups], axis=0)
            vectors = example_vectors(texts, encoder, self.cache) if encoder else np.zeros((len(texts), 0), np.float32)
            np.savez(folder / "weights.npz", **fit_weights(texts, vectors, targets, self.exclusive))

        key = json.dumps([RECIPE, self.exclusive, encoder and encoder.name, self.examples]).encode()
        with np.load(made_once(self.cache / hashlib.sha256(key).hexdigest()[:24], fit) / "weights.npz") as saved:
            return dict(saved)


class Tagger(Classifier):
    """Each key of the examples is a set of tags between spaces, and each tag has odds of its own."""

    exclusive = False
