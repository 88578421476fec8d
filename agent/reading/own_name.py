"""Whether words that could be a name are the reporter's, and what a correction makes of it."""

from dataclasses import replace
from typing import Any

import regex
from rapidfuzz import fuzz

from agent.reading.cues import cued
from agent.reading.meanings import ONLY_WHEN_ASKED
from agent.reading.scene import ACTS, Scene
from agent.reading.utterance import MOST_OF_A_KIND, Clause, Span, overlap
from agent.recognisers.found import Found
from agent.recognisers.names import find_names
from agent.slots import Slot


def sounds_like_a_name(found: Span, scene: Scene) -> bool:
    return (clause := scene.clause_at(found)) is None or clause.odds("name") > 0.8


def respelt_name(slot: Slot, scene: Scene) -> list[Found[str]]:
    """A correction needn't say that it is about the name, when it looks so much like the name that we have."""
    held = scene.held(slot)
    if not isinstance(held, str) or not scene.correcting:
        return []
    names = [
        replace(name, start=clause.start + name.start, end=clause.start + name.end)
        for clause in scene.clauses[:MOST_OF_A_KIND]
        for name in find_names(clause.text, asked=True)
        if fuzz.ratio(held, str(name.value)) >= 65 or (clause.odds("name") > 0.8 and scene.amending)
    ]
    # "It's spelt Smyth": one word that is nearly one of ours.
    words = (Found(*word.span(), word[0]) for word in regex.finditer(r"\p{Lu}\p{Ll}{3,}", scene.text[:500]))
    return names or [
        word for word in words if any(75 <= fuzz.ratio(str(word.value), ours) < 100 for ours in held.split())
    ]


def mended_name(slot: Slot, new: str, scene: Scene) -> str:
    """A correction of the family name or the given name alone keeps the other."""
    held = scene.held(slot)
    if not isinstance(held, str) or scene.editing or " " in new:
        return new
    denied = [scene.text[span.start : span.end].strip() for span in scene.rejected]
    alike = [word for word in held.split() if fuzz.ratio(word, new) >= 65]
    for part in (*denied, *alike):
        rest = held.replace(part, "", 1).strip()
        if part in held and rest and rest not in new and abs(len(new) - len(part)) < abs(len(new) - len(held)):
            return held.replace(part, new, 1)
    return new


def is_a_name(slot: Slot, found: Found[Any], clause: Clause, scene: Scene) -> bool:
    """Any words could be a name, so these must not be something else."""
    if not scene.expects(slot) and any(overlap(found, thing) for thing in scene.things):
        return False
    wanted = scene.expects(slot) or scene.held(slot) is not None
    bare = len(clause.text) - (found.end - found.start) < (5 if wanted else 12)
    lower_case = scene.text[found.start : found.end].islower()
    if (found.sure and not bare and not lower_case) or (wanted and cued("reading_after", scene.text[found.end :])):
        return True
    if lower_case and any(span.start == found.end + 1 for span in scene.named.values()):
        return False  # "Lab phone is…"
    alike = ("name", "thing", "place", ONLY_WHEN_ASKED, *((*ACTS, "other", "change") if found.sure and wanted else ()))
    other = max((odds for tag, odds in clause.tags.items() if tag not in alike), default=0)
    return other < (0.8 if slot is scene.asked else 0.6) or other < 2 * clause.odds("name")
