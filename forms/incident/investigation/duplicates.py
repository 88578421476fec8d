"""Whether a report is the same incident as an open ticket or a waiting request."""

from collections.abc import Sequence
from contextlib import suppress

from agent.services import Services
from forms.incident.investigation.visible import VisibleTickets, outline
from forms.incident.outages import Outages
from knowledge.company.inventory import Inventory
from knowledge.keywords import terms
from knowledge.likeness import likeness
from schemas.errors import Unavailable
from schemas.request import Duplicate
from schemas.turn import Audience

MOST_COMPARED = 5
MOST_CHARACTERS = 300
SAME_FOR_A_SERVICE = 0.44
SAME_FOR_A_DEVICE = 0.34
"""One device seldom has two faults at once; a service often has."""


class Duplicates:
    def __init__(self, services: Services, tickets: VisibleTickets, outages: Outages) -> None:
        self.outages = outages
        self.services = services
        self.tickets = tickets

    def of(self, symptom: str, affected: Sequence[str], audience: Audience) -> list[Duplicate]:
        """The likeliest first. Only shared things count: two people's laptops are two incidents."""
        inventory = self.services.company.inventory
        items = list(filter(None, map(inventory.get, affected)))
        if not items or not symptom:
            return []
        ids = [item.id for item in items]
        tickets = self.tickets.open_about(ids)[:MOST_COMPARED]
        candidates = [(outline(ticket), [ticket.title, ticket.description]) for ticket in tickets]
        candidates += [(request, [request.title]) for request in self.services.desk.waiting_like(ids)[:MOST_COMPARED]]
        if candidates:
            with suppress(Unavailable):
                # One pass for both, which the encoder remembers.
                self.services.encoder.encode([self.outages.as_read(symptom), _without_names(symptom, inventory)])
        device = any(item.kind == "device" for item in items)
        bar = SAME_FOR_A_DEVICE if device else SAME_FOR_A_SERVICE
        scored = [(self.likeness(symptom, texts, inventory, device), candidate) for candidate, texts in candidates]
        alike = [candidate for score, candidate in sorted(scored, key=lambda pair: -pair[0]) if score >= bar]
        return [each for each in alike if audience == "operators" or self.tickets.get(each.id, audience)]

    def likeness(self, symptom: str, texts: Sequence[str], inventory: Inventory, device: bool) -> float:
        """`texts` are a title and perhaps a description."""
        # "Can't connect" and "is down" share no words and little meaning, but are one outage.
        # On a device, so are "slow" and "a link is down".
        ours, theirs = self.outages.way(symptom), self.outages.way(texts[0])
        if ours and theirs and (device or ours == theirs):
            return 1
        said = _without_names(symptom, inventory)
        return max(self._likeness(said, _without_names(text, inventory)) for text in texts if text)

    def _likeness(self, one: str, other: str) -> float:
        ours, theirs = set(terms(one)), set(terms(other))
        shared: float = len(ours & theirs) / (len(ours) * len(theirs) or 1) ** 0.5
        try:
            first, second = self.services.encoder.encode([one, other])
            meaning = float(likeness(self.services.encoder, first @ second))
        except Unavailable:
            return shared
        return meaning + shared / 2 if one and other else 0


def _without_names(text: str, inventory: Inventory) -> str:
    """Both texts are about the same thing, so its name would make any two faults look alike."""
    return " ".join(inventory.nameless(text[:MOST_CHARACTERS]).split()).lstrip(":,のでがは ")
