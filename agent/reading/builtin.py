"""The built-in reader: no key, no GPU, milliseconds."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from agent.conversation import Conversation
from agent.form import WHO_KINDS, Form
from agent.reading.acts import find_questions, read_acts, read_questions
from agent.reading.choices import read_choice, read_yes_no
from agent.reading.guesses import last_resort
from agent.reading.inventory import read_items, read_site
from agent.reading.meanings import meanings_of
from agent.reading.scene import Scene
from agent.reading.texts import read_story, read_text, read_verbatim
from agent.reading.typed import TYPED, read_typed
from agent.reading.utterance import Utterance
from agent.recognisers.phrases import bare_answer
from agent.showing import show_value
from agent.slots import Slot
from schemas.commands import Add, Ambiguous, Command, Invalid, Remove, Set
from schemas.fields import Kind

FieldReader = Callable[[Slot, Scene], list[Command]]

READERS: dict[Kind, FieldReader] = {
    **dict.fromkeys(TYPED, read_typed),
    Kind.CHOICE: read_choice,
    Kind.YES_NO: read_yes_no,
    Kind.ITEM: read_items,
    Kind.SITE: read_site,
    Kind.VERBATIM: read_verbatim,
    Kind.THING: read_text,
    Kind.SPOT: read_text,
    Kind.TEXT: read_text,
    Kind.STORY: read_story,
}
"""In the order they run: the stricter a field's syntax, the earlier it takes its words."""

UNMISTAKABLE = {*TYPED, Kind.ITEM, Kind.SITE} - {Kind.NAME}


@dataclass
class Reading:
    commands: list[Command]
    unread: bool = False
    """Part of the message was made nothing of, so a language model may be worth a call."""


class BuiltInReader:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.meanings = meanings_of(form)

    def read(self, text: str, conversation: Conversation, now: datetime) -> Reading:
        story = self.form.story
        opening = story and conversation.asking is None and story.name not in conversation.sheet.entries
        asked = story if opening else self.form.slots.get(conversation.asked_field or "")
        scene = Scene(self.form, conversation, self.meanings, Utterance(text), now, asked)
        if plain := _nothing_but_the_value(replace(scene, taken=[], who=[])):
            return Reading(plain)
        whole_answer = [scene.utterance.plain] if asked and asked.choices else []
        scene.utterance.tag(partial(self.meanings.tags, needed_next=whole_answer))
        scene.questions = find_questions(scene)
        slots = sorted(self.form.slots.values(), key=lambda slot: (_rank(slot), not scene.expects(slot)))
        readings = {slot.name: commands for slot in slots if (commands := READERS[slot.kind](slot, scene))}
        values = [command for name in readings for command in _weighed(self.form.slots[name], readings, scene)]
        commands = [*values, *read_acts(scene, values), *read_questions(scene, values)]
        return Reading([*commands, *last_resort(scene, commands)], _is_partly_unread(scene, commands))

    def read_field(self, slot: Slot, text: str, conversation: Conversation, now: datetime) -> list[Command]:
        """The text as one field's whole new value: an edit, or a model's quotation."""
        if slot.kind in (Kind.STORY, Kind.VERBATIM, Kind.TEXT, Kind.THING, Kind.SPOT) and not slot.many:
            return [Set(slot.name, text.strip(), text.strip())]
        utterance = Utterance(text).tag(self.meanings.tags)
        scene = Scene(self.form, conversation, self.meanings, utterance, now, slot, editing=True)
        pressed = [value for value in slot.choices if same_words(text, show_value(slot, value, conversation.language))]
        commands = [Set(slot.name, [value] if slot.many else value, text) for value in pressed]
        return [*commands] or READERS[slot.kind](slot, scene)


