"""Finds the lines that answer a question or fit a symptom, among what one audience may see."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from knowledge.runbooks.chroma import Busy
from knowledge.runbooks.extract import extract, whole
from knowledge.runbooks.passages import Kind, Line, Section
from knowledge.runbooks.questions import Purposes, leans_back, sections_for
from knowledge.runbooks.ranking import READING_BYTES, Hit, Ranking, rank
from knowledge.runbooks.reranker import Reranker
from knowledge.runbooks.search import CODE, Evidence, Search
from knowledge.runbooks.shelf import Shelf
from knowledge.runbooks.vectors import VectorIndex
from schemas.errors import Unavailable
from schemas.turn import Audience, Source
from storage.database import Derived

QUESTION_CHARACTERS = 600
RUNNER_UP = 2.0
"""A second source is cited when its log-odds are within this of the first's."""
FOLLOW_UP_ODDS = -2.5
FIRST_STEPS_ODDS = -0.5
SUGGESTION_ODDS = 1.0
LIKE_THE_HEADING, LIKE_THE_WORDING, LIKE_THE_TEXT = 0.57, 0.3, 0.75
SAYS_LITTLE_BYTES = 100


@dataclass(frozen=True)
class Finding:
    source: Source
    section: Section
    lines: list[Line]
    odds: float
    shown: bool = True
    """False for one that is only cited."""

    def has(self, *kinds: Kind) -> bool:
        return any(line.kind in kinds for line in self.lines)


