"""Whether a message says that the trouble is over. That ends a report unsent, so any doubt keeps it open."""

from collections.abc import Sequence

from agent.reading.cues import cued
from agent.reading.mentions import find_mentions, ids_of
from agent.reading.scene import Scene
from agent.reading.utterance import Clause, overlap
from schemas.commands import Command
from schemas.fields import Kind

LIKELY, PLAIN = 0.6, 0.9


def is_solved(scene: Scene, values: Sequence[Command]) -> bool:
    claims = [clause for clause in scene.clauses if scene.act(clause, LIKELY) == "solved"]
    if not claims or scene.questions or _is_doubted(claims[-1], scene) or _names_something_else(claims[-1], scene):
        return False
    if not values and all(scene.act(clause, 0.2) for clause in scene.clauses):
        return True
    return max(each.odds("solved") for each in claims) > PLAIN and all(_tells_how(each, scene) for each in values)


def _is_doubted(claim: Clause, scene: Scene) -> bool:
    later = scene.clauses[scene.clauses.index(claim) + 1 :]
    if cued("not_so_now", claim.text) or cued("but_after", claim.text) or claim.odds("time") > 0.3:
        return True
    return any(cued("but", each.text) or scene.act(each) == "unsolved" for each in later)


def _names_something_else(claim: Clause, scene: Scene) -> bool:
    """That the mail works says nothing of the VPN."""
    held = [scene.held(slot) for slot in scene.form.slots.values() if slot.kind is Kind.ITEM]
    reported = {item for value in held if value for item in (value if isinstance(value, list) else [value])}
    named = [each for each in find_mentions(scene, sites=False) if overlap(each, claim)]
    return bool(reported and named) and all(reported.isdisjoint(ids_of(each)) for each in named)


def _tells_how(value: Command, scene: Scene) -> bool:
    """As in "I restarted, and that did it". Any other value means that the report goes on."""
    slot = scene.form.slots.get(getattr(value, "field", ""))
    if slot is None or slot is scene.form.story or slot.kind not in (Kind.STORY, Kind.TEXT):
        return False
    # To a choice, "I moved desks and it works" may only tell of a way round.
    return not (scene.asked and scene.asked.choices)
