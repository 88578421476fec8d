"""Runbook answers: accuracy beside the stock recipe, and speed.

    python -m benchmarks.runbooks accuracy RUNBOOKS QUESTIONS.jsonl [--home DIR]
    python -m benchmarks.runbooks speed RUNBOOKS [--copies 10] [--home DIR]

A question is `{"text", "document"}`, with `null` where no runbook answers, and may have the `answer`'s words.
`--home` keeps the indexes for the next run.
"""

import argparse
import json
import random
import re
import resource
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sqlalchemy import select

from benchmarks.stock_recipe import StockRecipe
from interfaces.site import Site
from knowledge.encoder import Vectors, search_encoder
from knowledge.runbooks.embeddings import Embeddings
from knowledge.runbooks.shelf import Shelf
from knowledge.tables import plain
from schemas.language import language_of
from schemas.settings import Settings
from schemas.turn import Context
from storage.tables.runbooks import PassageRow

TIMED_QUESTIONS = 60
UNANSWERABLE = ["parking permit", "travel expenses", "laptop stand", "pension scheme", "fire drill", "team lunch"]


def accuracy(site: Site, runbooks: Path, questions: Path) -> None:
    site.runbooks.load(runbooks)
    stock = StockRecipe(runbooks, site.settings.home / "stock", site.settings.cache)
    results: dict[str, list[bool]] = {}
    for question in map(json.loads, questions.read_text(encoding="utf-8").splitlines()):
        text, document = question["text"], question["document"]
        answer = site.runbooks.answer(text, Context("benchmark", "reporters", language_of(text)))
        marks = {"unanswerable, declined": not answer.answered}
        if document:
            marks = {
                "right document first": is_among(document, site.runbooks.rank(text, "reporters")[:1]),
                "  with the stock recipe": is_among(document, [stock.first(text)]),
                "answered, and cited in the first two": is_among(document, [s.document for s in answer.sources[:2]]),
            }
        if question.get("answer"):
            marks["text holds the labelled answer"] = plain(question["answer"]) in plain(answer.text)
        for name, mark in marks.items():
            results.setdefault(name, []).append(mark)
    for name, marked in results.items():
        print(f"{name:<40}{np.mean(marked):6.1%}  {sum(marked)} of {len(marked)}")


def is_among(document: str, found: list[str]) -> bool:
    return any(f"/{name}".endswith(f"/{document}") for name in found)


def speed(site: Site, runbooks: Path, copies: int) -> None:
    timed_load(site, runbooks, "load")
    if copies > 1:
        site, runbooks = enlarged(site, runbooks, copies)
    timed_load(site, runbooks, "load again, unchanged")
    site.runbooks.warm_up()
    clock, processor = [], []
    for question in timed_questions(site):
        started = time.perf_counter(), time.process_time()
        site.runbooks.answer(question, Context("benchmark", "reporters"))
        clock.append(time.perf_counter() - started[0])
        processor.append(time.process_time() - started[1])
    for name, seconds in (("a question", clock), ("  its CPU time, all threads", processor)):
        print(f"{name:<30}p50 {np.median(seconds) * 1000:.0f} ms, p95 {np.percentile(seconds, 95) * 1000:.0f} ms")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{len(site.runbooks.documents())} documents, peak memory {peak} MB")


def timed_load(site: Site, runbooks: Path, name: str) -> None:
    started, stages = (time.perf_counter(), time.process_time()), dict[str, float]()

    def note(stage: str, *_: int) -> None:
        stages.setdefault(stage, time.perf_counter())

    site.runbooks.load(runbooks, on_progress=note)
    seconds, processor = time.perf_counter() - started[0], time.process_time() - started[1]
    keywords = f", all found by keyword after {stages['embedding'] - started[0]:.1f} s" if "embedding" in stages else ""
    print(f"{name:<30}{seconds:.1f} s ({processor:.1f} s of CPU){keywords}", flush=True)


def timed_questions(site: Site) -> list[str]:
    """About the documents' titles in plain words, with a tenth that nothing answers, which take the longest."""
    titles = sorted({document.title for document in site.runbooks.documents()})
    chosen = random.Random(0).sample(titles, min(TIMED_QUESTIONS - len(UNANSWERABLE), len(titles)))
    topics = [re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).lower() for title in chosen]
    return [f"What should I know about {topic}?" for topic in topics + UNANSWERABLE]


class CopyEncoder:
    """Gives a copied passage its original's vector, disturbed, so that a large shelf needs no hour of embedding."""

    def __init__(self, site: Site) -> None:
        self.encoder = search_encoder(site.encoder, site.settings)
        self.name = self.encoder.name
        self.stored = Embeddings(Shelf(site.database, "runbooks"), self.encoder).stored
        with site.database.read() as session:
            self.originals = {text.partition("\n")[2]: text for text in session.scalars(select(PassageRow.text))}

    def encode(self, texts: Sequence[str]) -> Vectors:
        originals = [self.originals.get(text.partition("\n")[2], re.sub(r" \d+($|(?=: ))", "", text)) for text in texts]
        known = self.stored(originals)
        vectors = np.array([known[text] if text in known else self.encoder.encode([text])[0] for text in originals])
        vectors += np.random.default_rng().normal(0, 0.01, vectors.shape)
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit


def enlarged(site: Site, runbooks: Path, copies: int) -> tuple[Site, Path]:
    home = site.settings.home / f"times-{copies}"
    for file in runbooks.rglob("*.md"):
        for copy in range(copies):
            target = home / "runbooks" / str(copy) / file.relative_to(runbooks)
            target.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"(?m)^(?:# |title: ).+(?<!\")", rf"\g<0> {copy}", file.read_text(encoding="utf-8"), count=2)
            target.write_text(text, encoding="utf-8")
    copier = CopyEncoder(site)
    loader = Site(Settings(home=home, encoder=copier.name))
    loader.encoder = copier
    timed_load(loader, home / "runbooks", "load, with copied vectors")
    return Site(Settings(home=home)), home / "runbooks"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["accuracy", "speed"])
    parser.add_argument("runbooks", type=Path)
    parser.add_argument("questions", type=Path, nargs="?")
    parser.add_argument("--copies", type=int, default=1)
    parser.add_argument("--home", type=Path)
    arguments = parser.parse_args()
    if arguments.measure == "accuracy" and not arguments.questions:
        parser.error("accuracy needs a file of questions")
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(Settings(home=arguments.home or Path(scratch)))
        if arguments.measure == "accuracy":
            accuracy(site, arguments.runbooks, arguments.questions)
        else:
            speed(site, arguments.runbooks, arguments.copies)


if __name__ == "__main__":
    main()
