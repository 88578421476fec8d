"""Erasing one person's data, and forgetting what has been kept long enough."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from desk.audit import record
from desk.intake import drop
from desk.jobs import claim_job
from desk.personal_data import PersonalData, personal_data
from desk.requests import draft_of, forget_subjects, lock, store, submission_of
from desk.roles import require
from desk.text import say
from knowledge.company.tickets import Tickets
from schemas.accounts import Account
from schemas.desk import TO_TRACKER, UNDECIDED, Holdings
from schemas.request import Draft
from schemas.settings import Settings
from schemas.sheet import Sheet
from schemas.ticket import Ticket
from storage.database import Database
from storage.tables.accounts import AccountRow
from storage.tables.base import utc_now
from storage.tables.builtin_tracker import CommentRow, FiledRow
from storage.tables.company import KnownTicketRow
from storage.tables.conversations import ConversationRow
from storage.tables.lookups import LookupRow
from storage.tables.outbox import DeliveryRow, JobRow
from storage.tables.requests import AttachmentRow, RemarkRow, RequestRow

BATCH = 200


class Privacy:
    def __init__(self, database: Database, tickets: Tickets, settings: Settings) -> None:
        self._database = database
        self._tickets = tickets
        self._settings = settings

    def holdings(self, by: Account, person: str) -> Holdings:
        """A person is named by an e-mail address, a phone number with its country code, or an account."""
        with self._database.read() as session:
            require(session, by, "administrator")
            return self._counted(session, personal_data(session, person))

    def erase(self, by: Account, person: str) -> Holdings:
        # The search reads every turn, which is too long to keep reporters waiting for the lock.
        with self._database.read() as session:
            require(session, by, "administrator")
            held = personal_data(session, person)
        with self._database.write() as session:
            lock(session)
            counted = self._counted(session, held)
            for row in _requests(session, held):
                self._erase_from_ticket(session, row)
                self._blank(session, row)
            _delete_conversations(session, list(held.conversations))
            session.execute(delete(LookupRow).where(LookupRow.actor.in_(held.owners)))
            session.execute(delete(AccountRow).where(AccountRow.name.in_(held.accounts), AccountRow.role == "reporter"))
            record(session, by.actor, "person erased", **counted.model_dump())
        self._database.scrub()
        return counted

    def forget_old(self) -> None:
        """A batch at a time, and only what nobody is still working on."""
        days = self._settings.desk.keep_days
        if days is None or not claim_job(self._database, "retention", timedelta(hours=1)):
            return
        before = utc_now() - timedelta(days=days)
        with self._database.write() as session:
            lock(session)
            rows = session.scalars(_finished_before(before).limit(BATCH)).all()
            for row in rows:
                self._blank(session, row)
            kept = select(RequestRow.number).where(RequestRow.conversation == ConversationRow.id).exists()
            old = select(ConversationRow.id).where(ConversationRow.updated_at < before, ~kept)
            conversations = session.scalars(old.limit(BATCH)).all()
            _delete_conversations(session, conversations)
            session.execute(delete(LookupRow).where(LookupRow.at < before))
            if rows or conversations:
                record(session, "firstline", "expired", requests=len(rows), conversations=len(conversations))
                session.merge(JobRow(name="retention", due_at=utc_now()))
        self._database.scrub()

    def _blank(self, session: Session, row: RequestRow) -> None:
        """Its number, state, priority and times stay, for the audit trail and the figures."""
        if row.state in UNDECIDED:
            drop(session, row, "withdrawn")
        erased, rank, confidential = say("erased", self._settings.language), row.rank, row.confidential
        submission = submission_of(row).model_copy(update={"sheet": Sheet(), "unanswered": [], "conversation": None})
        kept = draft_of(row).model_dump(include={"category", "priority", "team"})
        store(session, row, submission, Draft(title=erased, description=erased, **kept))
        row.conversation, row.edited, row.erased, row.rank, row.confidential = None, [], True, rank, confidential
        session.execute(delete(RemarkRow).where(RemarkRow.request == row.number))
        forget_subjects(session, row)
        for delivery in _deliveries_quoting(session, row):
            delivery.texts = {**delivery.texts, row.number: erased}

    def _erase_from_ticket(self, session: Session, row: RequestRow) -> None:
        markers = [delivery.marker for delivery in _deliveries_quoting(session, row)]
        session.execute(delete(CommentRow).where(CommentRow.marker.in_(markers)))
        if row.ticket and not row.lead and not row.same_as and (ticket := self._tickets.get(row.ticket)):
            erased = say("erased", self._settings.language)
            self._tickets.save(session, [Ticket(id=ticket.id, title=erased, description=erased)])

    def _counted(self, session: Session, held: PersonalData) -> Holdings:
        requests = _requests(session, held)
        tickets = sorted({row.ticket for row in requests if row.ticket})
        ours = self._settings.tracker.kind == "builtin"
        files = select(func.count(AttachmentRow.id)).where(AttachmentRow.conversation.in_(held.conversations))
        return Holdings(
            conversations=len(held.conversations),
            requests=len(requests),
            attachments=session.scalars(files).one(),
            tickets=len(tickets) if ours else 0,
            outside_tickets=[] if ours else tickets,
        )


def _requests(session: Session, held: PersonalData) -> Sequence[RequestRow]:
    theirs = RequestRow.number.in_(held.requests) | RequestRow.conversation.in_(held.conversations)
    return session.scalars(select(RequestRow).where(theirs)).all()


def _deliveries_quoting(session: Session, row: RequestRow) -> list[DeliveryRow]:
    deliveries = session.scalars(select(DeliveryRow).where(DeliveryRow.request == (row.lead or row.number)))
    return [delivery for delivery in deliveries if row.number in delivery.texts]


def _delete_conversations(session: Session, ids: Sequence[str]) -> None:
    """Their turns and attachments go with them."""
    session.execute(delete(LookupRow).where(LookupRow.conversation.in_(ids)))
    session.execute(delete(ConversationRow).where(ConversationRow.id.in_(ids)))


def _finished_before(moment: datetime) -> Select[RequestRow]:
    outstanding = select(DeliveryRow.request).where(
        DeliveryRow.state.not_in(("done", "cancelled")), DeliveryRow.kind.in_(TO_TRACKER)
    )
    still_open = select(FiledRow.ticket).join(KnownTicketRow, KnownTicketRow.id == FiledRow.ticket)
    return select(RequestRow).where(
        RequestRow.created_at < moment,
        RequestRow.decided_at < moment,
        ~RequestRow.erased,
        RequestRow.state != "approved",
        func.coalesce(RequestRow.lead, RequestRow.number).not_in(outstanding),
        func.coalesce(RequestRow.ticket, "").not_in(still_open.where(KnownTicketRow.status == "open")),
    )
