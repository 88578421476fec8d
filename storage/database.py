"""The SQL database: SQLite in the home, or PostgreSQL."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Engine, create_engine, event, make_url, select, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, DatabaseError, OperationalError
from sqlalchemy.orm import Session

from schemas.errors import FirstlineError, NotSaved
from schemas.settings import Settings
from storage.migrate import migrate
from storage.tables.base import VersionRow

SQLITE_FILE = "firstline.db"
LOCK_WAIT_SECONDS = 10
VERSIONS = select(VersionRow.name, VersionRow.number)


class Database:
    def __init__(self, settings: Settings) -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.engine = _connect(settings)
        self.embedded = self.engine.dialect.name == "sqlite"
        # SQLite makes a waiting writer sleep and poll; threads queue on this instead.
        self._writer = threading.Lock()
        self._pinned = ContextVar[dict[str, int]]("versions")
        migrate(self.engine, settings.home)
        event.listen(self.engine, "handle_error", _as_not_saved)

    def read(self) -> Session:
        """A session for a `with` block that changes nothing."""
        return Session(self.engine)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction. Keep model calls and lookups out of it, and never nest it."""
        with self._turn_to_write(), Session(self.engine, expire_on_commit=False) as session, session.begin():
            if self.embedded:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE")
            yield session

    def scrub(self) -> None:
        """Call it after deleting personal text, which would stay readable in SQLite's files for a while."""
        if self.embedded:
            with self.read() as session:
                session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def _turn_to_write(self) -> AbstractContextManager[object]:
        return _holding(self._writer) if self.embedded else nullcontext()

    def version(self, name: str) -> int:
        return (self._pinned.get(None) or self._versions()).get(name, 0)

    def versions_pinned(self) -> AbstractContextManager[object]:
        """Within it, versions are read once: a turn asks for the inventory a dozen times."""
        return self._pinned.set(self._versions())

    def _versions(self) -> dict[str, int]:
        with self.engine.connect() as connection:
            return dict(connection.execute(VERSIONS).all())


def bump_version(session: Session, name: str) -> None:
    """Tell every process that what it derived under this name is out of date."""
    upsert = "INSERT INTO versions VALUES (:name, 1) ON CONFLICT (name) DO UPDATE SET number = versions.number + 1"
    session.execute(text(upsert), {"name": name})


class Derived[T]:
    """Something built from tables, and built again after any process bumps their version."""

    def __init__(self, database: Database, name: str, build: Callable[[], T]) -> None:
        self._version = partial(database.version, name)
        self._build = build
        self._lock = threading.Lock()
        self._built: tuple[int, T] | None = None

    def get(self) -> T:
        version = self._version()
        with self._lock:
            if self._built is None or self._built[0] < version:
                self._built = version, self._build()
            return self._built[1]


@contextmanager
def _holding(lock: threading.Lock) -> Iterator[None]:
    if not lock.acquire(timeout=LOCK_WAIT_SECONDS):
        raise NotSaved("The change wasn't saved: database is locked.")
    try:
        yield
    finally:
        lock.release()


def _connect(settings: Settings) -> Engine:
    # Parameters hold personal text, so they stay out of error messages and logs.
    connect = partial(
        create_engine,
        hide_parameters=True,
        json_serializer=lambda value: to_json(value).decode(),
        json_deserializer=from_json,
        pool_size=10,
        max_overflow=30,
    )
    if settings.database_url:
        url = _postgres_url(settings.database_url.get_secret_value())
        engine = connect(url, pool_pre_ping=True, connect_args={"connect_timeout": LOCK_WAIT_SECONDS})
        event.listen(engine, "connect", _set_up_postgres)
        return engine
    url = URL.create("sqlite", database=str(settings.home / SQLITE_FILE))
    engine = connect(url, connect_args={"timeout": LOCK_WAIT_SECONDS})
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _postgres_url(given: str) -> URL:
    with suppress(ArgumentError, ValueError):
        if (url := make_url(given)).get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
    raise FirstlineError("The setting database_url must look like postgresql://USER:PASSWORD@HOST/DATABASE.")


def _as_not_saved(context: ExceptionContext) -> None:
    """A database that is full, locked, damaged or out of reach. Any other error is a bug, or expected by its caller."""
    error = context.sqlalchemy_exception
    if not context.is_pre_ping and (isinstance(error, OperationalError) or type(error) is DatabaseError):
        cause = str(context.original_exception).partition("\n")[0]
        raise NotSaved(f"The change wasn't saved: {cause}.")


def _set_up_postgres(connection: Any, _: object) -> None:
    """A replica that hangs while it holds a lock must not hang the others."""
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s'")
    connection.commit()


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
