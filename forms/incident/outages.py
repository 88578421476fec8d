"""Tells which reports are of one outage. Keeping two apart costs an operator a click; lumping them hides a fault."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import regex

from agent.classifier import Classifier
from agent.services import Services
from desk.text import folded
from storage.catalogue import read_yaml

SURE = 0.6
MOST_CHARACTERS = 500


class Outages:
    def __init__(self, services: Services) -> None:
        examples = read_yaml(Path(__file__).with_suffix(".yaml"))
        self._company = services.company
        self._classifier = Classifier(examples, services.encoder, services.settings.cache)

    def key(self, symptom: str, items: Sequence[str]) -> str | None:
        """The same for the same inventory items failing in the same way, whatever the words or the language."""
        if not items or not symptom.strip():
            return None
        # A particular fault matches only its own words.
        way = self.way(symptom) or hashlib.sha256(regex.sub(r"\W", "", folded(symptom)).encode()).hexdigest()[:16]
        return "|".join([*sorted(set(items)), way])

    def way(self, symptom: str) -> str | None:
        """Down, slow and the like; None for a particular fault."""
        odds = self._classifier.odds([self.as_read(symptom)])[0]
        likeliest = max(odds, key=odds.__getitem__)
        return likeliest if likeliest != "particular" and odds[likeliest] >= SURE else None

    def as_read(self, symptom: str) -> str:
        return self._company.inventory.nameless(symptom[:MOST_CHARACTERS], "X")
