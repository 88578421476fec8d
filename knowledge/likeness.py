"""Puts every encoder's cosines on one scale, so that a threshold means much the same with any of them."""

from functools import lru_cache

import numpy as np

from knowledge.encoder import Encoder, Vectors

UNRELATED_TEXTS = [
    "When does the last train leave?",
    "Simmer the onions until they are soft.",
    "The orchestra rehearses on the second floor.",
    "明日の天気はどうなりますか",
    "この川は三つの県を流れている。",
    "猫に毎朝えさをやります。",
]


def likeness(encoder: Encoder, cosines: Vectors) -> Vectors:
    """0 for texts with nothing in common, and 1 for the same text. Raises `Unavailable`."""
    chance = _chance_cosine(encoder)
    return (cosines - chance) / (1 - chance)


@lru_cache(8)
def _chance_cosine(encoder: Encoder) -> float:
    """Near 0 with some encoders, and about 0.5 with others."""
    vectors = encoder.encode(UNRELATED_TEXTS)
    return min(float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()), 0.9)
