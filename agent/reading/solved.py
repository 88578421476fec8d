"""Whether a message says that the trouble is over. That ends a report unsent, so any doubt keeps it open."""

from collections.abc import Sequence

from agent.reading.cues import CUES, cued
from agent.reading.mentions import find_mentions, ids_of
from agent.reading.scene import Scene
from agent.reading.utterance import Clause, overlap
from knowledge.keywords import terms
from schemas.commands import Act, Command, Remove
from schemas.fields import Kind

LIKELY, PLAIN = 0.6, 0.9


def read_recovery(scene: Scene, values: Sequence[Command]) -> Act | None:
    claim = max(scene.clauses, key=lambda clause: clause.odds("solved"), default=None)
    if claim is None or scene.questions or scene.alarming:
        return None
    alone = scene.act(claim, LIKELY) == "solved" and not values and all(scene.act(each, 0.2) for each in scene.clauses)
    plain = claim.odds("solved") > PLAIN and all(_tells_how(each, scene) for each in values)
    if not (alone or plain):
        return None
    doubted = _is_qualified(claim, scene) or not _is_of_the_report(claim, scene)
    return Act.PERHAPS_SOLVED if doubted else Act.SOLVED


def _tells_how(value: Command, scene: Scene) -> bool:
    """What was done, or the last thing taken off a list. Any other value means that the report goes on."""
    slot = scene.form.slots.get(getattr(value, "field", ""))
    if slot and isinstance(value, Remove):
        return bool(scene.held(slot) == [value.value])
    if slot is None or slot is scene.form.story or slot.kind not in (Kind.STORY, Kind.TEXT):
        return False
    # To a choice, "I moved desks and it works" may only tell of a way round.
    return not (scene.asked and scene.asked.choices)


def _is_qualified(claim: Clause, scene: Scene) -> bool:
    if any(cued(cue, claim.text) for cue in ("not_so_now", "partly", "but_after")) or claim.odds("time") > 0.3:
        return True
    later = scene.clauses[scene.clauses.index(claim) + 1 :]
    return any(_takes_it_back(each, scene) for each in later)


def _takes_it_back(clause: Clause, scene: Scene) -> bool:
    if any(cued(cue, clause.text) for cue in ("but", "partly", "taking_back")):
        return True
    return scene.act(clause) in ("unsolved", "undo", "amend") or scene.tells_story(clause) > 0.5


def _is_of_the_report(claim: Clause, scene: Scene) -> bool:
    """That the mail works says nothing of the VPN, and nor does thanks for the answer to a side question."""
    conversation, story = scene.conversation, scene.form.story
    if not (told := story and scene.held(story)):
        return True
    items = [scene.held(slot) or [] for slot in scene.form.slots.values() if slot.kind is Kind.ITEM]
    reported = [item for held in items for item in (held if isinstance(held, list) else [held])]
    if named := [each for each in find_mentions(scene, sites=False) if overlap(each, claim)]:
        return any(item in reported for each in named for item in ids_of(each))
    topic = {term for term in terms(" ".join([told, *reported])) if len(term) > 1}
    if subject := CUES["subject"].search(claim.text):
        return not topic.isdisjoint(terms(subject[0]))
    question = conversation.last_question if conversation.last_question_turn == conversation.turns - 1 else ""
    return not question or cued("remedy", question) or not topic.isdisjoint(terms(question))
