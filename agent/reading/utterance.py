"""A message cut into clauses, with the way back to the words as they were typed."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self

import regex

from agent.classifier import Odds
from agent.recognisers.pasted import find_headers, find_pasted, find_signature

CLAUSES_READ = 24
"""Meaning is worked out for this many clauses, so that a long paste costs little more than a message."""

MOST_OF_A_KIND = 40
"""Values of one kind that are read from a message; the transcript keeps the rest."""

SENTENCE_END = regex.compile(
    r"[。!?]+|\n|[/|](?= ?\p{L}{1,12}:(?!//))|(?<!\b(?:\p{L}|[DM]r|Mr?s|St|No|approx|etc|vs))\.+(?=\s|$)"
    r"|(?<=です|ます|ません|ました|でした|ない|なし)[ ~〜]+"
)
CLAUSE_END = regex.compile(
    r"(?i),(?!\d{3})|[;、]| [-–—]+ |[—(]|\)| (?=but (?:i|we|it|the|my|our|no|all|you|every|(?-i:[A-Z]))"
    r"|so (?:i|we|it|no|the)\b|because |although |though |btw |by the way)"
    r"| (?=and (?:i|we|it|its|now|no(?:body|ne| one)?|there|they|every\w*|only|please|can|how|what)\b)"
    r"|(?<=[すたん]が|けど|ので)(?=[^、。すし])"
)
CONTENT = regex.compile(r"(?s)[^\s,;、。.)\-–—].*(?<![\s,;、(/|\-–—])")
# A half-width kana and its voicing mark become one character.
LETTER = regex.compile(r"\X")


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int


def spanning(spans: Sequence[Span]) -> Stretch:
    return Stretch(spans[0].start, spans[-1].end)


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


@dataclass(eq=False)
class Clause:
    start: int
    end: int
    text: str
    sentence: int
    tags: Odds = field(default_factory=dict, repr=False)

    @property
    def plain(self) -> str:
        """As classifiers read it."""
        return self.text.rstrip(".。")

    def odds(self, *tags: str) -> float:
        """How likely it is to have one of these tags."""
        return max(self.tags.get(tag, 0) for tag in tags)


class Utterance:
    """Offsets are into `text`, the message with widths and apostrophes made ordinary."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text, self._typed_at = _normalised(typed)
        self.pasted = find_pasted(self.text)[:MOST_OF_A_KIND]
        self.framing = [*find_headers(self.text), *find_signature(self.text)]
        """The header lines and the signature of a pasted e-mail."""
        # A short quotation is part of its sentence; a log is not.
        blocks = [span for span in self.pasted if self.text[max(span.start - 1, 0)] == "\n" or span.start == 0]
        spans = _clauses(self.without(self.pasted, "_"), self.without([*blocks, *self.framing], "\n"))
        self.clauses = [Clause(start, end, self.text[start:end], sentence) for start, end, sentence in spans]

    @property
    def plain(self) -> str:
        """As classifiers read it."""
        return self.text.strip().rstrip(".。")

    def tag(self, tagger: Callable[[list[str]], list[Odds]]) -> Self:
        read = list(dict.fromkeys([*self.clauses[: CLAUSES_READ - 4], *self.clauses[-4:]]))
        for clause, tags in zip(read, tagger([clause.plain for clause in read]), strict=True):
            clause.tags = tags
        return self

    def quote(self, start: int, end: int) -> str:
        return self.typed[self._typed_at[start] : self._typed_at[end]]

    def without(self, spans: Iterable[Span], filler: str = " ") -> str:
        """The text with these spans blanked out, so offsets stay as they are."""
        letters = list(self.text)
        for span in spans:
            letters[span.start : span.end] = filler * (span.end - span.start)
        return "".join(letters)


def _normalised(typed: str) -> tuple[str, list[int]]:
    letters, typed_at = [], []
    for letter in LETTER.finditer(typed.replace("’", "'"), concurrent=False):
        letters.append(unicodedata.normalize("NFKC", letter[0]))
        typed_at += [letter.start()] * len(letters[-1])
    return "".join(letters), [*typed_at, len(typed)]


def _clauses(unquoted: str, prose: str) -> Iterator[tuple[int, int, int]]:
    text = "".join("\n" if kept == "\n" else letter for letter, kept in zip(unquoted, prose, strict=True))
    for sentence, (first, last) in enumerate(_pieces(SENTENCE_END, text, 0, len(text))):
        for start, end in _pieces(CLAUSE_END, text, first, last):
            if content := CONTENT.search(text, start, end, concurrent=False):
                yield *content.span(), sentence


def _pieces(boundary: regex.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for match in boundary.finditer(text, start, end, concurrent=False):
        if match.start() > start:
            yield start, match.end()
        start = match.end()
    if start < end:
        yield start, end
