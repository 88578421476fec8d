"""Reads the fields whose values have a syntax: times, contacts, names, numbers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic_core import to_jsonable_python

from agent.form import WHO_KINDS
from agent.reading.cues import cued
from agent.reading.meanings import field_tag
from agent.reading.own_name import is_a_name, mended_name, respelt_name, sounds_like_a_name
from agent.reading.scene import Scene
from agent.reading.utterance import MOST_OF_A_KIND, Clause, Span
from agent.recognisers.addresses import find_addresses
from agent.recognisers.contacts import find_emails, find_phones
from agent.recognisers.dates import find_clock_times, find_dates
from agent.recognisers.found import Found
from agent.recognisers.moments import find_moments
from agent.recognisers.names import find_names
from agent.recognisers.numbers import find_counts, find_numbers
from agent.slots import Slot
from schemas.commands import Add, Command, Invalid, Remove, Set
from schemas.fields import Kind
from schemas.sheet import Precision

FAMILIES = [
    (Kind.CONTACT, Kind.EMAIL),
    (Kind.PHONE,),
    (Kind.ADDRESS,),
    (Kind.PAST_MOMENT, Kind.MOMENT, Kind.DATE, Kind.FUTURE_DATE),
    (Kind.TIME,),
    (Kind.COUNT, Kind.NUMBER),
    (Kind.NAME,),
]
"""In the order they are read. Fields of one family could take each other's values."""
TYPED = [kind for family in FAMILIES for kind in family]


def read_typed(slot: Slot, scene: Scene) -> list[Command]:
    found = [each for each in find_typed(slot, scene, scene.expects(slot))[:MOST_OF_A_KIND] if not scene.is_taken(each)]
    wanted = [each for each in found if not scene.is_rejected(each)]
    if not scene.expects(slot) and not _may_volunteer(slot, scene):
        return []
    valid = [each for each in wanted if each.problem is None and _is_plausible(slot, each, scene)]
    if not valid:
        attempts = [each for each in wanted if each.problem and (scene.expects(slot) or _is_correcting(slot, scene))]
        scene.taken += attempts
        return [Invalid(slot.name, scene.quote(each), str(each.problem)) for each in attempts[-1:]]
    if slot.many:
        scene.taken += found
        return [_list_command(slot, each, scene, each in wanted) for each in found if each.problem is None]
    best = _choose(slot, valid, scene)
    scene.taken += [best, *(each for each in found if each not in wanted)]
    scene.who += valid if slot.kind in WHO_KINDS else []
    value = mended_name(slot, str(best.value), scene) if slot.kind is Kind.NAME else to_jsonable_python(best.value)
    # In the answer to a choice, a word that looks like a name is more often a place or a team.
    stray = slot.kind is Kind.NAME and scene.asked and scene.asked.choices and not sounds_like_a_name(best, scene)
    return [Set(slot.name, value, scene.quote(best), best.sure and not stray, best.precision)]


def find_typed(slot: Slot, scene: Scene, asked: bool) -> Sequence[Found[Any]]:
    """Among entries such as "count: 2", only what follows the label is looked at."""
    entry = scene.labelled(slot) if len(scene.named) > 1 and slot.kind is not Kind.NAME else None
    if entry and (found := find_in(slot, scene, " " * entry.start + scene.text[entry.start : entry.end], asked)):
        return found
    is_time = slot.kind in (Kind.MOMENT, Kind.PAST_MOMENT)
    # The date in an e-mail's header is when it was sent.
    unread: list[Span] = [*scene.questions, *scene.utterance.pasted, *scene.utterance.framing]
    return find_in(slot, scene, scene.utterance.without(unread) if is_time else scene.text, asked)


def find_in(slot: Slot, scene: Scene, text: str, asked: bool) -> Sequence[Found[Any]]:
    now = scene.now
    zone = ZoneInfo(scene.conversation.timezone)
    match slot.kind:
        case Kind.CONTACT:
            return _in_order([*find_emails(text, asked=asked), *find_phones(text, zone, asked=asked)])
        case Kind.EMAIL:
            return find_emails(text, asked=asked)
        case Kind.PHONE:
            return find_phones(text, zone, asked=asked)
        case Kind.ADDRESS:
            return find_addresses(text, asked=asked)
        case Kind.NAME:
            return find_names(text, asked=asked) or respelt_name(slot, scene)
        case Kind.MOMENT | Kind.PAST_MOMENT:
            held = scene.held(slot)
            previous = datetime.fromisoformat(held).astimezone(zone) if isinstance(held, str) else None
            return find_moments(text, now, past=slot.kind is Kind.PAST_MOMENT, asked=asked, previous=previous)
        case Kind.DATE | Kind.FUTURE_DATE:
            return find_dates(text, now.date(), future=slot.kind is Kind.FUTURE_DATE or None, asked=asked)
        case Kind.TIME:
            return find_clock_times(text, asked=asked)
        case Kind.COUNT:
            return find_counts(text, asked=asked) or _bare_numbers(text, asked)
    return find_numbers(text, asked=asked)


