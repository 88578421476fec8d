"""The check that every action starts with."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Row
from sqlalchemy.orm import Session

from schemas.accounts import Account, Role
from schemas.errors import NotAllowed
from storage.database import Database, bump_version
from storage.tables.accounts import AccountRow, TokenRow
from storage.tables.base import utc_now


def require(session: Session, by: Account, role: Role) -> None:
    """Goes by the database, since a page may have been open since before the role was taken away."""
    account = _current(session, by)
    if account is None or not account.has(role):
        raise NotAllowed(f"Only an {role} can do this." if role != "reporter" else "Sign in again to do this.")


def lock_accounts(session: Session) -> None:
    """So that two administrators can't each remove the other."""
    bump_version(session, "accounts")


@contextmanager
def administering(database: Database, by: Account) -> Iterator[Session]:
    """The transaction of one administrator's action."""
    with database.write() as session:
        lock_accounts(session)
        require(session, by, "administrator")
        yield session


def _current(session: Session, by: Account) -> Account | None:
    if by.source == "system":
        return by
    if by.source == "token":
        token = session.get(TokenRow, by.name)
        return token_account(token) if token else None
    row = session.get(AccountRow, by.name)
    return account_of(row) if row else None


def account_of(row: AccountRow) -> Account:
    return Account.model_validate(row, from_attributes=True)


def token_account(token: TokenRow | Row[Any]) -> Account:
    expired = token.expires_at is not None and token.expires_at <= utc_now()
    return Account(name=token.id, role=token.role, source="token", disabled=token.revoked or expired)
