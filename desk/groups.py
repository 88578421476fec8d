"""Reports of one outage are one row and one ticket. The first of them leads, and the others point to it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from desk.requests import draft_of, forget_subjects, lead_of, store, submission_of, touch
from schemas.desk import PRIORITIES, UNDECIDED
from storage.tables.base import utc_now
from storage.tables.requests import NoticeRow, RequestRow, SubjectRow

CROWDS = (3, 20)
"""Each of these numbers of reports suggests one step more of priority."""
TOTALS = select(func.count(), func.min(RequestRow.priority)).where(RequestRow.lead == bindparam("lead"))


def members(session: Session, lead: RequestRow) -> Sequence[RequestRow]:
    query = select(RequestRow).where(RequestRow.lead == lead.number)
    return session.scalars(query.order_by(RequestRow.created_at, RequestRow.number)).all()


def sites(rows: Iterable[RequestRow]) -> list[str]:
    return sorted({row.site for row in rows if row.site})


def place(session: Session, row: RequestRow, window: timedelta) -> None:
    """Puts a request that has just arrived in the group that it belongs to, if there is one."""
    named = session.get(RequestRow, row.same_as) if row.same_as else None
    if named:
        named = lead_of(session, named)
        if named.state in UNDECIDED:
            return join(session, [row], named)
        follow(session, row, named)
    if lead := _waiting_lead(session, row, window):
        return join(session, [row], lead)
    return refresh(session, row)


def _waiting_lead(session: Session, row: RequestRow, window: timedelta) -> RequestRow | None:
    # Each compromise is its own incident, however alike the words.
    if not row.same_as and (not row.group_key or (row.confidential and row.kind != "alert")):
        return None
    # Any report of a group can match, since an operator may have merged two groups.
    alike = RequestRow.same_as == row.same_as if row.same_as else RequestRow.group_key == row.group_key
    leads = select(func.coalesce(RequestRow.lead, RequestRow.number)).where(
        alike, RequestRow.state.in_(UNDECIDED), RequestRow.number != row.number
    )
    found = select(RequestRow).where(RequestRow.number.in_(session.scalars(leads.distinct()).all()))
    for lead in session.scalars(found.order_by(RequestRow.created_at)).all():
        same_outage = lead.confidential == row.confidential and lead.grew_at > utc_now() - window
        if lead.form == row.form and not lead.incomplete and (row.same_as or same_outage):
            return lead
    return None


def join(session: Session, rows: Iterable[RequestRow], lead: RequestRow) -> None:
    for row in rows:
        row.lead, row.same_as, row.claimed_by, row.reports = lead.number, None, None, 1
        touch(session, row)
        forget_subjects(session, row)
    lead.grew_at = utc_now()
    _count(session, lead)


def leave(session: Session, row: RequestRow) -> None:
    """Those of its group that still wait stay together."""
    if row.lead:
        lead = lead_of(session, row)
        row.lead = None
        if row.kind == "me_too":
            _stand_alone(session, row, lead)
        _count(session, lead)
    elif heir := regroup(session, [each for each in members(session, row) if each.state in UNDECIDED], row):
        session.execute(update(NoticeRow).where(NoticeRow.same_as == row.number).values(same_as=heir.number))
    touch(session, row)
    refresh(session, row)


def set_apart(session: Session, row: RequestRow) -> None:
    """For good: it will be a ticket of its own, and no new report will join it."""
    leave(session, row)
    if row.kind == "me_too":
        _stand_alone(session, row, row)
    row.same_as, row.edited = None, sorted({*row.edited, "group_key"})
    store(session, row, submission_of(row), draft_of(row).model_copy(update={"group_key": None}))
    refresh(session, row)


def regroup(session: Session, rows: Sequence[RequestRow], former: RequestRow) -> RequestRow | None:
    """These go on waiting without their lead, under the best of them."""
    if not rows:
        return None
    heir, *others = sorted(rows, key=lambda row: (row.kind == "me_too", row.incomplete))
    heir.lead = None
    touch(session, heir)
    follow(session, heir, former)
    join(session, others, heir)
    refresh(session, heir)
    return heir


def follow(session: Session, row: RequestRow, former: RequestRow) -> None:
    """Sends a request where another went. With nowhere to go, a "me too" has to become a report."""
    row.same_as = former.ticket or former.same_as or (former.number if former.state == "approved" else None)
    if row.kind == "me_too" and not row.same_as:
        _stand_alone(session, row, former)


def _stand_alone(session: Session, row: RequestRow, joined: RequestRow) -> None:
    shared = {"title", "category", "priority", "team", "affected", "group_key"}
    draft = draft_of(row).model_copy(update=draft_of(joined).model_dump(include=shared))
    store(session, row, submission_of(row).model_copy(update={"kind": "report"}), draft)
    row.same_as, row.incomplete = None, True


def refresh(session: Session, row: RequestRow) -> None:
    """After a change to a request's draft or its place."""
    _count(session, lead_of(session, row))
    forget_subjects(session, row)
    hidden = row.lead or row.same_as or row.confidential or row.submission["abandoned"]
    if row.state in UNDECIDED and not hidden:
        items = set(row.draft["affected"])
        session.add_all(SubjectRow(item=item, created_at=row.created_at, request=row.number) for item in items)


def _count(session: Session, lead: RequestRow) -> None:
    others, highest = session.execute(TOTALS, {"lead": lead.number}).one()
    lead.reports = others + 1
    # One fault can fire any number of alerts, and an operator's own choice stands.
    steps = 0 if lead.kind == "alert" else sum(lead.reports >= crowd for crowd in CROWDS)
    raised = PRIORITIES[max(0, PRIORITIES.index(lead.priority) - steps)]
    lead.rank = lead.priority if "priority" in lead.edited else min(raised, highest or raised)
