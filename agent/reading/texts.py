"""Reads the fields that are kept in the reporter's own words."""

from collections.abc import Sequence
from itertools import dropwhile, groupby

import regex

from agent.reading.cues import CUES, cued
from agent.reading.meanings import field_tag
from agent.reading.scene import SOCIAL, Scene
from agent.reading.things import find_spot, find_thing
from agent.reading.utterance import Clause, Span, Stretch, overlap, spanning
from agent.recognisers.found import Found
from agent.recognisers.phrases import bare_answer
from agent.slots import Slot
from schemas.commands import Add, Command, Remove, Set
from schemas.fields import Kind

LOG_AS_STORY = 200
"""When a log is all there is, this much of it stands for the story."""
LIST_ITEM = regex.compile(r"(?i)(?:(?! and )[^,、;\n])+")


def read_story(slot: Slot, scene: Scene) -> list[Command]:
    """The sentences that tell it, without the greeting before and the name after."""
    if slot is not scene.form.story and slot is not scene.asked:
        told = [clause for clause in scene.clauses if _leads(slot, clause) and clause.odds(field_tag(slot)) > 0.6]
        return [Add(slot.name, scene.quote(clause), scene.quote(clause)) for clause in told]
    sentences = [_trimmed(list(group), slot, scene) for _, group in groupby(scene.clauses, lambda each: each.sentence)]
    opening = slot is scene.asked or not scene.held(slot)
    runs = groupby(sentences, lambda clauses: any(_belongs(clause, slot, scene, opening) for clause in clauses))
    spans = [spanning([clause for each in run for clause in each]) for belongs, run in runs if belongs]
    clauses = [clause for each in sentences for clause in each]
    odds = max((clause.odds(field_tag(slot)) for clause in clauses), default=0)
    if slot is scene.asked and not spans and scene.utterance.pasted:
        log = scene.utterance.pasted[0]
        spans, odds = [Stretch(log.start, min(log.end, log.start + LOG_AS_STORY))], 1
    if not spans or (slot is not scene.asked and odds < 0.5) or _is_too_thin(clauses, slot, scene):
        return []
    sure = odds >= 0.3 or not scene.meanings.knows(slot) or bool(scene.things or scene.conversation.failures)
    if not scene.things and odds < 0.9 and any(scene.act(clause) == "chat" for clause in scene.utterance.clauses):
        sure = False
    if not sure and max(clause.odds(*SOCIAL, "other") for clause in scene.clauses) > 0.1:
        return []
    return _in_pieces(slot, scene, spans, replacing=slot is scene.asked, sure=sure)


def _in_pieces(slot: Slot, scene: Scene, spans: Sequence[Span], replacing: bool, sure: bool = True) -> list[Command]:
    quotes = [scene.quote(span) for span in spans]
    return [(Set if replacing and not at else Add)(slot.name, quote, quote, sure) for at, quote in enumerate(quotes)]


def _leads(slot: Slot, clause: Clause) -> bool:
    return clause.odds(field_tag(slot)) == max(clause.tags.values(), default=1)


def _trimmed(clauses: list[Clause], slot: Slot, scene: Scene) -> list[Clause]:
    def is_frame(clause: Clause) -> bool:
        amending = ["amend"] if scene.conversation.sheet.entries else []
        framing = scene.act(clause) in (*SOCIAL, "agree", "disagree", *amending) or scene.says_who(clause)
        return framing and clause.odds(field_tag(slot)) < 0.3 and not scene.names_a_thing(clause)

    return list(dropwhile(is_frame, list(dropwhile(is_frame, clauses))[::-1]))[::-1]


def _belongs(clause: Clause, slot: Slot, scene: Scene, opening: bool) -> bool:
    odds = clause.odds(field_tag(slot))
    if (entry := scene.labelled(slot)) and overlap(entry, clause) and opening:
        return True
    if not opening:
        return odds > 0.6 and _leads(slot, clause) and clause not in scene.choices_in
    others = (field_tag(other) for other in scene.form.slots.values() if other is not slot)
    elsewhere = scene.act(clause) or clause in scene.choices_in or clause.odds("time", "place", "other", *others) > 0.6
    return odds > 0.3 or scene.names_a_thing(clause) or not elsewhere


def _is_too_thin(clauses: list[Clause], slot: Slot, scene: Scene) -> bool:
    """ "The VPN" or "I have a problem" says that something is wrong, but not what. Said twice, it has to do."""
    if scene.conversation.failures.get(slot.name) or scene.editing or scene.utterance.pasted:
        return False
    thin = max(clause.odds("thing", "vague", "anger") for clause in clauses)
    rich = max(clause.odds(field_tag(slot)) for clause in clauses)
    said = scene.utterance.without(scene.things)
    only_a_name = sum(len(said[clause.start : clause.end].strip(" .。").encode()) for clause in clauses) < 7
    return (
        (thin > 0.5 and thin > rich) or (only_a_name and rich < 0.5)
    ) and scene.conversation.asked_field != slot.name


