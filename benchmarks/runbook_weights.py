"""Fits the `meaning` weights of knowledge/runbooks/weights.yaml, and scores them on each shelf when it is left out.

    python -m benchmarks.runbook_weights --shelf RUNBOOKS QUESTIONS.jsonl... --shelf ... [--home DIR]

Questions are as for benchmarks.runbooks. Give small shelves and large ones, so that the weights suit both.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from benchmarks.runbooks import is_among
from interfaces.site import Site
from knowledge.encoder import search_encoder
from knowledge.keywords import Scores, best
from knowledge.runbooks.finder import query_for
from knowledge.runbooks.ranking import Weights, rank, reranker_signals, shortlist, weigh
from knowledge.runbooks.reranker import Reranker
from knowledge.runbooks.search import Evidence, Search
from knowledge.runbooks.shelf import Shelf
from knowledge.runbooks.vectors import VectorIndex
from schemas.settings import Settings

MERITS = ["keywords", "phrases", "title", "document_among_many", "cosine", "sentence", "words"]
FIRST = [*MERITS, "same_language", "words_around"]
ORDER = [*MERITS, "reranker_capped", "reranker_floored"]
FIRST_ODDS = ["title", "same_language", "cosine", "sentence", "sentences", "words_around", "words_here", "shelf_size"]
ODDS = [*FIRST_ODDS, "reranker_floored"]
ROUGHLY = {"keywords": 1.0, "cosine": 2.0, "words": 1.0}
CANDIDATES, READ = 40, 4
SHRINKAGE = 3.0
UNANSWERABLE_COUNTS, WRONGLY_FOUND_COUNTS = 1.5, 0.3
"""Against 1 for a question whose answer was found. These set how readily Firstline declines."""

Numbers = NDArray[np.float64]


class RememberingReranker(Reranker):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._remembered = cache(self.score)


@dataclass
class Question:
    shelf: Path
    text: str
    document: str | None
    counts: float
    search: Search
    evidence: Evidence

    def candidates(self, weights: dict[str, float]) -> list[int]:
        return best(weigh(weights, self.evidence.signals), CANDIDATES, above=-np.inf)

    def sample(self, rows: list[int], reranker: Reranker | None = None) -> Sample:
        passages = [self.search.passages[row] for row in rows]
        signals = {name: values[rows] for name, values in self.evidence.signals.items()}
        if reranker:
            signals |= reranker_signals(reranker.scores(self.text, [passage.text for passage in passages]))
        return Sample(self, signals, np.array([self.is_answered_by([passage.document]) for passage in passages]))

    def is_answered_by(self, documents: list[str]) -> bool:
        return self.document is not None and is_among(self.document, documents)


@dataclass
class Sample:
    """Some passages for a question, and which of them are from the right document."""

    question: Question
    signals: dict[str, Scores]
    right: NDArray[np.bool_]


def gather(settings: Settings, runbooks: Path, files: Sequence[Path]) -> Iterator[Question]:
    site = Site(settings)
    site.runbooks.load(runbooks)
    shelf = Shelf(site.database, "runbooks")
    search = Search(shelf, VectorIndex(shelf, search_encoder(site.encoder, settings), settings), "reporters")
    labelled = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    # A shelf with many questions counts for more than one with few, but not in proportion.
    counts = (200 / len(labelled)) ** 0.5
    for question in labelled:
        text = query_for(question["text"])
        yield Question(runbooks, text, question["document"], counts, search, search.by_meaning(text))


def fit_order(samples: list[Sample], names: list[str]) -> dict[str, float]:
    """A softmax over each question's passages, which should favour the right document's."""
    samples = [sample for sample in samples if sample.right.any()]
    shape = len(samples), max(len(sample.right) for sample in samples)
    signals, present, right = np.zeros((*shape, len(names))), np.zeros(shape, bool), np.zeros(shape, bool)
    for at, sample in enumerate(samples):
        table = np.stack([sample.signals[name] for name in names], axis=1)
        signals[at, : len(table)] = table - table.mean(axis=0)
        present[at, : len(table)], right[at, : len(table)] = True, sample.right
    spread = signals[present].std(axis=0) + 1e-6
    signals /= spread
    counts = np.array([sample.question.counts for sample in samples])

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        scores = np.where([present, right], signals @ weights, -np.inf)
        totals = logsumexp(scores, axis=2)
        of_all, of_right = np.exp(scores - totals[..., None])
        slope = np.einsum("q,qp,qps->s", counts, of_all - of_right, signals)
        return counts @ (totals[0] - totals[1]) + SHRINKAGE * weights @ weights, slope + 2 * SHRINKAGE * weights

    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x / spread, strict=True))


def fit_odds(samples: list[Sample], order: dict[str, float], names: list[str]) -> dict[str, float]:
    """A logistic regression on each question's leading passage."""
    rows, answers, weighting = [], [], []
    for sample in samples:
        leader = weigh(order, sample.signals).argmax()
        rows.append([sample.signals[name][leader] for name in names])
        answers.append(sample.right[leader])
        wrong = WRONGLY_FOUND_COUNTS if sample.question.document else UNANSWERABLE_COUNTS
        weighting.append(sample.question.counts * (1 if answers[-1] else wrong))
    mean, spread = np.mean(rows, axis=0), np.std(rows, axis=0) + 1e-6
    table = np.column_stack([(rows - mean) / spread, np.ones(len(rows))])
    right, counts, shrinkage = np.array(answers), np.array(weighting), np.append(np.full(len(names), SHRINKAGE), 0)

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        odds = table @ weights
        error = counts @ np.logaddexp(0, np.where(right, -odds, odds))
        return error + shrinkage @ weights**2, (counts * (expit(odds) - right)) @ table + 2 * shrinkage * weights

    fitted = minimize(loss, np.zeros(len(names) + 1), jac=True).x
    weights = fitted[:-1] / spread
    return {"bias": fitted[-1] - weights @ mean, **dict(zip(names, weights, strict=True))}