def _bare_numbers(text: str, asked: bool) -> list[Found[float]]:
    """-2 and 1.5 are no counts, but as an answer they deserve to be told why."""
    return [each for each in find_numbers(text, asked=asked) if asked and each.end - each.start == len(text.strip())]


def _in_order(found: list[Found[str]]) -> list[Found[str]]:
    return sorted(found, key=lambda each: each.start)


def _may_volunteer(slot: Slot, scene: Scene) -> bool:
    """An unprompted value is taken only where it can belong to no other field."""
    family = next(kinds for kinds in FAMILIES if slot.kind in kinds)
    rivals = [other for other in scene.form.slots.values() if other.kind in family and other is not slot]
    return slot.name in scene.named or not rivals


def _is_correcting(slot: Slot, scene: Scene) -> bool:
    return scene.correcting and scene.named.keys() <= {slot.name}


def _is_plausible(slot: Slot, found: Found[Any], scene: Scene) -> bool:
    clause = scene.clause_at(found)
    if clause is None:
        return True
    if slot.kind is Kind.NAME:
        return is_a_name(slot, found, clause, scene)
    if slot.kind is Kind.COUNT and scene.asked and not scene.expects(slot) and scene.meanings.knows(slot):
        counted = (field_tag(each) for each in scene.form.slots.values() if each.kind in (Kind.COUNT, Kind.THING))
        return clause.odds(*counted, "change" if scene.held(slot) else "thing") > 0.15
    return slot.kind is not Kind.PAST_MOMENT or _is_the_start(slot, found, clause, scene)


def _is_the_start(slot: Slot, found: Found[Any], clause: Clause, scene: Scene) -> bool:
    """Times are also named in small talk, in saying why the start isn't known, and of other things."""
    in_passing = clause.odds("time") < 0.3 and found.precision not in (Precision.MINUTE, Precision.ABOUT)
    if clause.odds("solved") > 0.4:
        return False  # "It works now."
    if slot is scene.asked:
        choices = [field_tag(each) for each in scene.form.slots.values() if each.choices]
        answers_another = bool(choices) and any(each.odds(*choices) > 0.8 for each in scene.clauses)
        bare = found.end - found.start == len(clause.text)
        if answers_another and not bare and clause.odds("time") < 0.1 and not cued("since", clause.text):
            return False
        return not (in_passing and any(scene.act(each, 0.8) == "unknown" for each in scene.clauses))
    if scene.held(slot) and scene.names_a_thing(clause) and cued("adding", clause.text):
        return False  # "Zoom just started doing it too."
    if scene.expects(slot):
        return True
    if (in_passing and not scene.has_begun) or (
        found.precision is not Precision.MINUTE and cued("quoting", clause.text)
    ):
        return False
    today = found.precision is Precision.DAY and found.value and found.value.date() == scene.now.date()
    on_topic = max(clause.odds("time", "change"), scene.tells_story(clause)) > 0.3 or scene.amending
    return cued("since", clause.text) or (on_topic and not today and clause.odds("working") < 0.5)


def _choose(slot: Slot, valid: list[Found[Any]], scene: Scene) -> Found[Any]:
    others = [each for each in valid if to_jsonable_python(each.value) != scene.held(slot)] or valid
    if slot.kind is Kind.CONTACT:
        # Either reaches the reporter, and an address can also be sent the ticket's number.
        return sorted(others, key=lambda each: (each.sure, "@" in str(each.value)))[-1]
    if slot.kind is Kind.PAST_MOMENT:
        first, last = others[0], others[-1]
        # "Just after six, 6:10" narrows itself down.
        exact = [each.precision is Precision.MINUTE for each in (first, last)]
        if exact == [False, True] and last.start < first.end + 8:
            return last
        starts = [each for each in others if (clause := scene.clause_at(each)) and cued("since", clause.text)]
        others = starts or others
    if len({each.value for each in others}) == 1:
        return max(others, key=lambda each: each.sure)
    # People give the reason first and the day or the total last; of times, the start comes first.
    last_first = scene.amending or slot.kind in (Kind.FUTURE_DATE, Kind.COUNT)
    likeliest: Found[Any] = max(others[::-1] if last_first else others, key=lambda each: each.sure)
    return replace(likeliest, sure=False)


def _list_command(slot: Slot, found: Found[Any], scene: Scene, wanted: bool) -> Command:
    value, quote, clause = to_jsonable_python(found.value), scene.quote(found), scene.clause_at(found)
    removed = not wanted or (clause and cued("removing", clause.text))
    return Remove(slot.name, value, quote) if removed else Add(slot.name, value, quote, found.sure)
