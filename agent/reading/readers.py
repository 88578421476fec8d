"""Chooses how a message is read: as a button, as an edit, by the built-in reader, or with the model's help."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime

import regex

from agent.conversation import Conversation
from agent.form import Form
from agent.reading.builtin import BuiltInReader, same_words
from agent.reading.cues import cued
from agent.reading.model import ModelReader
from agent.recognisers.pasted import find_pasted
from agent.slots import Slot
from schemas.commands import Act, Add, Command, Invalid, Remove, Set, Unknown
from schemas.errors import Unavailable
from schemas.fields import Kind
from schemas.language import LANGUAGES, Language, has_japanese, language_of
from schemas.turn import AskField

BUTTON_ACTS = {"yes": Act.AGREE, "send": Act.AGREE, "no": Act.DISAGREE, "skip": Act.NOTHING}


@dataclass
class Heard:
    commands: list[Command]
    model_calls: int = 0
    notices: list[str] = field(default_factory=list)


class Readers:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.builtin = BuiltInReader(form)
        self.model = ModelReader(form, form.services.model, self.builtin) if form.services.model else None

    def read(self, text: str, conversation: Conversation, now: datetime) -> Heard:
        if pressed := self._button(text, conversation):
            return Heard([pressed])
        if cued("english", text) or cued("japanese", text):
            return Heard([Act.CHAT])
        reading = self.builtin.read(text, conversation, now)
        if not (self.model and self.model.may_help(reading, conversation)):
            return Heard(reading.commands)
        try:
            return Heard([*reading.commands, *self.model.read(text, conversation, now, reading.commands)], 1)
        except Unavailable:
            return Heard(reading.commands, notices=["no_model"])

    def edit(self, slot: Slot, text: str, conversation: Conversation, now: datetime) -> list[Command]:
        """The text as the field's whole value, whatever it held."""
        if any(
            same_words(text, self.form.say(key, each)) for key in ("unknown", "button.unknown") for each in LANGUAGES
        ):
            return [Unknown(slot.name)]
        blank = Conversation(**conversation.model_dump(include={"name", "owner", "form", "language", "timezone"}))
        parts = regex.split(r"[,、]", text) if slot.many else [text]
        read = [c for part in parts if part.strip() for c in self.builtin.read_field(slot, part, blank, now)]
        values = [c for c in read if isinstance(c, Set | Add)]
        if not values:
            return [c for c in read if not isinstance(c, Remove)] or [Invalid(slot.name, text, "unreadable")]
        if slot.many:
            items = [each for c in values for each in (c.value if isinstance(c.value, list) else [c.value])]
            return [Set(slot.name, list(dict.fromkeys(items)), text, all(c.sure for c in values))]
        return [replace(values[0], sure=values[0].sure or slot.kind is Kind.NAME)]

    def _button(self, text: str, conversation: Conversation) -> Command | None:
        asking = conversation.asking
        for option in asking.options if isinstance(asking, AskField) else []:
            if same_words(text, option.label) or same_words(text, str(option.value)):
                return Set(asking.field, option.value, text)  # type: ignore[union-attr]
        slot = self.form.slots.get(conversation.asked_field or "")
        for language in LANGUAGES:
            if slot and same_words(text, self.form.say("button.unknown", language)):
                return Unknown(slot.name)
            for key, act in BUTTON_ACTS.items():
                answers_field = slot and slot.kind is Kind.YES_NO and isinstance(asking, AskField) and key != "skip"
                if same_words(text, self.form.say(f"button.{key}", language)) and not answers_field:
                    return act
        return None


def language_after(text: str, conversation: Conversation, asked: Slot | None) -> Language:
    """The reporter's language. A name, an address or a pasted error in the other one doesn't change it."""
    if cued("english", text) or cued("japanese", text):
        return "en" if cued("english", text) else "ja"
    prose = text[:2000]
    for span in reversed(find_pasted(prose)):
        prose = prose[: span.start] + prose[span.end :]
    opening, proper_noun = conversation.turns == 1, asked and asked.kind in (Kind.NAME, Kind.ADDRESS, Kind.SITE)
    if has_japanese(prose) and (language_of(prose) == "ja" or len(regex.findall(r"\p{Hiragana}", prose)) > 5):
        return (
            "ja"
            if opening or regex.search(r"\p{Hiragana}{3}" if proper_noun else r"\p{Hiragana}", prose)
            else conversation.language
        )
    words = re.findall(r"(?<!\S)[a-zI][a-z']*(?=[\s,.?!]|$)", prose.lower() if opening else prose)
    return "en" if len(words) >= (2 if opening else 4 if proper_noun else 3) else conversation.language
