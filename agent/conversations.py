"""Stored conversations."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from agent.conversation import Conversation
from schemas.errors import Conflict
from schemas.turn import State, Turn
from storage.database import Database
from storage.tables.base import utc_now
from storage.tables.conversations import ConversationRow, TurnRow

LISTED = 50

# Built once, since building a statement takes longer than SQLite takes to run it.
FIND = select(ConversationRow.data).where(
    ConversationRow.owner == bindparam("owner"), ConversationRow.name == bindparam("name")
)
ADD = insert(ConversationRow)
UPDATE = update(ConversationRow).where(
    ConversationRow.id == bindparam("which"), ConversationRow.turns == bindparam("before")
)
ADD_TURN = insert(TurnRow)


class Listed(BaseModel, from_attributes=True):
    name: str
    title: str
    state: State
    request: str | None
    updated_at: datetime


class Exchange(BaseModel, from_attributes=True):
    text: str
    turn: Turn
    at: datetime


class Conversations:
    def __init__(self, database: Database) -> None:
        self.database = database

    def find(self, owner: str, name: str) -> Conversation | None:
        with self.database.engine.connect() as connection:
            data = connection.scalar(FIND, {"owner": owner, "name": name})
        return Conversation.model_validate(data) if data else None

    def listing(self, owner: str) -> list[Listed]:
        columns = (getattr(ConversationRow, name) for name in Listed.model_fields)
        query = select(*columns).where(ConversationRow.owner == owner).order_by(ConversationRow.updated_at.desc())
        with self.database.read() as session:
            return [Listed.model_validate(row) for row in session.execute(query.limit(LISTED))]

    def transcript(self, conversation: str) -> list[Exchange]:
        query = select(TurnRow.text, TurnRow.turn, TurnRow.at).where(TurnRow.conversation == conversation)
        with self.database.read() as session:
            return [Exchange.model_validate(row) for row in session.execute(query.order_by(TurnRow.number))]

    def reply_to(self, conversation: str, message_id: str) -> Turn | None:
        query = select(TurnRow.turn).where(TurnRow.conversation == conversation, TurnRow.message_id == message_id)
        with self.database.read() as session:
            turn = session.scalar(query)
        return Turn.model_validate(turn) if turn else None

    def abandoned(self, form: str, before: datetime) -> list[Conversation]:
        """Urgent conversations that nobody has added to since then, and that operators haven't seen."""
        query = select(ConversationRow.data).where(
            ConversationRow.state == "open",
            ConversationRow.urgent,
            ConversationRow.updated_at < before,
            ConversationRow.form == form,
            ConversationRow.request.is_(None),
        )
        with self.database.read() as session:
            return [Conversation.model_validate(data) for data in session.scalars(query)]


def save_conversation(session: Session, conversation: Conversation, title: str) -> None:
    """Raises `Conflict` if another process took this turn after we read the conversation. No title keeps the old."""
    columns = {
        **conversation.model_dump(include={"state", "urgent", "request", "turns"}),
        "asking": conversation.asking and (conversation.asked_field or conversation.asking.kind),
        "data": conversation.model_dump(mode="json"),
        "updated_at": utc_now(),
    }
    if conversation.turns > 1:
        which = {"which": conversation.id, "before": conversation.turns - 1}
        if not session.connection().execute(UPDATE, columns | which | ({"title": title} if title else {})).rowcount:
            raise Conflict("The conversation is being changed somewhere else. Please send that again.")
        return
    try:
        fixed = conversation.model_dump(include={"id", "owner", "name", "form"})
        session.connection().execute(ADD, columns | fixed | {"title": title})
    except IntegrityError as error:
        raise Conflict("The conversation was started twice at once.") from error


def save_turn(
    session: Session, conversation: Conversation, text: str, turn: Turn, message_id: str | None, unanswered: str | None
) -> None:
    exchange = {"text": text, "turn": turn.model_dump(mode="json"), "message_id": message_id, "unanswered": unanswered}
    session.connection().execute(ADD_TURN, {"conversation": conversation.id, "number": conversation.turns, **exchange})


def mark_shown(session: Session, conversation: Conversation, request: str) -> None:
    """Remember the request that stands for an abandoned conversation, which itself stays open."""
    session.execute(update(ConversationRow).where(ConversationRow.id == conversation.id).values(request=request))
