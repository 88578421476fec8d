"""One turn, in order: read, change, look up, decide, word, save."""

from collections.abc import Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from sqlalchemy.orm import Session

from agent.changes import Changes, Outcome
from agent.conversation import Conversation
from agent.conversations import save_conversation, save_turn
from agent.form import Form
from agent.policy import next_question, status_of
from agent.reading.cues import cued
from agent.reading.readers import Heard, Readers, language_after
from agent.replies import Wording, shortened
from desk import audit
from schemas.commands import Act, Add, Command, Question, Set, Why
from schemas.fields import Kind
from schemas.request import Draft, Submission
from schemas.secrets import mask_secrets
from schemas.turn import Answer, Context, Message, Progress, Reporter, Turn

SMALL_TALK = {Act.AGREE, Act.DISAGREE, Act.NOTHING, Act.GREETING, Act.THANKS, Act.CHAT, Act.WAIT, Act.HELP}
DUPLICATE_QUESTION = "duplicate"


class TurnInProgress:
    def __init__(
        self,
        form: Form,
        readers: Readers,
        conversation: Conversation,
        message: Message,
        reporter: Reporter,
        progress: Progress,
    ) -> None:
        self.form, self.readers, self.conversation = form, readers, conversation
        self.message, self.reporter = message, reporter
        self.text = mask_secrets(message.text)
        conversation.turns += 1
        conversation.timezone = message.timezone.key if message.timezone else conversation.timezone
        if message.field is None:
            conversation.language = language_after(
                self.text, conversation, form.slots.get(conversation.asked_field or "")
            )
        now = (message.now or datetime.now(UTC)).astimezone(ZoneInfo(conversation.timezone))
        self.context = Context(reporter.owner, "reporters", conversation.language, now, conversation.id, progress)
        self.wording = Wording(form, conversation, self.context)
        self.answers: list[Answer] = []
        self.remarks: list[Answer] = []
        self.unanswered: str | None = None

    def take(self, commands: Sequence[Command] | None) -> Turn:
        conversation, services = self.conversation, self.form.services
        was_queued = conversation.state == "queued"
        heard = self._read() if commands is None else Heard(list(commands))
        outcome = self._follow_up(heard.commands) if was_queued else self._change(heard.commands)
        self._answer(heard.commands)
        if outcome.changed or Act.EMERGENCY in heard.commands:
            self._observe(outcome.changed)
        submission = submission_of(conversation, self.context.now)
        draft = self.form.draft(submission) if outcome.ending in ("confirmed", "person") else None
        notes = self.form.receipt_notes(conversation, self.context) if draft else []
        # Every other writer waits for this transaction, so only a receipt is worded inside it.
        news = self._news() if was_queued and not (outcome.ending or self.answers or conversation.offer) else ""
        turn = None if outcome.ending else self._reply(heard, outcome, news)
        with services.database.write() as session:
            if turn is None:
                receipt = self._tell_desk(session, outcome, submission, draft)
                turn = self._reply(heard, outcome, "\n".join([receipt, *notes]))
            save_conversation(session, conversation, self._title(outcome))
            save_turn(session, conversation, self.text, turn, self.message.message_id, self.unanswered)
            audit.record(
                session,
                self.reporter.owner,
                "turn",
                conversation=conversation.id,
                number=conversation.turns,
                model_calls=turn.model_calls,
            )
        return turn

    def _read(self) -> Heard:
        conversation, now = self.conversation, self.context.now
        if self.message.field is not None:
            return Heard(self.readers.edit(self.form.slots[self.message.field], self.text, conversation, now))
        if conversation.state in ("open", "queued"):
            return self.readers.read(self.text, conversation, now)
        # After the end, "it's back" carries on where we were, and anything else of substance is a new request.
        fresh = conversation.model_copy(deep=True)
        fresh.start_again()
        heard = self.readers.read(self.text, fresh, now)
        is_back = Act.UNSOLVED in heard.commands or self._is_back(heard.commands)
        if is_back or Act.UNDO in heard.commands:
            conversation.state = "open"
            return Heard([Act.UNSOLVED if is_back else Act.CHAT])
        if any(hasattr(command, "quote") or command is Act.PERSON for command in heard.commands):
            conversation.start_again()
            return heard
        return Heard([each for each in heard.commands if each in SMALL_TALK or isinstance(each, Question)])

    def _is_back(self, commands: Sequence[Command]) -> bool:
        """Whether what was solved has returned, as opposed to something else going wrong."""
        conversation = self.conversation
        if conversation.state != "solved" or not conversation.sheet.entries or not cued("recurring", self.text):
            return False
        values = conversation.sheet.values
        items = [each for each in commands if isinstance(each, Add) and self.form.slots[each.field].kind is Kind.ITEM]
        other_thing = any(each.value not in values.get(each.field, []) for each in items)
        other_act = any(each in (Act.THANKS, Act.EMERGENCY, Act.PERSON) for each in commands)
        return not (other_thing or other_act or any(isinstance(each, Question) for each in commands))

    def _change(self, commands: Sequence[Command]) -> Outcome:
        conversation = self.conversation
        if not conversation.sheet.entries:
            Changes(self.form, conversation, self.context, self.text, origin="account").prefill(self._from_account())
        outcome = Changes(self.form, conversation, self.context, self.text).apply(commands)
        if outcome.changed and conversation.state != "open" and self.message.field:
            conversation.state = "open"
        if not commands and conversation.asking:
            outcome.notes.append("not_understood")
        return outcome

    def _from_account(self) -> list[Command]:
        known = {Kind.NAME: self.reporter.name, Kind.CONTACT: self.reporter.contact, Kind.EMAIL: self.reporter.contact}
        # With two names on a form, one of them is somebody else's.
        kinds = [slot.kind for slot in self.form.slots.values()]
        mine = (slot for slot in self.form.slots.values() if kinds.count(slot.kind) == 1 and not slot.many)
        return [Set(slot.name, value, value) for slot in mine if (value := known.get(slot.kind))]

    def _follow_up(self, commands: Sequence[Command]) -> Outcome:
        """The form is the operators' now. The reporter can still add to the request, or withdraw it."""
        conversation = self.conversation
        offered, conversation.offer = conversation.offer, None
        if offered and (Act.AGREE in commands or Act.DISAGREE in commands):
            return Outcome(ending="withdrawn" if Act.AGREE in commands else None)
        if Act.CANCEL in commands:
            conversation.offer = "cancel"
            return Outcome()
        awaited = [each.kind for each in self.form.services.desk.news(str(conversation.request))][-1:] == ["question"]
        idle = commands and all(each in SMALL_TALK or isinstance(each, Question | Why) for each in commands)
        return Outcome(ending="added" if awaited or not idle else None)

    def _answer(self, commands: Sequence[Command]) -> None:
        conversation, language = self.conversation, self.context.language
        for command in commands:
            if isinstance(command, Question):
                answer = self.form.answer(command.text, conversation, self.context)
                conversation.last_question = shortened(command.text, 500)
                conversation.last_question_turn = conversation.turns
                if not answer.answered:
                    self.unanswered = conversation.last_question
                    conversation.unanswered = list(dict.fromkeys([*conversation.unanswered, self.unanswered]))[-20:]
                self.answers.append(answer)
            elif isinstance(command, Why) or command is Act.HELP:
                name = (command.field or conversation.asked_field) if isinstance(command, Why) else None
                text = self.form.why(self.form.slots[name], language) if name else self.wording.say("help")
                self.answers.append(Answer(text=text))

    def _observe(self, changed: list[str]) -> None:
        conversation = self.conversation
        if conversation.state != "open":
            return
        seen = self.form.observe(conversation, changed, self.context)
        conversation.urgent = conversation.emergency or seen.urgent
        said = [answer.text for answer in self.answers]
        self.remarks = [
            each for key, each in seen.remarks.items() if key not in conversation.once and each.text not in said
        ]
        conversation.once += [key for key in seen.remarks if key not in conversation.once]
        if seen.duplicate and DUPLICATE_QUESTION not in conversation.once and not conversation.same_as:
            conversation.duplicate = seen.duplicate
            conversation.once.append(DUPLICATE_QUESTION)

    def _tell_desk(self, session: Session, outcome: Outcome, submission: Submission, draft: Draft | None) -> str:
        conversation, desk = self.conversation, self.form.services.desk
        if draft:
            conversation.request, conversation.state = desk.submit(session, submission, draft), "queued"
            result = str(outcome.ending)
        elif outcome.ending == "added":
            result = "heard" if desk.hear(session, str(conversation.request), self.text) else "unheard"
        else:
            result = "withdrawn" if desk.withdraw(session, str(conversation.request)) else "too_late"
        return self.wording.say(f"receipt.{result}", request=conversation.request)

    def _news(self) -> str:
        request = str(self.conversation.request)
        news = self.form.services.desk.news(request)
        return news[-1].text if news else self.wording.say("receipt.waiting", request=request)

    def _title(self, outcome: Outcome) -> str:
        """Empty keeps the title that the conversation has."""
        story = self.form.story and self.form.story.name
        told = self.conversation.sheet.values.get(story) if story in outcome.changed else None
        return shortened(" ".join((told or (self.text if self.conversation.turns == 1 else "")).split()), 80)

    def _reply(self, heard: Heard, outcome: Outcome, receipt: str) -> Turn:
        conversation, wording, sheet = self.conversation, self.wording, self.conversation.sheet
        asking = conversation.asking = next_question(self.form, conversation)
        masked = ["masked"] if self.text != self.message.text else []
        notices = [wording.say(f"notice.{key}") for key in (*masked, *heard.notices)]
        said = [*self.answers, *self.remarks]
        paragraphs = [
            *notices,
            wording.acknowledgement(outcome),
            *(answer.text for answer in said),
            wording.say("receipt.passed_on")
            if self.unanswered and conversation.state == "open" and sheet.entries
            else "",
            receipt,
            wording.question(asking) if asking else "",
        ]
        return Turn(
            conversation=conversation.name,
            status=status_of(asking, answered=bool(self.answers)),
            state=conversation.state,
            language=conversation.language,
            reply="\n\n".join(filter(None, paragraphs)) or self.form.welcome(conversation.language),
            asking=asking,
            buttons=wording.buttons(asking),
            fields=sheet.values,
            unknown=sheet.unknown,
            missing=self.form.missing(sheet, conversation.kind),
            evidence={name: [each.quote for each in entry.evidence] for name, entry in sheet.entries.items()},
            sources=list(dict.fromkeys(source for answer in said for source in answer.sources)),
            lookups=[lookup for answer in said for lookup in answer.lookups],
            notices=notices,
            request=conversation.request,
            model_calls=heard.model_calls + sum(answer.model_calls for answer in said),
        )


def submission_of(conversation: Conversation, now: datetime) -> Submission:
    shared = {"form", "language", "timezone", "same_as", "unanswered", "emergency"}
    return Submission(
        kind=conversation.kind,
        sheet=conversation.sheet,
        at=now,
        conversation=conversation.id,
        **conversation.model_dump(include=shared),
    )