class Finder:
    def __init__(
        self, shelf: Shelf, vectors: VectorIndex, reranker: Reranker, purposes: Purposes, audience: Audience
    ) -> None:
        self._shelf = shelf
        self._vectors = vectors
        self._reranker = reranker
        self._purposes = purposes
        self._search = Derived(shelf.database, shelf.version_name, partial(Search, shelf, vectors, audience))

    def ranking(self, text: str, reading: int = READING_BYTES, favoured: Sequence[str] = ()) -> Ranking:
        text = query_for(text)
        search, evidence = self._evidence(text)
        if favoured:
            evidence.signals["favoured"] = search.mentioning(favoured)
        return rank(search, evidence, self._reranker, text, reading)

    def answers(self, question: str, about: str) -> list[Finding]:
        """The best, and another if it is nearly as good. Empty when the runbooks don't say."""
        question = query_for(question)
        names = self._search.get().names_in(question)
        if names:
            for_any = question.replace(names[0], "it" if question.isascii() else "これ")
            purpose = self._purposes.of(for_any) if for_any.strip("?？ ") not in ("it", "これ") else "meaning"
            return self._chosen(self.ranking(question), 0, purpose)
        if about and not CODE.search(question) and (followed := self._follow_up(question, about)):
            return followed
        return self._chosen(self.ranking(question), 0)

    def has_code(self, name: str) -> bool:
        return bool(CODE.fullmatch(name) and self._search.get().mentioning([name]).any())

    def suggestion(self, symptom: str) -> list[Finding]:
        """A section that is about this very symptom. Most have none, which shows before any costly reading."""
        search, symptom = self._search.get(), query_for(symptom)
        if not search.passages:
            return []
        if search.names_in(symptom):
            return self._chosen(self.ranking(symptom, reading=1), 0, "remedy")
        signals = search.by_keyword(symptom).signals
        try:
            about_it = (search.heading_cosines(symptom) >= LIKE_THE_HEADING) | (signals["phrases"] >= LIKE_THE_WORDING)
            if about_it.any():
                about_it &= search.cosines(symptom) + signals["keywords"] / 2 >= LIKE_THE_TEXT
        except Unavailable:
            return []
        if not (plain_fits := {search.passages[row] for row in about_it.nonzero()[0]}):
            return []
        ranking = self.ranking(symptom, reading=1)
        hits = [hit for hit in ranking.hits if hit.odds > SUGGESTION_ODDS and hit.passage in plain_fits]
        findings = [finding for hit in hits for finding in self._findings(hit, ranking.evidence)]
        # What stands under the title alone introduces the document, unless it is a procedure.
        return [finding for finding in findings if len(finding.section.headings) > 1 or finding.has("step")][:1]

    def first_steps(self, text: str, favoured: Sequence[str]) -> list[Finding]:
        """The lines that fit best; after a row or an introduction, their document's first procedure too."""
        # A memo is written during a turn, so only an emergency is worth the reranker's time.
        ranking = self.ranking(text, READING_BYTES if favoured else 0, favoured)
        found = [finding for finding in self._chosen(ranking, FIRST_STEPS_ODDS, "remedy") if finding.shown]
        introduces = bool(found) and len(found[0].section.headings) == 1
        if found and not found[0].has("step") and (introduces or found[0].has("row")):
            for section in self._shelf.sections(ranking.hits[0].passage.runbook):
                if steps := [number for number, line in enumerate(section.lines) if line.kind == "step"]:
                    procedure = _finding(ranking.hits[0], section, whole(section, range(steps[0], steps[0] + 1)))
                    return [procedure] if introduces else [found[0], procedure]
        return found

    def _follow_up(self, question: str, about: str) -> list[Finding]:
        subject = self._purposes.subject(question)
        if not subject:
            return self._chosen(self.ranking(about), FOLLOW_UP_ODDS, self._purposes.of(question))
        if not leans_back(question):
            return []
        # What was said before must not answer on its own: the lines have to deal with what is new.
        ranking, (_, new) = self.ranking(f"{question} {about}"), self._evidence(" ".join(subject))
        if ranking.odds <= FOLLOW_UP_ODDS:
            return []
        hits = [hit for hit in ranking.hits[:10] if hit.passage.runbook == ranking.hits[0].passage.runbook]
        fitting = (hit for hit in hits if new.within(hit.passage.text) >= 0.5)
        return next((list(self._findings(hit, new)) for hit in fitting), [])

    def _evidence(self, text: str) -> tuple[Search, Evidence]:
        search = self._search.get()
        for may_repair in (True, False) if search.passages else ():
            try:
                return search, search.by_meaning(text)
            except Unavailable as error:
                if isinstance(error, Busy) or not (may_repair and self._vectors.repair()):
                    break
                search = self._search.get()
        return search, search.by_keyword(text)

    def _chosen(self, ranking: Ranking, bar: float, purpose: str | None = None) -> list[Finding]:
        if ranking.odds <= bar:
            return []
        best, *rest = ranking.hits
        if purpose and (sections := sections_for(purpose, self._shelf.sections(best.passage.runbook))):
            sections = sections if len(sections[0].text.encode()) < SAYS_LITTLE_BYTES else sections[:1]
            return [_finding(best, section, whole(section, next(section.passages()))) for section in sections]
        others = [hit for hit in rest if hit.odds > best.odds - RUNNER_UP and not _same_section(hit, best)]
        others.sort(key=lambda hit: hit.passage.runbook == best.passage.runbook)
        findings = [finding for hit in [best, *others[:1]] for finding in self._findings(hit, ranking.evidence)]
        return findings[:1] + [replace(finding, shown=False) for finding in findings[1:]]

    def _findings(self, hit: Hit, evidence: Evidence) -> Iterator[Finding]:
        """None if its document has just been replaced."""
        passage = hit.passage
        for section in self._shelf.sections(passage.runbook, passage.section):
            yield _finding(hit, section, extract(section, range(passage.start, passage.stop), evidence.within))


def _finding(hit: Hit, section: Section, lines: list[Line]) -> Finding:
    return Finding(Source(document=hit.passage.document, heading=section.heading), section, lines, hit.odds)


def _same_section(one: Hit, other: Hit) -> bool:
    return (one.passage.runbook, one.passage.heading) == (other.passage.runbook, other.passage.heading)


def query_for(text: str) -> str:
    return unicodedata.normalize("NFKC", text.strip()[:QUESTION_CHARACTERS]).encode(errors="replace").decode()
