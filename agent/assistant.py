"""The way in to a conversation: checks a message, and has it taken as exactly one turn."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import product
from weakref import WeakValueDictionary

import regex

from agent.changes import Changes
from agent.conversation import Conversation
from agent.conversations import Conversations, mark_shown
from agent.form import Form
from agent.reading.readers import Readers
from agent.services import Services
from agent.showing import say, show
from agent.turn import TurnInProgress, submission_of
from schemas.commands import Clear, Command
from schemas.errors import Conflict, FirstlineError, NotSaved
from schemas.language import Language, language_of
from schemas.secrets import mask_secrets
from schemas.sheet import Row, Sheet
from schemas.storable import storable
from schemas.turn import MAX_MESSAGE_CHARACTERS, Context, Message, Progress, Reporter, Turn

ABANDONED_AFTER = timedelta(minutes=10)
RETRIES = 5
"""For a turn that another process got in before."""

UNWATCHED = Progress()


class Assistant:
    def __init__(self, form: Form, services: Services) -> None:
        self.form, self.services = form, services
        self.readers = Readers(form)
        self.conversations = Conversations(services.database)
        self._busy: WeakValueDictionary[tuple[str, str], threading.Lock] = WeakValueDictionary()
        self._busy_lock = threading.Lock()

    def turn(
        self,
        message: Message,
        reporter: Reporter,
        progress: Progress = UNWATCHED,
        commands: Sequence[Command] | None = None,
    ) -> Turn:
        """Saved before it is returned. With `commands`, the text is only what the transcript shows."""
        language = reporter.language or language_of(message.text[:500])
        self._check(message, language)
        message = message.model_copy(update={"text": storable(message.text)})
        with self._busy_lock:
            busy = self._busy.setdefault((reporter.owner, message.conversation), threading.Lock())
        try:
            with busy, self.services.database.versions_pinned():
                for _ in range(RETRIES):
                    with suppress(Conflict):
                        return self._take(message, reporter, progress, commands)
                return self._take(message, reporter, progress, commands)
        except NotSaved as error:
            raise NotSaved(say("error.not_saved", language, cause=error)) from error

    def _check(self, message: Message, language: Language) -> None:
        if len(message.text) > MAX_MESSAGE_CHARACTERS:
            raise FirstlineError(
                say("error.too_long", language, length=len(message.text), limit=MAX_MESSAGE_CHARACTERS)
            )
        if not regex.search(r"[^\s\p{C}]", message.text, concurrent=False):
            raise FirstlineError(say("error.empty", language))
        if message.field is not None and message.field not in self.form.slots:
            raise FirstlineError(say("error.no_such_field", language, field=message.field))

    def _take(
        self, message: Message, reporter: Reporter, progress: Progress, commands: Sequence[Command] | None
    ) -> Turn:
        settings = self.services.settings
        conversation = self.conversations.find(reporter.owner, message.conversation) or Conversation(
            name=message.conversation,
            owner=reporter.owner,
            form=self.form.name,
            language=reporter.language or settings.language,
            timezone=settings.timezone.key,
        )
        if conversation.form != self.form.name:
            raise FirstlineError(say("error.other_form", conversation.language, form=conversation.form))
        if message.message_id and (first := self.conversations.reply_to(conversation.id, message.message_id)):
            return first
        conversation.keep_only(self.form.slots)
        return TurnInProgress(self.form, self.readers, conversation, message, reporter, progress).take(commands)

    def panel(self, conversation: Conversation | None, language: Language, now: datetime) -> list[Row]:
        if conversation is None:
            return self.form.rows(Sheet(), language, now)
        wanted = [slot.name for slot in self.form.slots_for(conversation.kind)]

        def current(row: Row) -> Row:
            if row.field in wanted and (entry := conversation.proposals.get(row.field)):
                shown = show(self.form.slots[row.field], entry, language, now)
                return row.model_copy(update={"state": "awaiting", "shown": shown, "evidence": entry.evidence})
            return row

        return [
            current(row)
            for row in self.form.rows(conversation.sheet, language, now)
            if row.shown or row.field in wanted
        ]

    def fill(self, sheet: Sheet, field: str, text: str, now: datetime) -> Sheet:
        """An operator's edit, read like a reporter's. Empty text clears the field."""
        language = self.services.settings.language
        if field not in self.form.slots:
            raise FirstlineError(say("error.no_such_field", language, field=field))
        zone = getattr(now.tzinfo, "key", self.services.settings.timezone.key)
        scratch = Conversation(name="", owner="", form=self.form.name, timezone=zone, sheet=sheet.model_copy(deep=True))
        commands = self.readers.edit(self.form.slots[field], text, scratch, now) if text.strip() else [Clear(field)]
        context = Context("operator", "operators", language, now)
        outcome = Changes(self.form, scratch, context, text, origin="operator").apply(commands)
        if outcome.refused or scratch.candidates:
            raise FirstlineError(outcome.refused.get(field) or say("invalid.doubtful", language))
        # The operator sees the result at once, which is as good as a yes.
        scratch.sheet.entries |= scratch.proposals
        scratch.sheet.unknown = [name for name in scratch.sheet.unknown if name not in scratch.proposals]
        return scratch.sheet

    def queue_abandoned(self) -> None:
        """Shows operators the urgent conversations whose reporter has gone quiet."""
        now = datetime.now(UTC)
        for conversation in self.conversations.abandoned(self.form.name, now - ABANDONED_AFTER):
            submission = submission_of(conversation, now).model_copy(update={"abandoned": True})
            draft = self.form.draft(submission)
            with self.services.database.write() as session:
                mark_shown(session, conversation, self.services.desk.submit(session, submission, draft))

    def warm_up(self) -> None:
        """Loads what the first turn would otherwise wait for."""
        self.readers.builtin.meanings.warm_up()
        blank = Conversation(name="", owner="", form=self.form.name)
        for slot, text in product(self.form.slots.values(), ("Ann Quill, 03-5555-0100", "9時から、森です")):
            self.readers.builtin.read_field(slot, mask_secrets(text), blank, datetime.now(UTC))
        self.form.warm_up()
        if self.services.model:
            self.services.model.warm_up()
