"""The tickets that Firstline knows, whichever tracker or file they came from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, delete, func, insert, or_, select, update
from sqlalchemy.orm import Session

from knowledge.company.records import key
from knowledge.company.similarity import Similar, TicketIndex, embedded_text, packed_terms
from knowledge.decoding import tidy
from knowledge.encoder import Encoder
from schemas.company import LoadReport
from schemas.ticket import Ticket, TicketStatus
from storage.database import Database, bump_version
from storage.tables.base import VersionRow
from storage.tables.company import KnownTicketRow, TicketItemRow

VERSION = "tickets"
BATCH = 500
EMBEDDING_BATCH = 128
KEPT_WHEN_EMPTY = ("affected", "category", "team")
"""A tracker that doesn't map the category mustn't turn a security ticket into an ordinary one."""
FIELDS = [getattr(KnownTicketRow, name) for name in Ticket.model_fields]
NEWEST_FIRST = KnownTicketRow.opened_at.desc().nulls_last(), KnownTicketRow.key.desc()
BY_KEYS = select(*FIELDS).where(KnownTicketRow.key.in_(bindparam("keys")))
OPEN_ABOUT = (
    select(*FIELDS)
    .where(KnownTicketRow.key.in_(select(TicketItemRow.ticket).where(TicketItemRow.item.in_(bindparam("items")))))
    .order_by(*NEWEST_FIRST)
    .limit(bindparam("limit"))
)


class Tickets:
    def __init__(self, database: Database, encoder: Encoder) -> None:
        self.database = database
        self.encoder = encoder
        self.index = TicketIndex(database, encoder, VERSION)

    def get(self, id: str) -> Ticket | None:
        return next(iter(self.among([id])), None)

    def among(self, ids: Iterable[str]) -> list[Ticket]:
        """Those that exist, in the order given."""
        keys = list(dict.fromkeys(key(tidy(id)) for id in ids))
        found = {key(ticket.id): ticket for ticket in self._read(BY_KEYS, keys=keys)} if keys else {}
        return [found[each] for each in keys if each in found]

    def open(self, affected: Sequence[str], limit: int = 20) -> list[Ticket]:
        """Open tickets about any of these items, newest first."""
        return self._read(OPEN_ABOUT, items=[key(item) for item in affected], limit=limit)

    def open_unfiled(self, words: str, limit: int = 10) -> list[Ticket]:
        """Open tickets that hold some of these words and don't record what they affect."""
        return self.among(self.index.open_unfiled(words, limit))

    def listing(
        self, status: TicketStatus | None = None, search: str = "", limit: int = 50, offset: int = 0
    ) -> list[Ticket]:
        """Newest first. `search` is looked for in the number and the title."""
        matching = select(*FIELDS).where(*_filters(status, search))
        return self._read(matching.order_by(*NEWEST_FIRST).limit(limit).offset(offset))

    def count(self, status: TicketStatus | None = None, search: str = "") -> int:
        with self.database.read() as session:
            return session.scalar(select(func.count(KnownTicketRow.key)).where(*_filters(status, search))) or 0

    def similar(
        self, text: str, limit: int = 10, about: str = "", is_open: bool | None = None, closeness: float = 0
    ) -> list[Similar]:
        """The tickets most like a text about an item, best first. Security tickets are among them."""
        matches = [each for each in self.index.search(text, limit, about, is_open) if each.closeness >= closeness]
        tickets = {key(ticket.id): ticket for ticket in self.among(match.key for match in matches)}
        return [Similar(tickets[each.key], each.score, each.closeness) for each in matches if each.key in tickets]

    def save(self, session: Session, tickets: Iterable[Ticket]) -> LoadReport:
        """Adds or updates, in the caller's transaction. A field that was never set keeps its stored value."""
        report = LoadReport()
        for batch in batched(tickets, BATCH):
            # Taking the revision first locks it, so that two writers can't both add one ticket.
            revision = _next_revision(session)
            given = {key(ticket.id): ticket for ticket in batch}
            rows = session.execute(select(*FIELDS).where(KnownTicketRow.key.in_(given))).mappings()
            stored = {key(row["id"]): Ticket(**row) for row in rows}
            merged = {each: _merged(stored.get(each), ticket) for each, ticket in given.items()}
            changed = {each: ticket for each, ticket in merged.items() if ticket != stored.get(each)}
            _write(session, changed, stored, revision)
            report.added += len(changed.keys() - stored.keys())
            report.updated += len(changed.keys() & stored.keys())
            report.unchanged += len(given) - len(changed)
        return report

    def remove(self, session: Session, ids: Iterable[str]) -> None:
        for batch in batched(map(key, ids), BATCH):
            session.execute(delete(KnownTicketRow).where(KnownTicketRow.key.in_(batch)))

    def embed(self, most: int | None = None, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Gives vectors to tickets that lack them; until then they are found by keyword. Raises `Unavailable`."""
        row = KnownTicketRow
        # Unlike "not equal", a pair of ranges can use the index.
        lacking = select(row.key).where(or_(row.encoder < self.encoder.name, row.encoder > self.encoder.name))
        with self.database.read() as session:
            keys = session.scalars(lacking.limit(most)).all()
        for number, batch in enumerate(batched(keys, EMBEDDING_BATCH)):
            self._embed(batch)
            if on_progress:
                on_progress(number * EMBEDDING_BATCH + len(batch), len(keys))

    def _embed(self, keys: tuple[str, ...]) -> None:
        row = KnownTicketRow
        with self.database.read() as session:
            texts = session.execute(select(row.key, row.revision, row.title, row.description).where(row.key.in_(keys)))
            found = texts.all()
        if not found:
            return
        vectors = self.encoder.encode([embedded_text(each.title, each.description) for each in found])
        with self.database.write() as session:
            revision = _next_revision(session)
            unchanged = update(row).where(row.key == bindparam("which"), row.revision == bindparam("seen"))
            values = [
                {"which": each.key, "seen": each.revision, "vector": vector.astype("<f2").tobytes()}
                for each, vector in zip(found, vectors, strict=True)
            ]
            session.connection().execute(unchanged.values(encoder=self.encoder.name, revision=revision), values)

    def _read(self, query: Select[Any], **parameters: object) -> list[Ticket]:
        with self.database.engine.connect() as connection:
            return [Ticket(**row) for row in connection.execute(query, parameters).mappings()]


def _filters(status: TicketStatus | None, search: str) -> Iterator[ColumnElement[bool]]:
    if status:
        yield KnownTicketRow.status == status
    for word in tidy(search).split():
        yield or_(*(column.icontains(word, autoescape=True) for column in (KnownTicketRow.id, KnownTicketRow.title)))


def _next_revision(session: Session) -> int:
    bump_version(session, VERSION)
    return session.scalars(select(VersionRow.number).where(VersionRow.name == VERSION)).one()


def _merged(stored: Ticket | None, given: Ticket) -> Ticket:
    values = {name: getattr(given, name) for name in given.model_fields_set}
    values = {name: tidy(value) if isinstance(value, str) else value for name, value in values.items()}
    return (stored or given).model_copy(
        update={name: value for name, value in values.items() if value or name not in KEPT_WHEN_EMPTY}
    )


def _write(session: Session, changed: dict[str, Ticket], stored: dict[str, Ticket], revision: int) -> None:
    new: list[dict[str, Any]] = []
    known: list[dict[str, Any]] = []
    for each, ticket in changed.items():
        values = {**dict(ticket), "key": each, "revision": revision}
        before = stored.get(each)
        if before is None or _searchable(before) != _searchable(ticket):
            values |= {
                "terms": packed_terms(ticket.title, " ".join([*ticket.affected, ticket.description])),
                "encoder": "",
                "vector": None,
            }
        (known if before else new).append(values)
    if new:
        session.connection().execute(insert(KnownTicketRow), new)
    if known:
        session.execute(update(KnownTicketRow), known)
        session.execute(delete(TicketItemRow).where(TicketItemRow.ticket.in_(changed)))
    links = {
        (key(item), each) for each, ticket in changed.items() if ticket.status == "open" for item in ticket.affected
    }
    if links:
        session.execute(insert(TicketItemRow), [{"item": item, "ticket": ticket} for item, ticket in links])


def _searchable(ticket: Ticket) -> tuple[object, ...]:
    return ticket.title, ticket.description, ticket.affected
