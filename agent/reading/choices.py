"""Reads a field with a fixed set of values: by its labels, or by what its examples teach."""

import regex
from pydantic import JsonValue
from rapidfuzz import fuzz

from agent.reading.acts import DRASTIC, PLAIN
from agent.reading.cues import cued
from agent.reading.meanings import ONLY_WHEN_ASKED, field_tag
from agent.reading.scene import Scene
from agent.reading.utterance import Clause, spanning
from agent.recognisers.found import Found
from agent.slots import Slot
from schemas.commands import Add, Ambiguous, Command, Remove, Set
from schemas.fields import Kind
from schemas.language import LANGUAGES

SURE = 0.8
SURE_OF_THE_VALUE = 0.9
WORTH_CONFIRMING = 0.4
VOLUNTEERED = 0.5
"""How likely a clause must be to speak of a field that wasn't asked for."""
SPELT_OUT = 4
"""How much likelier a value is when its label is among the words. "Not mornings" still outweighs it."""


def read_choice(slot: Slot, scene: Scene) -> list[Command]:
    if not scene.meanings.knows(slot):
        return _by_label(slot, scene)
    return _answer(slot, scene) if slot is scene.asked else _volunteered(slot, scene)


def _answer(slot: Slot, scene: Scene) -> list[Command]:
    def about(clause: Clause) -> float:
        return min(clause.odds(field_tag(slot)) + clause.odds(ONLY_WHEN_ASKED), 1)

    def elsewhere(clause: Clause) -> bool:
        """The clause is plainly an act, or another field's value."""
        fields = (field_tag(other) for other in scene.form.slots.values() if other is not slot and other.choices)
        act = scene.act(clause, 0.6)
        plain = (
            (act and (act not in DRASTIC or clause.odds(act) > PLAIN))
            or scene.is_taken(clause)
            or clause.odds("question", *fields) > 0.7
        )
        return bool(plain) and about(clause) < 0.25

    clauses = [clause for clause in scene.clauses if not elsewhere(clause)]
    if not clauses:
        return []
    on_topic = max(about(clause) for clause in clauses)
    if on_topic < 0.25 and any(scene.act(clause) in ("unknown", "refuse") for clause in scene.clauses):
        return []
    return _best(slot, scene, clauses, certain=on_topic >= 0.05)


def _volunteered(slot: Slot, scene: Scene) -> list[Command]:
    def about(clause: Clause) -> float:
        """A fragment such as "only for me" counts once there is some sign of which field it is for."""
        odds = clause.odds(field_tag(slot))
        if (odds > 0.05 or clause.odds("change") > SURE) and _options_in(slot, clause.text):
            return max(odds, 0.95)
        return max(odds, min(odds + clause.odds(ONLY_WHEN_ASKED), VOLUNTEERED)) if odds > 0.08 else odds

    if not scene.has_begun:
        return []
    taken_back = [clause for clause in scene.clauses if _takes_back(clause, slot, scene)]
    expected = scene.expects(slot) or bool(taken_back)
    needed = VOLUNTEERED / 2 if expected else VOLUNTEERED
    stated = [clause for clause in scene.clauses if clause not in taken_back and scene.act(clause, 0.9) != "greeting"]
    on_topic = max(map(about, stated), default=0)
    if on_topic < needed:
        return []
    clauses = [clause for clause in stated if about(clause) >= needed / 2]
    correcting = scene.held(slot) and scene.correcting
    if correcting:
        # A correction may say what stood before, or why it can't stay.
        clauses = [clause for clause in clauses if _likeliest(slot, clause, scene) != scene.held(slot)] or clauses
    if expected:
        scene.denied.update([slot.name] if taken_back else [])
        return _best(slot, scene, clauses, certain=True)
    # Words that answered the question, or that tell the story, only hint at anything else.
    answered = scene.asked is not scene.form.story and all(clause in scene.choices_in for clause in clauses)
    hinted = answered or all(scene.tells_story(clause) > 0.5 for clause in clauses) or len(scene.clauses) == 1
    if scene.asked and scene.asked.kind in (Kind.SITE, Kind.SPOT) and len(scene.clauses) == 1 and on_topic < PLAIN:
        return []  # "We're at the hotel" says where, not how work goes on.
    if on_topic < (SURE if answered else 0.6 if hinted else needed):
        return []
    passing = any(scene.names_a_thing(clause) and clause.odds("working") > 0.3 for clause in clauses)
    certain = not (passing or scene.alarming) and on_topic >= (PLAIN if hinted else SURE)
    return _best(slot, scene, clauses, certain, at_least=WORTH_CONFIRMING if correcting else 0.75)


def _likeliest(slot: Slot, clause: Clause, scene: Scene) -> JsonValue:
    odds = scene.meanings.choices(slot, clause.plain)
    return max(odds, key=odds.__getitem__)


def _takes_back(clause: Clause, slot: Slot, scene: Scene) -> bool:
    """As in "I said it was only me, but…", where what follows is the value."""
    correcting = scene.is_rejected(clause) or (cued("amending", clause.text) and cued("quoting", clause.text))
    return correcting and clause is not scene.clauses[-1] and clause.odds(field_tag(slot), ONLY_WHEN_ASKED) > 0.25


