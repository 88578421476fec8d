"""Fits a classifier's weights by kernel ridge regression. Imported only when the cache doesn't have them.

Ridge regression gives each example's leave-one-out score for free, and those scores calibrate the odds.
"""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from scipy import linalg, optimize, sparse, special

from agent.features import closeness, ngram_ids
from knowledge.encoder import Encoder, Vectors, unit

MAX_EXAMPLES = 8000
"""Memory grows with the square of this: 256 MB while fitting."""
RIDGE = 0.25
BLOCK = 256


def thinned(groups: Sequence[Sequence[str]]) -> list[list[str]]:
    """Past the limit, the largest groups give up phrases, evenly."""
    most = max(map(len, groups))
    while sum(min(len(group), most) for group in groups) > MAX_EXAMPLES:
        most -= 1
    sizes = [min(len(group), most) for group in groups]
    return [[group[at * len(group) // size] for at in range(size)] for group, size in zip(groups, sizes, strict=True)]


def fit_weights(texts: Sequence[str], vectors: Vectors, targets: Vectors, exclusive: bool) -> dict[str, Any]:
    ids = [ngram_ids(text) for text in texts]
    ngrams, columns, counts = np.unique(np.concatenate(ids), return_inverse=True, return_counts=True)
    rarity = (np.log(len(texts) / counts) + 1).astype(np.float32)
    surface = sparse.csr_array((rarity[columns], columns, np.cumsum([0, *map(len, ids)])))
    surface = sparse.csr_array(surface / sparse.linalg.norm(surface, axis=1)[:, None])

    # With some encoders, what all phrases have in common is half of every cosine.
    centre = vectors.mean(axis=0)
    vectors = unit(vectors - centre)
    kernel = np.empty((len(texts), len(texts)), np.float32, order="F")
    for at in range(0, len(texts), BLOCK):
        block = slice(at, at + BLOCK)
        kernel[:, block] = (surface @ surface[block].T).toarray() + closeness(vectors @ vectors[block].T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    root = linalg.cholesky(kernel, lower=True, overwrite_a=True, check_finite=False)
    inverse_root, _ = linalg.lapack.strtri(root, lower=True, overwrite_c=True)
    weights = inverse_root.T @ (inverse_root @ targets)
    left_out = targets - weights / np.einsum("ij,ij->j", inverse_root, inverse_root)[:, None]

    slope, bias = _softmax_scale(left_out, targets) if exclusive else _sigmoid_scales(left_out, targets)
    weights = (weights * slope).astype(np.float32)
    return {
        "ngrams": ngrams,
        "rarity": rarity,
        "for_ngrams": (surface.T @ weights).astype(np.float16),
        "centre": centre,
        "vectors": vectors,
        "for_examples": weights,
        "bias": bias,
    }


def _softmax_scale(scores: Vectors, targets: Vectors) -> tuple[Any, Any]:
    def loss(slope: float) -> float:
        return float(-(special.log_softmax(slope * scores, axis=1) * targets).sum())

    # The floor keeps a handful of examples, which leave-one-out can't judge, from flattening the odds.
    return optimize.minimize_scalar(loss, bounds=(4, 20)).x, 0.0


def _sigmoid_scales(scores: Vectors, targets: Vectors) -> tuple[Any, Any]:
    def loss(scale: Any, score: Any, target: Any) -> float:
        return float(np.logaddexp(0, (1 - 2 * target) * (scale[0] * score + scale[1])).sum())

    columns = zip(scores.T.astype(float), targets.T, strict=True)
    fits = [optimize.minimize(loss, [10, -5], column, bounds=[(8, 30), (-12, 0)]).x for column in columns]
    slopes, biases = np.transpose(fits)
    return slopes, biases


def example_vectors(texts: Sequence[str], encoder: Encoder, cache: Path) -> Vectors:
    """Classifiers share most of their examples, so each is encoded once."""
    path = cache / f"vectors-{_digest(encoder.name)}.npz"
    keys = [_digest(text) for text in texts]
    with FileLock(f"{path}.lock"):
        known: dict[str, Vectors] = {}
        if path.exists():
            with np.load(path) as saved:
                known = dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            phrases = list(new.values())
            with ThreadPoolExecutor(2) as pool:
                batches = pool.map(encoder.encode, [phrases[at : at + BLOCK] for at in range(0, len(phrases), BLOCK)])
                known |= zip(new, np.vstack(list(batches)), strict=True)
            draft = path.with_suffix(".new.npz")
            np.savez(draft, keys=list(known), vectors=list(known.values()))
            draft.replace(path)
    return np.array([known[key] for key in keys])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
