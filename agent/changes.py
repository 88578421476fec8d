"""Carries out commands. Nothing else changes a conversation's form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import JsonValue

from agent.conversation import Conversation
from agent.form import Form
from agent.policy import OPTIONAL_QUESTION, optional_slots
from agent.showing import explain, say, show_value
from agent.slots import Slot
from schemas.commands import Act, Add, Ambiguous, Clear, Command, Invalid, Join, Remove, Revisit, Set, Unknown
from schemas.sheet import Entry, Evidence, Origin, Sheet
from schemas.turn import AskConfirm, AskDuplicate, AskField, AskOffer, AskReview, Context

UNDO_DEPTH = 5
TRIES_BEFORE_A_PERSON = 3


@dataclass
class Outcome:
    """What a turn's commands did, for the reply to tell."""

    changed: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """For each field, why its new value wasn't taken."""
    notes: list[str] = field(default_factory=list)
    """Keys under `note` in the reply catalogue."""
    ending: Literal["confirmed", "person", "added", "withdrawn"] | None = None
    """What the desk has to hear of."""


@dataclass
class Changes:
    form: Form
    conversation: Conversation
    context: Context
    message: str
    origin: Origin = "reporter"
    outcome: Outcome = field(default_factory=Outcome)

    def apply(self, commands: Sequence[Command]) -> Outcome:
        conversation = self.conversation
        before = conversation.sheet.snapshot()
        proposed = dict(conversation.proposals)
        was_optional = conversation.asked_field in [slot.name for slot in optional_slots(self.form, conversation)]
        yes = {Act.AGREE, Act.DISAGREE}.intersection(each for each in commands if isinstance(each, Act))
        answer = Act.AGREE in yes if len(yes) == 1 else None

        self._settle_pending(answer, commands)
        for command in commands:
            self._carry_out(command)
        if Act.UNDO not in commands and conversation.sheet != before:
            self.origin = "inventory"
            for command in self.form.implied(before, conversation.sheet):
                self._carry_out(command)
            conversation.earlier = [*conversation.earlier, before][-UNDO_DEPTH:]
        if was_optional and not self.outcome.refused and (commands and self._is_reply(commands)):
            conversation.once.append(OPTIONAL_QUESTION)

        self.outcome.changed = [name for name in self.form.slots if _differs(name, before, conversation.sheet)]
        moved = bool(self.outcome.changed or conversation.candidates or conversation.proposals != proposed)
        if isinstance(conversation.asking, AskReview) and answer is not None and not moved:
            self._end_review(answer)
        elif not moved and not was_optional and self._is_reply(commands):
            self._count_failure()
        return self.outcome

    def prefill(self, commands: Sequence[Command]) -> None:
        """Values that answer no question, and that undo leaves alone."""
        for command in commands:
            self._carry_out(command)

    def _settle_pending(self, yes: bool | None, commands: Sequence[Command]) -> None:
        """A yes or no belongs to the question last asked. Moving on to something else is a no."""
        conversation = self.conversation
        if yes is None and not any(isinstance(each, Set | Add | Remove | Clear | Unknown) for each in commands):
            return
        match conversation.asking:
            case AskConfirm(field=name) if yes is not None and name in conversation.proposals:
                entry = conversation.proposals.pop(name)
                if yes:
                    self._put(self.form.slots[name], entry, sure=True)
            case AskDuplicate(ticket=ticket):
                conversation.duplicate, conversation.same_as = None, ticket if yes else None
                self.outcome.notes += ["joined"] if yes else []
            case AskOffer(action=action):
                conversation.offer = None
                if yes:
                    self._take_offer(action)

    def _take_offer(self, action: str) -> None:
        if action == "person":
            self.outcome.ending = "person"
        elif action == "restart":
            self.conversation.start_again()
            self.outcome.notes.append("restarted")
        else:
            self.conversation.state = "cancelled"
            self.outcome.notes.append("cancelled")

    def _end_review(self, yes: bool) -> None:
        conversation = self.conversation
        if not yes:
            self.outcome.notes += [] if conversation.revisit or self.outcome.refused else ["what_to_change"]
        elif not (self.outcome.refused or conversation.revisit or conversation.offer or conversation.state != "open"):
            complete = not self.form.missing(conversation.sheet, conversation.kind)
            self.outcome.ending = "confirmed" if complete else None

    @staticmethod
    def _is_reply(commands: Sequence[Command]) -> bool:
        """Whether the message was an attempt to answer, as opposed to a side question or small talk."""
        attempts = (Act.AGREE, Act.DISAGREE, Act.NOTHING)
        return not commands or any(
            isinstance(each, Set | Add | Invalid | Unknown) or each in attempts for each in commands
        )

    def _count_failure(self) -> None:
        conversation = self.conversation
        if not isinstance(conversation.asking, AskField | AskConfirm) or self.outcome.notes:
            return
        name = conversation.asking.field
        conversation.failures[name] = conversation.failures.get(name, 0) + 1
        if name in conversation.revisit and not self.outcome.refused:
            conversation.revisit.remove(name)
        elif conversation.failures[name] % TRIES_BEFORE_A_PERSON == 0:
            conversation.proposals.pop(name, None)
            conversation.offer = "person"

    def _carry_out(self, command: Command) -> None:
        conversation = self.conversation
        if isinstance(command, Act):
            self._act(command)
        elif isinstance(command, Join):
            conversation.duplicate, conversation.same_as = None, command.ticket
            self.outcome.notes.append("joined")
        elif (slot := self.form.slots.get(getattr(command, "field", None) or "")) and self._has_evidence(command):
            self._change(slot, command)

    def _has_evidence(self, command: Command) -> bool:
        quote = getattr(command, "quote", None)
        return quote is None or self.origin != "reporter" or (bool(quote.strip()) and quote in self.message)

    def _change(self, slot: Slot, command: Command) -> None:
        conversation, language = self.conversation, self.context.language
        match command:
            case Set(value=value, quote=quote, sure=sure, precision=precision):
                self._put(slot, Entry(value=value, evidence=(self._evidence(quote),), precision=precision), sure)
            case Add(value=value, quote=quote, sure=sure):
                held = conversation.proposals.get(slot.name) if not sure else None
                held = held or conversation.sheet.entries.get(slot.name)
                self._put(slot, _extended(slot, held, value, self._evidence(quote)), sure)
            case Remove(value=value):
                held = conversation.sheet.entries.get(slot.name)
                if held and isinstance(held.value, list) and value in held.value:
                    self._store(slot.name, _without(held, value))
            case Clear():
                self._store(slot.name, None)
            case Unknown() if slot.may_be_unknown or not slot.required:
                self._store(slot.name, None)
                conversation.sheet.unknown.append(slot.name)
            case Unknown():
                key = "invalid.best_guess" if slot.choices else "invalid.needed"
                self.outcome.refused[slot.name] = say(key, language, why=self.form.why(slot, language))
            case Ambiguous(values=values):
                conversation.candidates[slot.name] = list(values)
            case Invalid(quote=quote, reason=reason):
                self.outcome.refused[slot.name] = say(f"invalid.{reason}", language, quote=quote)
            case Revisit() if slot.name not in conversation.revisit:
                conversation.revisit.append(slot.name)

    def _evidence(self, quote: str) -> Evidence:
        return Evidence(quote=quote, turn=self.conversation.turns, origin=self.origin)

    def _put(self, slot: Slot, entry: Entry, sure: bool) -> None:
        """An invalid value is refused with its reason, and the one before it stays."""
        conversation, sheet = self.conversation, self.conversation.sheet
        held = sheet.entries.get(slot.name)
        if held and (held.value, held.precision) == (entry.value, entry.precision):
            self._store(slot.name, held)
        elif reason := self._objection(slot, entry):
            self.outcome.refused[slot.name] = reason
        elif sure:
            self._store(slot.name, entry)
        elif held or slot.name == conversation.asked_field or self.form.needs(slot, sheet.values):
            conversation.proposals[slot.name] = entry

    def _objection(self, slot: Slot, entry: Entry) -> str | None:
        sheet, language = self.conversation.sheet, self.context.language
        unknown = [name for name in sheet.unknown if name != slot.name]
        faults = self.form.faults(Sheet(entries=sheet.entries | {slot.name: entry}, unknown=unknown))
        fault = faults.get(slot.name) or (None if self.form.missing(sheet) else faults.get(""))
        own = (
            None
            if fault and fault["type"] != "value_error"
            else self.form.objection(slot.name, entry.value, self.context)
        )
        if fault and not own and not (slot.many and fault["type"] == "too_short" and entry.value):
            return explain(fault, show_value(slot, entry.value, language) if fault["loc"] else "", language)
        return own

    def _store(self, name: str, entry: Entry | None) -> None:
        conversation, sheet = self.conversation, self.conversation.sheet
        for pending in (conversation.proposals, conversation.candidates, conversation.failures, self.outcome.refused):
            pending.pop(name, None)
        conversation.revisit = [each for each in conversation.revisit if each != name]
        sheet.unknown = [each for each in sheet.unknown if each != name]
        if entry:
            sheet.entries[name] = entry
        else:
            sheet.entries.pop(name, None)

    def _act(self, act: Act) -> None:
        conversation, notes = self.conversation, self.outcome.notes
        match act:
            case Act.CANCEL:
                conversation.offer = "cancel"
            case Act.RESTART:
                conversation.offer = "restart"
            case Act.PERHAPS_PERSON:
                conversation.offer = "person"
            case Act.PERSON:
                conversation.offer, self.outcome.ending = None, "person"
            case Act.EMERGENCY:
                conversation.emergency = conversation.urgent = True
            case Act.UNDO if conversation.earlier:
                conversation.sheet, conversation.proposals, conversation.candidates = conversation.earlier.pop(), {}, {}
                notes.append("undone")
            case Act.UNDO:
                notes.append("nothing_to_undo")
            case Act.SOLVED if conversation.emergency:
                notes.append("not_closing")
            case Act.SOLVED:
                conversation.state, conversation.offer = "solved", None
                notes.append("solved")
            case Act.GREETING | Act.THANKS | Act.ANGER | Act.WAIT | Act.UNSOLVED | Act.PERHAPS_SOLVED:
                notes.append(act)


def _extended(slot: Slot, held: Entry | None, value: JsonValue, evidence: Evidence) -> Entry:
    if held is None:
        return Entry(value=[value] if slot.many else value, evidence=(evidence,))
    if isinstance(held.value, list):
        return held if value in held.value else Entry(value=[*held.value, value], evidence=(*held.evidence, evidence))
    if str(value) in str(held.value):
        return held
    return Entry(value=f"{held.value}\n{value}", evidence=(*held.evidence, evidence))


def _without(held: Entry, value: JsonValue) -> Entry | None:
    assert isinstance(held.value, list)
    rest = [each for each in held.value if each != value]
    at = held.value.index(value)
    # Items that were added one by one each have their own evidence.
    evidence = held.evidence[:at] + held.evidence[at + 1 :] if len(held.evidence) > len(rest) else held.evidence
    return Entry(value=rest, evidence=evidence) if rest else None


def _differs(name: str, before: Sheet, after: Sheet) -> bool:
    return (before.entries.get(name), name in before.unknown) != (after.entries.get(name), name in after.unknown)
