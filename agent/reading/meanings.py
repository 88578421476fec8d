"""What a phrase means, learned from the engine's examples and a form's own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import JsonValue

from agent.classifier import Classifier, Odds, Tagger
from agent.form import Form
from agent.slots import Slot
from knowledge.likeness import likeness
from schemas.errors import Unavailable
from schemas.language import has_japanese
from storage.catalogue import read_yaml

GENERAL_EXAMPLES = Path(__file__).parent.parent / "examples"
ONLY_WHEN_ASKED = "asked"
"""Tags a fragment, such as "about six", that gives its field only as an answer."""

Example = tuple[list[str], list[str]]


class Meanings:
    """A phrase's tags are acts (`agree`), kinds of content (`time`) and the form's fields (`@field`)."""

    def __init__(self, form: Form) -> None:
        encoder, cache = form.services.encoder, form.services.settings.cache
        examples = [*_examples_in(GENERAL_EXAMPLES), *_own_examples(form)]
        tagged: dict[bool, defaultdict[str, list[str]]] = {False: defaultdict(list), True: defaultdict(list)}
        by_value: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for tags, phrases in examples:
            topics = [ONLY_WHEN_ASKED] if ONLY_WHEN_ASKED in tags else [tag.partition(".")[0] for tag in tags]
            for phrase in phrases:
                tagged[has_japanese(phrase)][" ".join(sorted(topics))].append(phrase)
            for field, _, value in (tag.partition(".") for tag in tags if "." in tag):
                by_value[field][value] += phrases
        self._encoder = encoder
        # One for each language: fitting two halves takes a quarter of the time and memory of fitting the whole.
        self._taggers = {japanese: Tagger(groups, encoder, cache) for japanese, groups in tagged.items()}
        self._choosers = {field: Classifier(values, encoder, cache) for field, values in by_value.items()}

    def tags(self, texts: Sequence[str], needed_next: Sequence[str] = ()) -> list[Odds]:
        with suppress(Unavailable):
            # One pass costs little more than one text, and the encoder remembers them.
            self._encoder.encode([*texts, *needed_next])
        return [self._taggers[has_japanese(text)].odds([text])[0] for text in texts]

    def knows(self, slot: Slot) -> bool:
        return any(field_tag(slot) in tagger.labels for tagger in self._taggers.values())

    def choices(self, slot: Slot, text: str) -> dict[JsonValue, float]:
        """The odds of each value, given that the text is about this field. Empty if there are no examples."""
        chooser = self._choosers.get(field_tag(slot))
        odds = chooser.odds([text])[0] if chooser else {}
        return {value: odds[str(value)] for value in slot.choices if str(value) in odds}

    def nearest(self, text: str, labels: Mapping[JsonValue, str]) -> JsonValue:
        """The value whose label means clearly most like the text, or None."""
        try:
            vectors = self._encoder.encode([text, *labels.values()])
            scores = dict(zip(labels, likeness(self._encoder, vectors[1:] @ vectors[0]).tolist(), strict=True))
        except Unavailable:
            return None
        first, second = sorted([*scores.values(), 0], reverse=True)[:2]
        return max(scores, key=scores.__getitem__) if first > 0.25 and first - second > 0.04 else None

    def warm_up(self) -> None:
        for classifier in (*self._taggers.values(), *self._choosers.values()):
            classifier.odds(["."])


@lru_cache(8)
def meanings_of(form: Form) -> Meanings:
    """Whoever reads for a form shares one set of weights."""
    return Meanings(form)


def field_tag(slot: Slot) -> str:
    return f"@{slot.name}"


def _examples_in(folder: Path | None) -> Iterator[Example]:
    for path in sorted(folder.glob("*.yaml")) if folder else []:
        for tags, phrases in read_yaml(path).items():
            yield tags.split(), phrases.splitlines()


def _own_examples(form: Form) -> Iterator[Example]:
    for tags, phrases in _examples_in(form.file("examples")):
        yield [f"@{tag}" if tag.partition(".")[0] in form.slots else tag for tag in tags], phrases
    for slot in form.slots.values():
        given = slot.examples.phrases if slot.examples else []
        if isinstance(given, Mapping):
            yield from (([f"{field_tag(slot)}.{value}"], list(each)) for value, each in given.items())
        elif given:
            yield [field_tag(slot)], list(given)
