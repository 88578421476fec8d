"""What Firstline knows about one company, and how it gets there."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import select

from knowledge.company.inventory import Inventory, Teams
from knowledge.company.records import Columns, Reading, key, read_records
from knowledge.company.snapshot import ItemStatus, StatusFile
from knowledge.company.spelling import english
from knowledge.company.store import VERSIONS, store, stored
from knowledge.company.tickets import BATCH, EMBEDDING_BATCH, Tickets
from knowledge.encoder import Encoder
from schemas.company import FileKind, InventoryItem, LoadReport, Preview, Team
from schemas.errors import FirstlineError, Unavailable
from schemas.settings import Settings
from schemas.ticket import Ticket
from storage.database import Database, Derived, bump_version
from storage.tables.base import utc_now
from storage.tables.builtin_tracker import FiledRow
from storage.tables.company import SyncRow

if TYPE_CHECKING:
    from connectors.monitoring import Monitoring

PREVIEW_ROWS = 20

log = logging.getLogger(__name__)


class Company:
    def __init__(self, database: Database, encoder: Encoder, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.tickets = Tickets(database, encoder)
        self._inventory = Derived(database, VERSIONS["inventory"], self._read_inventory)
        self._statuses = Derived(database, VERSIONS["status"], self._read_statuses)
        self._trouble = ""

    @property
    def inventory(self) -> Inventory:
        """As it stands now. Each use asks the database whether it has changed, so keep it for the length of a task."""
        return self._inventory.get()

    @property
    def teams(self) -> Teams:
        return self.inventory.teams

    @cached_property
    def monitoring(self) -> Monitoring:
        from connectors.monitoring import Monitoring

        return Monitoring(self.settings.monitoring, StatusFile(self._statuses.get))

    def preview(self, kind: FileKind, path: Path, columns: Columns | None = None) -> Preview:
        reading = self._read(kind, path, columns)
        shown = [{name: _shown(value) for name, value in record} for record in reading.records[:PREVIEW_ROWS]]
        return Preview(
            headers=reading.headers,
            columns=reading.columns,
            missing=reading.missing,
            rows=shown,
            total=len(reading.records),
            bad_rows=reading.bad_rows,
        )

    def load(
        self,
        kind: FileKind,
        path: Path,
        columns: Columns | None = None,
        replace: bool = False,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> LoadReport:
        """Adds and updates. `replace` also drops items or teams that the file lacks, as a status snapshot always does.

        Nothing is dropped on the word of a file that is empty or has bad rows. `on_progress` counts embedded tickets.
        """
        reading = self._read(kind, path, columns)
        if reading.missing:
            raise FirstlineError(
                f"{path.name}: no column holds {' or '.join(reading.missing)}. Its columns are "
                f"{', '.join(reading.headers)[:500]}. Rename one, or choose it on the Company page."
            )
        if kind == "tickets":
            report = self._load_tickets(reading.records, on_progress)
        else:
            whole = bool(reading.records) and not reading.bad_rows
            with self.database.write() as session:
                report = store(session, kind, reading.records, whole and (replace or kind == "status"))
        report.bad_rows = reading.bad_rows
        report.ignored_columns = [header for header in reading.headers if header not in reading.columns.values()]
        return report

    def run_due(self) -> None:
        """Background work: call it every few seconds."""
        try:
            netbox, settings = self.monitoring.netbox, self.settings.monitoring.netbox
            if netbox and settings and self._claim("netbox", timedelta(minutes=settings.sync_minutes)):
                self.sync_inventory()
            self.tickets.embed(most=EMBEDDING_BATCH)
            self._trouble = ""
        except Unavailable as error:
            if str(error) != self._trouble:
                log.warning("%s", error)
            self._trouble = str(error)

    def sync_inventory(self) -> LoadReport:
        """Brings in NetBox's inventory. What NetBox leaves empty, such as aliases from a file, is kept."""
        if self.monitoring.netbox is None:
            raise FirstlineError("NetBox isn't set up. Set monitoring.netbox.url.")
        items = [InventoryItem(**item.model_dump(exclude_defaults=True)) for item in self.monitoring.netbox.inventory()]
        with self.database.write() as session:
            return store(session, "inventory", items)

    def warm_up(self) -> None:
        english()
        self.inventory.find("warm up")
        self.tickets.index.warm_up()

    def _read(self, kind: FileKind, path: Path, columns: Columns | None) -> Reading:
        with self.database.read() as session:
            filed = set(map(key, session.scalars(select(FiledRow.ticket)))) if kind == "tickets" else set()
        try:
            return read_records(kind, path, columns or {}, self.settings.timezone, filed)
        except FirstlineError as error:
            raise FirstlineError(f"{path.name}: {error}") from error

    def _load_tickets(self, tickets: list[Ticket], on_progress: Callable[[int, int], None] | None) -> LoadReport:
        inventory, report = self.inventory, LoadReport()
        for ticket in (ticket for ticket in tickets if ticket.affected):
            ticket.affected = [item.id if (item := inventory.named(name)) else name for name in ticket.affected]
        # Short transactions let a running server go on saving turns.
        for batch in batched(tickets, BATCH):
            with self.database.write() as session:
                saved = self.tickets.save(session, batch)
            report.added += saved.added
            report.updated += saved.updated
            report.unchanged += saved.unchanged
        try:
            self.tickets.embed(on_progress=on_progress)
        except Unavailable as error:
            report.warning = f"Until the encoder works, these tickets are found by keyword only. {error}"
        return report

    def _claim(self, name: str, every: timedelta) -> bool:
        """Whether it is due and this replica is the one to do it."""
        fresh = select(SyncRow).where(SyncRow.name == name, SyncRow.started_at > utc_now() - every)
        with self.database.read() as session:
            if session.scalar(fresh):
                return False
        with self.database.write() as session:
            bump_version(session, name)
            due = session.scalar(fresh) is None
            if due:
                session.merge(SyncRow(name=name, started_at=utc_now()))
            return due

    def _read_inventory(self) -> Inventory:
        teams = Teams(map(Team.model_validate, stored(self.database, "teams")))
        return Inventory(map(InventoryItem.model_validate, stored(self.database, "inventory")), teams)

    def _read_statuses(self) -> dict[str, ItemStatus]:
        return {data["id"].casefold(): ItemStatus(**data) for data in stored(self.database, "status")}


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return " | ".join(
            " ".join(_shown(part) for _, part in each) if hasattr(each, "model_dump") else each for each in value
        )
    return "" if value is None else str(value)
