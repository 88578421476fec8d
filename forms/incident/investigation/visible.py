"""Tickets as each audience may see them: reporters get the number, title and state, and nothing confidential."""

from collections.abc import Iterable
from itertools import islice

from agent.services import Services
from forms.incident.investigation.triage import Triage
from schemas.request import Duplicate
from schemas.ticket import Ticket
from schemas.turn import Audience
from storage.tables.requests import RequestRow

MOST_OPEN = 5
MOST_PAST = 3
CANDIDATES = 20
CLOSE = 0.45
CLOSE_FOR_THE_SAME_ITEM = 0.22

Shown = Ticket | Duplicate


class VisibleTickets:
    def __init__(self, services: Services, triage: Triage, form: str) -> None:
        self.form = form
        self.database = services.database
        self.company = services.company
        self.tickets = services.company.tickets
        self.triage = triage

    def get(self, id: str, audience: Audience) -> Shown | None:
        """A confidential ticket is, to a reporter, one that doesn't exist."""
        ticket = self.tickets.get(id)
        return next(iter(self.shown([ticket], audience, 1)), None) if ticket else self._request(id, audience)

    def open(self, item: str | None, text: str | None, audience: Audience) -> list[Shown]:
        if item:
            found = self.open_about([item])
        elif text:
            found = [each.ticket for each in self.tickets.similar(text, is_open=True, closeness=CLOSE)]
        else:
            found = self.tickets.listing("open", limit=CANDIDATES)
        return self.shown(found, audience, MOST_OPEN)

    def open_about(self, ids: list[str]) -> list[Ticket]:
        """A tracker may not record what a ticket affects, so the ticket's own words count too."""
        inventory = self.company.inventory
        names = [name for id in ids for name in (id, *getattr(inventory.get(id), "aliases", ()))]
        unfiled = [
            ticket
            for ticket in self.tickets.open_unfiled(" ".join(names))
            for found in inventory.find(f"{ticket.title}\n{ticket.description[:500]}")
            if found.sure and len(found.ids) == 1 and found.ids[0] in ids
        ]
        return list({ticket.id: ticket for ticket in (*self.tickets.open(ids), *unfiled)}.values())

    def past(self, text: str, item: str | None, audience: Audience) -> list[Shown]:
        closeness = CLOSE_FOR_THE_SAME_ITEM if item else CLOSE
        similar = self.tickets.similar(text, CANDIDATES, item or "", is_open=False, closeness=closeness)
        found = (each.ticket for each in similar if item in each.ticket.affected or each.closeness >= CLOSE)
        return self.shown(sorted(found, key=lambda ticket: item not in ticket.affected), audience, MOST_PAST)

    def shown(self, tickets: Iterable[Ticket], audience: Audience, most: int) -> list[Shown]:
        if audience == "operators":
            return list(islice(tickets, most))
        return [outline(ticket) for ticket in islice((t for t in tickets if not self.triage.is_confidential(t)), most)]

    def _request(self, number: str, audience: Audience) -> Duplicate | None:
        """The number on a reporter's receipt is a request's, not yet a ticket's."""
        with self.database.read() as session:
            row = session.get(RequestRow, number.upper())
        if row is None or row.form != self.form:
            return None
        ticket = Ticket(id=row.number, title=row.draft["title"], category=row.draft["category"])
        if audience == "reporters" and (row.confidential or self.triage.is_confidential(ticket)):
            return None
        return Duplicate(id=row.number, title=ticket.title, state=row.state)


def outline(ticket: Ticket) -> Duplicate:
    return Duplicate(id=ticket.id, title=ticket.title, state=ticket.status or "unknown")
