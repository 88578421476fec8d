"""What to search the runbooks for when a compromise is suspected."""

from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from knowledge.encoder import Encoder, Vectors
from knowledge.likeness import likeness
from schemas.errors import Unavailable
from schemas.language import Language, language_of
from storage.catalogue import read_yaml

SECURITY_WORDS = (
    "security team",
    "call security",
    "compromised",
    "ransomware",
    "セキュリティ",
    "セキュリティ 電話",
    "身代金",
)
LIKE_A_SIGN = 0.3


class Kind(BaseModel):
    signs: list[str] = []
    query: dict[Language, str] = {}
    words: list[str] = []


class Compromises:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    def search_for(self, report: str) -> tuple[str, list[str]]:
        """The query, and the phrases whose passages are favoured."""
        kind = self._kind(report)
        query = kind.query.get(language_of(report), report)
        # Twice, since any security runbook may hold two of the general phrases.
        return query, [*SECURITY_WORDS, *kind.words, *kind.words]

    def _kind(self, report: str) -> Kind:
        try:
            kinds, signs = self._signs
            cosines = likeness(self._encoder, signs @ self._encoder.encode([report])[0])
        except Unavailable:
            return Kind()
        return kinds[int(cosines.argmax())] if cosines.max() >= LIKE_A_SIGN else Kind()

    @cached_property
    def _signs(self) -> tuple[list[Kind], Vectors]:
        named = TypeAdapter(dict[str, Kind]).validate_python(read_yaml(Path(__file__).with_suffix(".yaml")))
        pairs = [(kind, sign) for kind in named.values() for sign in kind.signs]
        return [kind for kind, _ in pairs], self._encoder.encode([sign for _, sign in pairs])
