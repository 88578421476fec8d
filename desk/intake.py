"""The reporter's side of the desk. What takes a session runs inside the turn's own transaction."""

from datetime import timedelta

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from desk import groups
from desk.audit import record
from desk.filing import Filing
from desk.notices import take_down_for
from desk.requests import DROPPED, Forms, find, lock, move, new_numbers, redrafted, store
from schemas.desk import UNDECIDED, RequestState
from schemas.request import Draft, Duplicate, Submission
from schemas.settings import Settings
from storage.database import Database
from storage.tables.requests import RemarkRow, RequestRow, SubjectRow

MOST_OFFERED = 10

OF_CONVERSATION = select(RequestRow).where(RequestRow.conversation == bindparam("conversation"))
NEWEST_ABOUT = (
    select(RequestRow.number, RequestRow.draft["title"].as_string(), RequestRow.state)
    .join(SubjectRow)
    .where(SubjectRow.item.in_(bindparam("items")))
    .order_by(SubjectRow.created_at.desc())
    .limit(MOST_OFFERED)
)


class Intake:
    def __init__(self, database: Database, forms: Forms, filing: Filing, settings: Settings) -> None:
        self._database = database
        self._forms = forms
        self._filing = filing
        self._window = timedelta(minutes=settings.desk.group_minutes)

    def submit(self, session: Session, submission: Submission, draft: Draft, actor: str = "reporter") -> str:
        """The request's number. A conversation gets one, however often it is confirmed."""
        lock(session)
        row = of_conversation(session, submission.conversation) if submission.conversation else None
        if row is None:
            [number] = new_numbers(session, 1)
            row = RequestRow(number=number, state="waiting", conversation=submission.conversation, reports=1, edited=[])
        elif not row.submission["abandoned"] or submission.abandoned:
            return row.number
        elif row.state not in (*UNDECIDED, *DROPPED):
            self.hear(session, row.number, draft.description)
            row.submission = {**row.submission, "abandoned": False}
            return row.number
        else:
            draft = redrafted(row, draft)
            _start_again(session, row)
        row.incomplete = bool(self._forms(submission.form).missing(submission.sheet, submission.kind))
        store(session, row, submission, draft)
        session.add(row)
        if row.reports > 1:
            groups.refresh(session, row)
        else:
            row.same_as = submission.same_as
            groups.place(session, row, self._window)
        actor = "firstline" if submission.abandoned or submission.kind == "alert" else actor
        record(session, actor, "submitted", request=row.number, conversation=row.conversation, group=row.lead)
        return row.number

    def hear(self, session: Session, request: str, text: str) -> bool:
        """The reporter adds something, or answers a question. False when nobody would read it."""
        lock(session)
        row = find(session, request)
        if row.state in DROPPED:
            return False
        session.add(RemarkRow(request=row.number, kind="addition", author="reporter", text=text))
        if row.state in UNDECIDED:
            move(session, row, "waiting")
        else:
            self._filing.send_addition(session, row, text)
        record(session, "reporter", "added", request=row.number)
        return True

    def withdraw(self, session: Session, request: str) -> bool:
        """False once an operator has decided."""
        lock(session)
        row = find(session, request)
        if row.state in UNDECIDED:
            drop(session, row, "withdrawn")
            record(session, "reporter", "withdrawn", request=row.number)
        return row.state == "withdrawn"

    def waiting_like(self, affected: list[str]) -> list[Duplicate]:
        """The newest requests about any of these that have no ticket yet. Never a security one."""
        with self._database.read() as session:
            return waiting_like(session, affected)

    def state(self, request: str) -> RequestState | None:
        with self._database.read() as session:
            return session.scalar(select(RequestRow.state).where(RequestRow.number == request))


def waiting_like(session: Session, affected: list[str]) -> list[Duplicate]:
    rows = dict.fromkeys(session.execute(NEWEST_ABOUT, {"items": affected}))
    return [Duplicate(id=number, title=title, state=state) for number, title, state in rows]


def of_conversation(session: Session, conversation: str) -> RequestRow | None:
    return session.scalar(OF_CONVERSATION, {"conversation": conversation})


def drop(session: Session, row: RequestRow, state: RequestState) -> None:
    """Ends one request without a ticket, and leaves the rest of its group waiting."""
    move(session, row, state)
    groups.leave(session, row)
    take_down_for(session, [row.number])


def _start_again(session: Session, row: RequestRow) -> None:
    """The reporter came back to finish it, so what was made of the fragment no longer holds."""
    session.execute(delete(RemarkRow).where(RemarkRow.request == row.number, RemarkRow.kind == "rejection"))
    if row.state in DROPPED:
        session.execute(update(RequestRow).where(RequestRow.lead == row.number).values(lead=None))
        row.reports = 1
    move(session, row, "waiting")
    if row.lead:
        groups.leave(session, row)
