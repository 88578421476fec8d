"""What the rest of the program asks of the runbooks."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from connectors.model import ChatModel
from knowledge.encoder import Encoder, search_encoder
from knowledge.runbooks.compromises import Compromises
from knowledge.runbooks.finder import Finder, Finding
from knowledge.runbooks.loading import Load
from knowledge.runbooks.passages import written
from knowledge.runbooks.questions import Purposes
from knowledge.runbooks.reranker import Reranker
from knowledge.runbooks.shelf import SEEN_BY, Shelf
from knowledge.runbooks.vectors import VectorIndex
from knowledge.runbooks.writing import write
from schemas.errors import NotFound, Unavailable
from schemas.language import Language, language_of
from schemas.runbooks import Document, LoadReport, OnProgress
from schemas.settings import Settings
from schemas.turn import Answer, Audience, Context, Source
from storage.catalogue import Catalogue
from storage.database import Database

LANGUAGE_IN_A_NAME = re.compile(r"(?<![a-z])(?:en|ja)(?![a-z])")
ANSWER_CHARACTERS = 4000
SECTION_CHARACTERS_FOR_A_MODEL = 1500
DOUBTFUL_ODDS = 1.0
"""Below this, a model that finds no answer in the passages is believed."""

say = Catalogue(Path(__file__).with_name("wording.yaml"))


class Runbooks:
    def __init__(
        self, database: Database, encoder: Encoder, model: ChatModel | None, settings: Settings, shelf: str = "runbooks"
    ) -> None:
        self._model = model
        self._settings = settings.runbooks
        self._shelf = Shelf(database, shelf)
        self._vectors = VectorIndex(self._shelf, search_encoder(encoder, settings), settings)
        self._reranker = Reranker(settings)
        self._purposes = Purposes(encoder)
        self._compromises = Compromises(encoder)
        self._finders = {
            audience: Finder(self._shelf, self._vectors, self._reranker, self._purposes, audience)
            for audience in SEEN_BY
        }

    def load(
        self, path: Path, audience: Audience | None = None, on_progress: OnProgress | None = None, actor: str = "system"
    ) -> LoadReport:
        """Makes the shelf match this folder or file, and leaves other documents alone.

        With no `audience`, documents keep the one that they had. They can be found by keyword before embedding starts.
        """
        load = Load(self._shelf, audience, self._settings.max_megabytes, actor)
        load.read_path(path, on_progress or _unwatched)
        return self._indexed(load.save(), on_progress or _unwatched)

    def add(self, name: str, data: bytes, audience: Audience | None = None, actor: str = "system") -> LoadReport:
        """An upload, which replaces a document of the same name. Raises `FirstlineError` if it can't be read."""
        load = Load(self._shelf, audience, self._settings.max_megabytes, actor)
        load.read_upload(name, data)
        return self._indexed(load.save(), _unwatched)

    def remove(self, document: str, actor: str = "system") -> None:
        if all(row.name != document for row in self._shelf.rows()):
            raise NotFound(f"There is no runbook named {document}.")
        self._shelf.change([], [document], {}, actor)
        self._indexed(LoadReport(audience="reporters"), _unwatched)

    def documents(self) -> list[Document]:
        return self._shelf.documents()

    def describe(self, report: LoadReport, language: Language) -> str:
        counts = {change: len(getattr(report, change)) for change in ("added", "updated", "unchanged", "removed")}
        lines = [f"{say('loaded', language, **counts)} {say(f'seen_by.{report.audience}', language)}"]
        if report.for_operators:
            lines.append(say("for_operators", language, names=", ".join(report.for_operators)))
        lines += [say("refused", language, **refusal.model_dump()) for refusal in report.refused]
        return "\n".join([*lines, say("keywords_only", language, warning=report.warning)] if report.warning else lines)

    def answer(self, question: str, context: Context, about: str = "") -> Answer:
        """`about` is what a follow-up may refer to: the last question, and what the form says."""
        declined = Answer(text=say("declined", context.language), answered=False)
        findings = _translation_first(self._finders[context.audience].answers(question, about), context.language)
        if not findings:
            return declined
        if self._model is None:
            return _extracted(findings, context.language)
        reply = write(self._model, question, [_for_a_model(finding) for finding in findings], context)
        if reply.text:
            answer = Answer(text=reply.text, sources=[findings[number - 1].source for number in reply.cited])
        elif reply.declined and findings[0].odds < DOUBTFUL_ODDS:
            answer = declined
        else:
            answer = _extracted(findings, context.language)
        return answer.model_copy(update={"model_calls": reply.calls})

    def rank(self, question: str, audience: Audience) -> list[str]:
        """The ten best documents, whether or not they answer."""
        return list(dict.fromkeys(hit.passage.document for hit in self._finders[audience].ranking(question).hits))[:10]

    def has_code(self, name: str, audience: Audience) -> bool:
        """Whether this looks like an error code, and a runbook holds it."""
        return self._finders[audience].has_code(name)

    def suggest(self, symptom: str, context: Context) -> Answer | None:
        """Steps to try, only when a runbook plainly fits."""
        findings = self._finders[context.audience].suggestion(symptom)
        return _extracted(findings, context.language) if findings else None

    def first_steps(self, text: str, context: Context, compromise: bool = False) -> Answer | None:
        """Steps from the likeliest runbook. For a `compromise`, passages about security come first."""
        query, favoured = self._compromises.search_for(text) if compromise else (text, [])
        findings = self._finders[context.audience].first_steps(query, favoured)
        return _extracted(findings, context.language) if findings else None

    def section(self, source: Source, audience: Audience) -> str:
        """The full text that a citation points to; empty if it is gone, or isn't for this audience."""
        return "\n\n".join(section.text for section in self._shelf.cited(source, audience))

    def check(self) -> list[str]:
        """Brings the index up to date, and says why it can't be used, if it can't."""
        try:
            self._vectors.check(_unwatched)
        except Unavailable as error:
            return [str(error)]
        return []

    def warm_up(self) -> None:
        """Loads the models and indexes, so that the first question doesn't wait for them."""
        self.rank("Where do I start?", "reporters")
        self._purposes.of("Where do I start?")
        with suppress(Unavailable):
            self._reranker.score("", "")

    def _indexed(self, report: LoadReport, on_progress: OnProgress) -> LoadReport:
        try:
            self._vectors.update(on_progress)
        except Unavailable as error:
            report.warning = str(error)
        return report