def _nothing_but_the_value(scene: Scene) -> list[Command]:
    """A bare "9:30", e-mail address or inventory name means nothing more, so it needn't wait for the encoder."""
    slot, inventory = scene.asked, scene.form.services.company.inventory
    if slot is None or slot.kind not in UNMISTAKABLE or slot.always_confirm or len(scene.clauses) != 1:
        return []
    answer = bare_answer(scene.text)
    match READERS[slot.kind](slot, scene):
        case [Set() | Add() as command] if answer and command.quote == scene.quote(answer):
            return [command] if slot.kind in TYPED or (command.sure and inventory.get(str(command.value))) else []
    return []


def _rank(slot: Slot) -> int:
    """Short texts are alike to the reader, so among them the one that was asked for goes first."""
    return list(READERS).index(Kind.TEXT if READERS[slot.kind] is read_text else slot.kind)


def same_words(one: str, other: str) -> bool:
    return (
        unicodedata.normalize("NFKC", one).casefold().split() == unicodedata.normalize("NFKC", other).casefold().split()
    )


def _weighed(slot: Slot, readings: dict[str, list[Command]], scene: Scene) -> list[Command]:
    """A value that is already there gives way only to a plain correction. A doubtful one is put to the reporter."""
    commands = readings[slot.name]
    if slot.always_confirm:
        return _doubted(slot, commands, scene)
    if len(readings) > 1 and not scene.expects(slot) and all(isinstance(each, Invalid) for each in commands):
        return []
    if not _overwrites(slot, commands, scene) or slot is scene.asked:
        return commands
    answered = scene.asked and scene.asked.name in readings
    if (slot.name in scene.named and (scene.expects(slot) or not answered)) or _contradicts(slot, commands, scene):
        return commands
    others = [name for name, each in readings.items() if _overwrites(scene.form.slots[name], each, scene)]
    others.remove(slot.name)
    # The message is about another field, so this reading is most likely a passing mention.
    if answered or any(name in scene.named for name in others):
        meant = slot.kind in WHO_KINDS or (scene.amending and slot.kind is not Kind.CHOICE and not others)
        return _doubted(slot, commands, scene) if meant else []
    if others and slot.kind is Kind.CHOICE and all(map(scene.names_a_thing, scene.choices_in)):
        return []
    plain = scene.correcting or all(isinstance(each, Add | Remove) for each in commands)
    in_passing = (others and slot.kind in (Kind.PAST_MOMENT, Kind.CHOICE)) or (scene.who and slot.kind is Kind.ITEM)
    return commands if plain and not in_passing else _doubted(slot, commands, scene)


def _overwrites(slot: Slot, commands: list[Command], scene: Scene) -> bool:
    held = scene.held(slot)
    if held is None or slot.kind in (Kind.VERBATIM, Kind.STORY):
        return False
    return any(not isinstance(command, Set) or command.value != held for command in commands)


def _contradicts(slot: Slot, commands: list[Command], scene: Scene) -> bool:
    """Whether the message says "not" of this field's value."""
    if slot.kind is Kind.CHOICE:
        return any(scene.is_rejected(clause) for clause in scene.choices_in) and scene.asked is None
    return slot.name in scene.denied or (bool(scene.rejected) and any(isinstance(each, Remove) for each in commands))


def _doubted(slot: Slot, commands: list[Command], scene: Scene) -> list[Command]:
    gone = [each.value for each in commands if isinstance(each, Remove)]
    if gone and (new := [each for each in commands if isinstance(each, Add)]):
        kept = [each for each in scene.held(slot) or [] if each not in gone]
        return [Set(slot.name, [*kept, *(each.value for each in new)], new[0].quote, sure=False)]
    doubted: list[Command] = [replace(each, sure=False) for each in commands if isinstance(each, Set | Add)]
    return doubted + [each for each in commands if isinstance(each, Invalid | Ambiguous)]


def _is_partly_unread(scene: Scene, commands: list[Command]) -> bool:
    asked = scene.asked and scene.asked.name
    if any(getattr(command, "field", None) == asked for command in commands) and scene.conversation.asking:
        return False
    return any(
        not (scene.act(clause) or scene.is_taken(clause) or clause in scene.choices_in)
        and scene.tells_story(clause) < 0.5
        and not scene.names_a_thing(clause)
        for clause in scene.clauses
    )
