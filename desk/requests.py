"""A stored request: finding it, changing it, and the lock under which that happens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, delete, select, text
from sqlalchemy.orm import Session

from desk.roles import require
from desk.text import folded, storable
from schemas.accounts import Account
from schemas.desk import UNDECIDED, RequestState, Version
from schemas.errors import Conflict, NotFound
from schemas.form import Form
from schemas.request import Draft, Submission
from storage.database import Database
from storage.tables.audit import AuditRow
from storage.tables.base import VersionRow, utc_now
from storage.tables.requests import RequestRow, SubjectRow

Forms = Callable[[str], Form]

QUEUE = "queue"
DROPPED: tuple[RequestState, ...] = ("rejected", "withdrawn")
COUNT_UP = text(
    "INSERT INTO versions VALUES (:name, :by)"
    " ON CONFLICT (name) DO UPDATE SET number = versions.number + :by RETURNING number"
).columns(VersionRow.number)
FORGET_SUBJECTS = delete(SubjectRow).where(SubjectRow.request == bindparam("number"))
SEARCHED_CHARACTERS = 300
"""Of each field, so that a pasted log doesn't slow every search."""


def lock(session: Session) -> None:
    """One transaction at a time changes the queue, on any replica, so simultaneous reports see each other."""
    if QUEUE not in session.info:
        session.info[QUEUE] = count_up(session, QUEUE)


def count_up(session: Session, counter: str, by: int = 1) -> int:
    return int(session.scalars(COUNT_UP, {"name": counter, "by": by}).one())


def new_numbers(session: Session, count: int) -> list[str]:
    last = count_up(session, "requests", count)
    return [f"REQ-{number:04}" for number in range(last - count + 1, last + 1)]


@contextmanager
def operating(database: Database, by: Account) -> Iterator[Session]:
    """The transaction of one operator's action."""
    with database.write() as session:
        lock(session)
        require(session, by, "operator")
        yield session


def find(session: Session, number: str) -> RequestRow:
    row = session.get(RequestRow, storable(number).strip().upper())
    if row is None:
        raise NotFound(f"There is no request {number}.")
    return row


def lead_of(session: Session, row: RequestRow) -> RequestRow:
    return session.get_one(RequestRow, row.lead) if row.lead else row


def peek(database: Database, by: Account, number: str) -> RequestRow:
    """For slow work that has to be done before the transaction."""
    with database.read() as session:
        require(session, by, "operator")
        return find(session, number)


def undecided(session: Session, number: str, version: Version | None = None) -> RequestRow:
    row = find(session, number)
    if row.state not in UNDECIDED:
        raise Conflict(f"{row.number} was already {row.state}{_by_whom(session, row)}.")
    if version is not None and version.revision != row.revision:
        raise Conflict(f"{row.number} was changed{_by_whom(session, row)} after you opened it. Look at it again.")
    return row


def _by_whom(session: Session, row: RequestRow) -> str:
    people = select(AuditRow.actor).where(AuditRow.request == row.number, AuditRow.actor != "firstline")
    actor = session.scalar(people.order_by(AuditRow.id.desc()).limit(1))
    return f" by {actor.partition(':')[2] or 'the reporter'}" if actor else ""


def submission_of(row: RequestRow) -> Submission:
    return Submission.model_validate(row.submission)


def draft_of(row: RequestRow) -> Draft:
    return Draft.model_validate(row.draft)


def touch(session: Session, row: RequestRow) -> None:
    """Makes every screen that shows this request out of date."""
    row.revision = (row.revision or 0) + 1
    row.stamp = session.info[QUEUE]


def store(session: Session, row: RequestRow, submission: Submission, draft: Draft) -> None:
    """Keeps the columns that are searched and sorted in step with the two documents."""
    row.submission, row.draft = submission.model_dump(mode="json"), draft.model_dump(mode="json")
    row.form, row.kind = submission.form, submission.kind
    row.priority = row.rank = draft.priority
    row.team, row.site, row.group_key = draft.team, draft.site, draft.group_key
    row.confidential = submission.emergency or draft.category == "security"
    words = [row.number, draft.title, draft.category, draft.team, draft.site, *submission.sheet.values.values()]
    row.search = folded("\n".join(str(word)[:SEARCHED_CHARACTERS] for word in words if word))
    touch(session, row)


def move(session: Session, row: RequestRow, state: RequestState) -> None:
    row.state = state
    row.decided_at = None if state in UNDECIDED else row.decided_at or utc_now()
    touch(session, row)
    if state not in (*UNDECIDED, "approved") and not row.lead:
        forget_subjects(session, row)


def forget_subjects(session: Session, row: RequestRow) -> None:
    session.execute(FORGET_SUBJECTS, {"number": row.number})


def redrafted(row: RequestRow, draft: Draft) -> Draft:
    """A new draft, but for the parts that an operator set."""
    old = draft_of(row)
    reasons = {part: reason for part, reason in draft.reasons.items() if part not in row.edited}
    reasons |= {part: reason for part, reason in old.reasons.items() if part in row.edited}
    return draft.model_copy(update={part: getattr(old, part) for part in row.edited} | {"reasons": reasons})