def _best(
    slot: Slot, scene: Scene, clauses: list[Clause], certain: bool, at_least: float = WORTH_CONFIRMING
) -> list[Command]:
    text = ", ".join(clause.text for clause in clauses)
    whole = scene.text.strip() if clauses == scene.clauses else text
    odds = scene.meanings.choices(slot, whole.rstrip(".。"))
    if len(clauses) > 1:
        # A long answer can drown the few words that settle it.
        clearest = max(clauses, key=lambda clause: clause.odds(field_tag(slot), ONLY_WHEN_ASKED))
        alone = scene.meanings.choices(slot, clearest.plain)
        odds = {value: (2 * each + alone[value]) / 3 for value, each in odds.items()}
    denied = {value for span in scene.rejected for value in _options_in(slot, scene.text[span.start : span.end])}
    spelt_out = _options_in(slot, text)
    odds = {
        value: 0 if value in denied else each * (SPELT_OUT if value in spelt_out else 1) for value, each in odds.items()
    }
    odds = {value: each / (sum(odds.values()) or 1) for value, each in odds.items()}
    value = max(odds, key=odds.__getitem__)
    if odds[value] < at_least:
        return []
    quote = scene.quote(spanning(clauses))
    scene.choices_in += clauses
    command = Add if slot.many else Set
    return [command(slot.name, value, quote, certain and odds[value] >= SURE_OF_THE_VALUE)]


def _options_in(slot: Slot, text: str) -> list[JsonValue]:
    labels = [(value, slot.option(value, language)) for value in slot.choices for language in LANGUAGES]
    return [value for value, label in labels if label.casefold() in text.casefold()]


def _by_label(slot: Slot, scene: Scene) -> list[Command]:
    found = _labels_in(slot, scene)
    if slot.many:
        scene.taken += found
        return [
            Remove(slot.name, each.value, scene.quote(each))
            if scene.is_rejected(each) or ((clause := scene.clause_at(each)) and cued("removing", clause.text))
            else Add(slot.name, each.value, scene.quote(each), each.sure)
            for each in found
        ]
    wanted = [each for each in found if not scene.is_rejected(each)]
    wanted = [each for each in wanted if each.value != scene.held(slot)] or wanted
    scene.taken += wanted
    if len(wanted) > 1:
        return [Ambiguous(slot.name, tuple(each.value for each in wanted), scene.quote(wanted[0]))]
    return [Set(slot.name, each.value, scene.quote(each), each.sure) for each in wanted] or _nearest_label(slot, scene)


def _labels_in(slot: Slot, scene: Scene) -> list[Found[JsonValue]]:
    """Unprompted, a label such as "other" may be an ordinary word, so a short one counts only with its field's name."""
    prompted = slot is scene.asked or slot.name in scene.named
    found = []
    for value in slot.choices:
        labels = [each for each in _labels(slot, value) if prompted or len(each.encode()) > 2]
        match = regex.search(r"(?i)(?<![a-z0-9])\L<labels>(?:e?s)?(?![a-z0-9])", scene.text, labels=labels or ["\0"])
        if match and not scene.is_taken(span := Found(*match.span(), value)):
            found.append(Found(span.start, span.end, value, sure=prompted or _is_distinctive(match[0], scene)))
    inside = [a for a in found for b in found if a is not b and b.start <= a.start and a.end <= b.end]
    return [each for each in found if each not in inside]


def _is_distinctive(label: str, scene: Scene) -> bool:
    """Not while the reporter is answering in their own words, where it may be just one of them."""
    return scene.asked is None or len(label) > len(scene.text) / 2


def _labels(slot: Slot, value: JsonValue) -> set[str]:
    return {str(value), str(value).replace("_", " "), slot.option(value, "en"), slot.option(value, "ja")}


def _nearest_label(slot: Slot, scene: Scene) -> list[Command]:
    """A misspelt or reworded label is worth a guess, and never more."""
    clauses = [clause for clause in scene.clauses if not scene.act(clause) and not scene.is_taken(clause)]
    if slot is not scene.asked or not clauses:
        return []
    span = spanning(clauses)
    said = scene.text[span.start : span.end].casefold()
    spelling = {
        value: max(fuzz.WRatio(said, label.casefold()) for label in _labels(slot, value)) for value in slot.choices
    }
    value = max(spelling, key=spelling.__getitem__)
    guess = (
        value if spelling[value] >= 80 else scene.meanings.nearest(said, {v: slot.option(v, "en") for v in spelling})
    )
    return [] if guess is None else [Set(slot.name, guess, scene.quote(span), sure=False)]


def read_yes_no(slot: Slot, scene: Scene) -> list[Command]:
    if not scene.expects(slot):
        return []
    for clause in scene.clauses:
        if (act := scene.act(clause, 0.3)) in ("agree", "disagree", "nothing") and slot is scene.asked:
            scene.taken.append(clause)
            return [Set(slot.name, act == "agree", scene.quote(clause))]
    clauses = [clause for clause in scene.clauses if not scene.act(clause) and not scene.is_taken(clause)]
    if not clauses:
        return []
    span = spanning(clauses)
    said = scene.text[span.start : span.end]
    return [Set(slot.name, not cued("denying", said), scene.quote(span), sure=cued("yes_or_no", said))]
