"""Weighs the evidence, has the reranker read the likeliest passages, and gives each its odds of answering."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from knowledge.keywords import Scores, best
from knowledge.runbooks.reranker import Reranker
from knowledge.runbooks.search import Evidence, Passage, Search
from schemas.errors import Unavailable
from storage.catalogue import read_yaml

WEIGHTS = Path(__file__).with_name("weights.yaml")
# These are rules, not fitted: a document named for the alert wins, and a code counts for or against.
EXACT = {"named": 20.0, "code": 2.0, "favoured": 2.5}

LISTED = 200
READ_AT_ONCE = 2
READ_FROM_A_DOCUMENT = 2
READING_BYTES = 1400
"""The reranker reads no more than this, which bounds the time that a question takes."""
SURE = 2.0
CLEAR_LEAD, HOPELESS = 1.0, -2.5
REACH, REACH_WHEN_SURE = 6.0, 1.0
"""A passage this far behind the leader isn't worth reading."""

Weights = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Hit:
    passage: Passage
    odds: float
    """Log-odds that it answers. Above zero is an answer, on a shelf of any size."""


@dataclass(frozen=True)
class Ranking:
    hits: list[Hit]
    evidence: Evidence

    @property
    def odds(self) -> float:
        return max((hit.odds for hit in self.hits), default=-np.inf)


def rank(
    search: Search,
    evidence: Evidence,
    reranker: Reranker,
    text: str,
    reading: int = READING_BYTES,
    weights: Weights | None = None,
) -> Ranking:
    weights = weights or _weights()["meaning" if evidence.words else "keywords"]
    first = weigh(weights["first"], evidence.signals)
    if not evidence.words:
        first[evidence.signals["document_keywords"] + evidence.signals["named"] == 0] = -np.inf
    order = best(first, LISTED, above=-np.inf)
    leaders = order[:READ_AT_ONCE]
    unread = weigh(weights["first_odds"], {name: values[leaders] for name, values in evidence.signals.items()})
    waiting = [] if not reading or _is_settled(first[leaders], unread) else shortlist(search, order)
    merit: dict[int, float] = {}
    odds: dict[int, float] = {}
    with suppress(Unavailable):
        while waiting:
            batch, waiting = waiting[:READ_AT_ONCE], waiting[READ_AT_ONCE:]
            texts = [search.passages[row].text for row in batch]
            reading -= len("".join(texts).encode())
            if reading < 0 and odds:
                break
            signals = {name: values[batch] for name, values in evidence.signals.items()}
            signals |= reranker_signals(reranker.scores(text, texts))
            merit |= zip(batch, weigh(weights["order"], signals).tolist(), strict=True)
            odds |= zip(batch, weigh(weights["odds"], signals).tolist(), strict=True)
            reach = REACH_WHEN_SURE if max(odds.values()) > SURE else REACH
            waiting = [row for row in waiting if first[row] > first[order[0]] - reach]
    if not odds:
        odds = dict(zip(leaders, unread.tolist(), strict=True))
    order.sort(key=lambda row: -merit.get(row, -np.inf))
    return Ranking([Hit(search.passages[row], odds.get(row, -np.inf)) for row in order], evidence)


def _is_settled(leaders: Scores, odds: Scores) -> bool:
    """Whether the reranker is too unlikely to change the outcome to be worth its time."""
    return len(leaders) == 2 and bool(odds[0] < HOPELESS or (odds[0] > SURE and leaders[0] > leaders[1] + CLEAR_LEAD))


def reranker_signals(log_odds: Sequence[float]) -> dict[str, Scores]:
    scores = np.array(log_odds, dtype=np.float32) / 10
    return {
        "reranker": scores,
        # Between passages that all plainly answer, its preference means little.
        "reranker_capped": np.minimum(scores, 0.2),
        # It scores many a loosely worded question very low, so how low means little too.
        "reranker_floored": np.maximum(scores, -0.3),
    }


def weigh(weights: Mapping[str, float], signals: Mapping[str, Scores]) -> Scores:
    weighed = (weight * signals[name] for name, weight in {**weights, **EXACT}.items() if name != "bias")
    return np.asarray(sum(weighed) + weights.get("bias", 0), dtype=np.float32)


def shortlist(search: Search, order: list[int]) -> list[int]:
    """No copy is read twice, and no document crowds out the others."""
    texts: dict[str, int] = {}
    documents: list[str] = []
    for row in order[:30]:
        passage = search.passages[row]
        if passage.text not in texts and documents.count(passage.runbook) < READ_FROM_A_DOCUMENT:
            texts[passage.text] = row
            documents.append(passage.runbook)
    return list(texts.values())


@cache
def _weights() -> dict[str, Weights]:
    return TypeAdapter(dict[str, Weights]).validate_python(read_yaml(WEIGHTS))