def _translation_first(findings: list[Finding], language: Language) -> list[Finding]:
    """Of faq.en.md and faq.ja.md, or en/vpn.md and ja/vpn.md, the reader's own is the one to show."""
    names = [finding.source.document for finding in findings]
    if len(names) != 2 or names[0] == names[1] or names[1] != LANGUAGE_IN_A_NAME.sub(language, names[0]):
        return findings
    return [replace(findings[1], shown=True), replace(findings[0], shown=False)]


def _extracted(findings: list[Finding], language: Language) -> Answer:
    text = "\n\n".join(written(finding.lines) for finding in findings if finding.shown)
    notes = [say("more", language)] if len(text) > ANSWER_CHARACTERS else []
    if language_of(f"{findings[0].section.heading} {findings[0].section.text[:1000]}") != language:
        notes.append(say("other_language", language))
    shown = text if len(text) <= ANSWER_CHARACTERS else text[:ANSWER_CHARACTERS].rsplit("\n", 1)[0]
    return Answer(text="\n".join([shown, *notes]), sources=[finding.source for finding in findings])


def _for_a_model(finding: Finding) -> str:
    whole = finding.section.text
    text = whole if len(whole) <= SECTION_CHARACTERS_FOR_A_MODEL else written(finding.lines)[:ANSWER_CHARACTERS]
    return f"{' - '.join(finding.section.headings)}\n{text}"


def _unwatched(*_: object) -> None:
    pass