def fit(questions: list[Question], reranker: Reranker) -> Weights:
    listed = [question.sample(question.candidates(ROUGHLY)) for question in questions]
    first = fit_order(listed, FIRST)
    read = [q.sample(shortlist(q.search, q.candidates(first))[:READ], reranker) for q in questions]
    order = fit_order(read, ORDER)
    first_odds, odds = fit_odds(listed, first, FIRST_ODDS), fit_odds(read, order, ODDS)
    stages = {"first": first, "first_odds": first_odds, "order": order, "odds": odds}
    return {stage: {name: round(float(x), 1) for name, x in weights.items()} for stage, weights in stages.items()}


def score(questions: list[Question], reranker: Reranker, weights: Weights) -> str:
    marks: dict[str, list[bool]] = {}
    for question in questions:
        ranking = rank(question.search, question.evidence, reranker, question.text, weights=weights)
        found = list(dict.fromkeys(hit.passage.document for hit in ranking.hits))
        if question.document:
            marks.setdefault("first", []).append(question.is_answered_by(found[:1]))
            marks.setdefault("answered", []).append(ranking.odds > 0 and question.is_answered_by(found[:2]))
        else:
            marks.setdefault("declined", []).append(ranking.odds <= 0)
    return ", ".join(f"{name} {np.mean(marked):.1%}" for name, marked in marks.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shelf", type=Path, nargs="+", action="append", required=True, metavar="PATH")
    parser.add_argument("--home", type=Path, help="keeps the indexes for the next run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home, questions = arguments.home or Path(scratch), list[Question]()
        for number, (runbooks, *files) in enumerate(arguments.shelf):
            questions += gather(Settings(home=home / str(number)), runbooks, files)
        reranker = RememberingReranker(Settings(home=home))
        for shelf, *_ in arguments.shelf if len(arguments.shelf) > 1 else []:
            weights = fit([question for question in questions if question.shelf != shelf], reranker)
            left_out = [question for question in questions if question.shelf == shelf]
            print(f"# {shelf}, left out: {score(left_out, reranker, weights)}", flush=True)
        print(yaml.safe_dump({"meaning": fit(questions, reranker)}, default_flow_style=None, sort_keys=False))


if __name__ == "__main__":
    main()
