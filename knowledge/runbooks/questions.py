"""What kind of question this is: one that fits any runbook, or one that leans on what was said before."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from knowledge.encoder import Encoder, Vectors
from knowledge.keywords import terms
from knowledge.likeness import likeness
from knowledge.runbooks.lexicon import words
from knowledge.runbooks.passages import Section
from knowledge.tables import plain
from schemas.errors import Unavailable
from storage.catalogue import Catalogue

ALIKE = 0.55
FOLLOW_UP_WORDS = 4

# A pronoun, or a fragment that carries on from the last question.
LEANS_BACK = re.compile(
    r"\b(?:it|its|that|this|them|those|these|instead)\b|^\W*(?:and|but|or|so|then|(?:what|how) (?:about|if))\b"
    r"|[そこ](?:れ|の|ちら)|^(?:じゃあ|では|なら)|(?:場合|とき|時|なら|だと|で|から)[はも]?(?:どう.{0,6})?[？?]?$",
    re.IGNORECASE,
)

PURPOSES = Catalogue(Path(__file__).with_name("purposes.yaml"))


def leans_back(question: str) -> bool:
    return len(words(question)) <= FOLLOW_UP_WORDS and LEANS_BACK.search(question.strip()) is not None


class Purposes:
    """Tells "what does it mean?" from "how do I fix it?", by examples."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._examples = {text: name for name, purpose in PURPOSES.tree.items() for text in purpose["questions"]}
        self._terms = {text: set(terms(text)) for text in self._examples}
        self._general = set().union(*self._terms.values())

    def of(self, question: str) -> str | None:
        asked = set(terms(question))
        if len(words(question)) > FOLLOW_UP_WORDS + 1:
            return None
        # An example's own words settle it, with or without the encoder.
        scores = {text: len(asked & held) / (len(asked | held) or 1) for text, held in self._terms.items()}
        if max(scores.values()) < 1:
            with suppress(Unavailable):
                cosines = self._vectors @ self._encoder.encode([question])[0]
                scores = dict(zip(self._examples, likeness(self._encoder, cosines), strict=True))
        nearest = max(scores, key=scores.__getitem__)
        return self._examples[nearest] if scores[nearest] >= ALIKE else None

    def subject(self, question: str) -> list[str]:
        """Its words that no general question has."""
        return [word for word in words(question) if not self._general.issuperset(terms(word)[:1])]

    @cached_property
    def _vectors(self) -> Vectors:
        return self._encoder.encode(list(self._examples))


def sections_for(purpose: str, sections: list[Section]) -> list[Section]:
    """The first under a heading of that purpose, then the first that would make up for it if it says little."""
    found = (_first_under(name, sections) for name in (purpose, PURPOSES.tree[purpose]["otherwise"]))
    return [section for section in found if section]


def _first_under(purpose: str, sections: list[Section]) -> Section | None:
    beginnings = tuple(map(plain, PURPOSES.tree[purpose]["headings"]))
    fitting = (section for section in sections if any(plain(h).startswith(beginnings) for h in section.headings[1:]))
    return next(fitting, None)
