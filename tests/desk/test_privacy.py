from datetime import timedelta

import pytest
from sqlalchemy import select, update

from schemas.desk import Holdings
from schemas.errors import FirstlineError
from storage.tables.base import utc_now
from storage.tables.conversations import ConversationRow
from storage.tables.lookups import LookupRow
from storage.tables.requests import RequestRow
from tests.support.desk import SYSTEM, ScriptedTracker, office_with

KIM = "Kim.Zebra@example.com"


def test_erasing_leaves_no_trace_in_the_files_and_touches_nobody_else(office, aiko, tmp_path):
    own = office.report("My zebra is broken", KIM)
    conversation = office.review(own).submission.conversation
    office.desk.attachments.add("browser:a", conversation, "zebra.log", b"zebra")
    office.desk.editing.note(aiko, own, "Rang about the zebra")
    with office.database.write() as session:
        about = {"args": {"text": "zebra"}, "result": {}, "milliseconds": 1}
        session.add(LookupRow(actor="browser:a", conversation=conversation, tool="search_runbooks", **about))
    office.file(own)
    shared = office.report(group_key="vpn")
    office.report("Zebra too", KIM, group_key="vpn")
    office.report(contact="lee@example.com", group_key="vpn")
    ticket = office.file(shared)
    office.report("Zebra again", KIM, group_key="mail")
    heir = office.report(contact=f"not.{KIM}".replace("Zebra", "Z"), group_key="mail")
    office.report("Zebra by phone", KIM, conversation=None)
    office.conversation(text="zebra, unfinished", state="open", fields={"contact": KIM})

    expected = Holdings(conversations=4, requests=4, attachments=1, tickets=2, outside_tickets=[])
    assert office.desk.privacy.holdings(SYSTEM, KIM) == office.desk.privacy.erase(SYSTEM, KIM.upper()) == expected
    assert not any(b"zebra" in file.read_bytes().lower() for file in (tmp_path / "home").glob("firstline.db*"))
    assert all(contact in office.ticket_text(ticket) for contact in ("dana@", "lee@"))
    assert office.numbers() == [heir]
    assert "approved" in [entry.action for entry in office.desk.trail.entries(aiko, own)]


def test_what_is_still_in_the_outbox_is_erased_and_outside_tickets_are_named(tmp_path):
    tracker = ScriptedTracker()
    office = office_with(tracker, tmp_path)
    office.file(office.report(contact="+81355550199"))
    lead = office.report(group_key="vpn")
    office.report(contact="+81355550199", group_key="vpn")
    office.desk.decisions.approve(SYSTEM, lead)
    assert office.desk.privacy.erase(SYSTEM, "+81 3-5555-0199").outside_tickets == ["1"]
    office.desk.run_due()
    assert "0199" not in f"{tracker.made['2']} {tracker.comments}"


def test_a_person_is_found_by_account_but_not_by_a_part_of_an_address_or_any_word(office):
    office.person("kim", "reporter")
    office.conversation("user:kim")
    office.report(contact="joakim@example.com")
    assert office.desk.privacy.erase(SYSTEM, "kim@example.com").conversations == 0
    with pytest.raises(FirstlineError, match="e-mail address"):
        office.desk.privacy.erase(SYSTEM, "vpn")
    assert office.desk.privacy.erase(SYSTEM, "Kim").conversations == 1
    assert office.accounts.listing(SYSTEM) == []


@pytest.mark.parametrize(("keep_days", "kept"), [(None, 6), (30, 3)])
def test_retention_forgets_only_what_is_old_and_finished(open_office, tmp_path, keep_days, kept):
    office = open_office(desk={"keep_days": keep_days})
    office.conversation(text="left halfway", state="open")
    office.withdraw(office.report("withdrawn"))
    closed = office.file(office.report("closed"))
    office.desk.tickets.close(SYSTEM, closed, "Fixed")
    office.file(office.report("still open"))
    office.report("waiting")
    long_ago = utc_now() - timedelta(days=31)
    with office.database.write() as session:
        session.execute(update(ConversationRow).values(updated_at=long_ago))
        session.execute(update(RequestRow).values(created_at=long_ago))
        session.execute(update(RequestRow).where(RequestRow.state != "waiting").values(decided_at=long_ago))
    office.conversation(text="recent", state="open")
    office.desk.run_due()
    with office.database.read() as session:
        titles = set(session.scalars(select(ConversationRow.title)))
    assert len(titles) == kept
    on_disk = b"".join(file.read_bytes() for file in tmp_path.rglob("firstline.db*"))
    assert (b"left halfway" in on_disk) == (keep_days is None)
    assert titles >= {"still open", "waiting", "recent"}
    assert office.tickets.get(closed).title == "closed"