def read_verbatim(slot: Slot, scene: Scene) -> list[Command]:
    spans = scene.utterance.pasted or list(filter(None, [free_answer(slot, scene)]))
    return _in_pieces(slot, scene, spans, replacing=scene.expects(slot))


def read_text(slot: Slot, scene: Scene) -> list[Command]:
    answer, volunteered = free_answer(slot, scene), _volunteered(slot, scene)
    # A whole sentence about the thing is more than its name.
    wordy = answer and volunteered and volunteered.sure and answer.end - volunteered.end > 6 and slot.kind is Kind.THING
    span = volunteered if wordy else answer or volunteered
    if span is None:
        return []
    scene.taken.append(span)
    if not slot.many:
        return [Set(slot.name, scene.text[span.start : span.end], scene.quote(span), span.sure)]
    items = [scene.utterance.quote(*m.span()) for m in LIST_ITEM.finditer(scene.text, span.start, span.end)]
    items = [item for each in items if (item := each.strip().removeprefix("and ").strip())]
    command = Remove if cued("removing", scene.text) and scene.held(slot) else Add
    return [command(slot.name, item, item) for item in items]


def _volunteered(slot: Slot, scene: Scene) -> Found[str] | None:
    """From the clause that the form's examples say is most about this field."""
    clause = max(scene.clauses, key=lambda each: each.odds(field_tag(slot)), default=None)
    if clause is None or (odds := clause.odds(field_tag(slot))) < 0.25:
        return None
    text = scene.utterance.without([*scene.taken, *scene.rejected])[clause.start : clause.end]
    if slot.kind is Kind.THING:
        found = find_thing(text, scene.form.known_things())
    else:
        found = (find_spot(text) if slot.kind is Kind.SPOT else None) or (bare_answer(text) if odds > 0.6 else None)
    if found is None or (not found.sure and odds < 0.6):
        return None
    return Found(clause.start + found.start, clause.start + found.end, found.value, found.sure and odds > 0.7)


def free_answer(slot: Slot, scene: Scene) -> Found[str] | None:
    """The words that answer the question for this field, or that follow its name, without the words around them."""
    denied = slot.name in scene.denied
    start = None if denied else scene.after_name(slot)
    labelled = start is not None
    if not labelled and not scene.is_answering(slot):
        return None
    spent = [*scene.taken, *scene.rejected, *scene.questions]
    text = scene.utterance.without(spent, "\n")
    clauses = [each for each in scene.clauses if each.end > (start or 0) and not _is_spent(each, slot, scene, start)]
    if denied:
        # The right value stands in the same sentence as the wrong one, unless that has nothing else.
        sentences = {each.sentence for each in clauses if scene.is_rejected(each)}
        beside = [each for each in clauses if each.sentence in sentences]
        clauses = beside if any(_substance(_unjoined(text[each.start : each.end])) for each in beside) else clauses
    if not clauses:
        return None
    start = max(start or 0, clauses[0].start)
    others = [span.start for name, span in scene.named.items() if span.start > start and scene.is_labelled(name)]
    if slot.kind is Kind.THING:
        # What comes after the name of a thing is about something else.
        clauses = clauses[:1] if labelled else [each for each in clauses if each.sentence == clauses[0].sentence]
    end = min([clauses[-1].end, *others])
    pieces = list(regex.finditer(r"[^\n]+" if spent else r"(?s).+", text, pos=start, endpos=end))
    piece = max(pieces, key=lambda each: _substance(each[0]), default=None)
    if piece is None:
        return None
    # Where a count or a rejected value was cut out, the words that joined it go too.
    joint = CUES["joint"].match(piece[0]) if piece.start() > start else None
    start = piece.start() + (joint.end() if joint else 0)
    found = bare_answer(text[start : piece.end()].rstrip("がをは" if piece.end() < end else ""))
    if found is None or not regex.search(r"\w", str(found.value)):
        return None
    return Found(start + found.start, start + found.end, found.value, found.sure)


def _unjoined(words: str) -> str:
    return CUES["joint"].sub("", words)


def _substance(words: str) -> int:
    """Hiragana is mostly grammar, so it counts for little."""
    found = bare_answer(words)
    return sum(1 if "ぁ" <= letter <= "ゖ" else 10 for letter in str(found.value)) if found else 0


def _is_spent(clause: Clause, slot: Slot, scene: Scene, after_name: int | None) -> bool:
    """Any words could be the answer, so they are left out only when they are plainly something else."""
    if after_name is not None and clause.start < after_name:
        return False
    if scene.editing or clause.odds(field_tag(slot)) > 0.3:
        return False
    act = scene.act(clause, 0.75)
    return (
        bool(act and (act not in ("anger", "chat") or clause.odds(act) > 0.95))
        or clause in scene.choices_in
        or scene.says_who(clause)
    )
