"""Words a turn's reply from templates. It costs no tokens, and says nothing that the program didn't decide."""

from contextlib import suppress
from dataclasses import dataclass

from agent.changes import Outcome
from agent.conversation import Conversation
from agent.form import Form
from agent.policy import optional_slots
from agent.showing import show
from agent.slots import Slot, words_in
from schemas.fields import Kind
from schemas.sheet import Entry
from schemas.turn import AskConfirm, AskDuplicate, AskField, Asking, AskOffer, AskReview, Context

ECHOED_CHARACTERS = 80


@dataclass
class Wording:
    form: Form
    conversation: Conversation
    context: Context

    def say(self, key: str, /, **values: object) -> str:
        return self.form.say(key, self.context.language, **values)

    def _state(self, state: str) -> str:
        """A form may name states of its own."""
        with suppress(KeyError):
            return self.say(f"state.{state}")
        return state

    def acknowledgement(self, outcome: Outcome) -> str:
        """What was understood and what was refused."""
        sentences = [self.say(f"note.{note}") for note in dict.fromkeys(outcome.notes)]
        sheet, slots = self.conversation.sheet, [self.form.slots[name] for name in outcome.changed]
        if echoes := [
            self._echo(slot) for slot in slots if slot.kind is not Kind.STORY or slot.name not in sheet.entries
        ]:
            sentences.append(self.say("echo.values", values=self.say("echo.between").join(echoes)))
        elif slots:
            sentences.append(self.say("echo.story"))
        for name, reason in outcome.refused.items():
            sentences.append(reason)
            if name in sheet.entries:
                slot = self.form.slots[name]
                sentences.append(
                    self.say("echo.kept", label=self._label(slot), value=self._short(slot, sheet.entries[name]))
                )
        return self.say("space").join(sentences)

    def question(self, asking: Asking) -> str:
        """Counts each asking, so that no question comes twice running in the same words."""
        conversation = self.conversation
        key = f"{asking.kind} {getattr(asking, 'field', '')}"
        times = conversation.times_asked.get(key, 0)
        conversation.times_asked[key] = times + 1

        def worded(name: str, **values: object) -> str:
            return self.say(f"ask.{name}.{'first' if times == 0 else 'second' if times % 2 else 'third'}", **values)

        match asking:
            case AskField(field=name) if name in conversation.candidates:
                return worded("which", label=self._label(self.form.slots[name]), options=self._options(asking))
            case AskField(field=name) if self.form.slots[name] in optional_slots(self.form, conversation) and (
                name not in conversation.revisit
            ):
                first, *others = optional_slots(self.form, conversation)
                more = self.say("ask.more", labels=self.say("comma").join(map(self._label, others))) if others else ""
                return worded("optional", question=self._question(first), more=more)
            case AskField(field=name):
                slot = self.form.slots[name]
                question = worded("field", question=self._question(slot), again=self._again(slot, asking))
                return f"{self.form.joint_fault(conversation.sheet, self.context.language)} {question}".strip()
            case AskConfirm(field=name):
                slot = self.form.slots[name]
                return worded("confirm", label=self._label(slot), value=self._short(slot, conversation.proposals[name]))
            case AskDuplicate() if conversation.duplicate:
                known = conversation.duplicate
                return worded("duplicate", id=known.id, title=known.title, state=self._state(known.state))
            case AskOffer(action=action):
                return worded("withdraw" if conversation.state == "queued" else action)
        return worded("review", summary=self._summary())

    def buttons(self, asking: Asking | None) -> list[str]:
        match asking:
            case None:
                return []
            case AskReview():
                return [self.say("button.send")]
            case AskField(field=name, options=options):
                slot, labels = self.form.slots[name], [option.label for option in options]
                if slot in optional_slots(self.form, self.conversation):
                    return [*labels, self.say("button.skip")]
                return [*labels, self.say("button.unknown")] if slot.may_be_unknown else labels
        return [self.say("button.yes"), self.say("button.no")]

    def _summary(self) -> str:
        conversation, context = self.conversation, self.context
        rows = self.form.rows(conversation.sheet, context.language, context.now)
        lines = [self.say("joining", ticket=conversation.same_as)] if conversation.same_as else []
        lines += [f"{row.label}: {shortened(row.shown, 600)}" for row in rows if row.shown]
        return "\n".join([*lines, *self.form.summary_notes(conversation.sheet, context)])

    def _question(self, slot: Slot) -> str:
        general = self.say("ask.yes_no" if slot.kind is Kind.YES_NO else "ask.general", label=self._label(slot))
        return words_in(slot.wording.question, self.context.language) or general

    def _again(self, slot: Slot, asking: AskField) -> str:
        hint = (
            self.say("hint.options", options=self._options(asking)) if asking.options else self.say(f"hint.{slot.kind}")
        )
        general = self.say("ask.again", label=self._label(slot), hint=hint).strip()
        return words_in(slot.wording.again, self.context.language) or general

    def _options(self, asking: AskField) -> str:
        return " / ".join(option.label for option in asking.options)

    def _echo(self, slot: Slot) -> str:
        sheet = self.conversation.sheet
        entry, absent = sheet.entries.get(slot.name), "unknown" if slot.name in sheet.unknown else "echo.cleared"
        return self.say(
            "echo.value", label=self._label(slot), value=self._short(slot, entry) if entry else self.say(absent)
        )

    def _label(self, slot: Slot) -> str:
        return slot.label(self.context.language)

    def _short(self, slot: Slot, entry: Entry) -> str:
        return shortened(
            " ".join(show(slot, entry, self.context.language, self.context.now).split()), ECHOED_CHARACTERS
        )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
