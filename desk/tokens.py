"""Bearer tokens for the HTTP API."""

import secrets
from datetime import timedelta

from pydantic import SecretStr
from sqlalchemy import bindparam, select

from desk import credentials
from desk.audit import record
from desk.roles import administering, require, token_account
from desk.text import storable, typed
from schemas.accounts import Account, ApiToken, Role
from schemas.errors import FirstlineError, NotFound
from storage.database import Database
from storage.tables.accounts import TokenRow
from storage.tables.base import utc_now

MOST_DAYS = 3650

BY_DIGEST = select(TokenRow.__table__).where(TokenRow.digest == bindparam("digest"))


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(
        self, by: Account, label: str, role: Role = "reporter", days: float | None = None
    ) -> tuple[ApiToken, SecretStr]:
        """The secret can't be shown again."""
        if role not in ("reporter", "operator"):
            raise FirstlineError("A token's role is reporter or operator.")
        if days is not None and not 0 < days <= MOST_DAYS:
            raise FirstlineError(f"A token lasts more than 0 and at most {MOST_DAYS:,} days, or until it is revoked.")
        secret = credentials.new_secret("flt_")
        row = TokenRow(
            id=secrets.token_hex(6),
            digest=credentials.digest(secret),
            label=typed(label, "token's label", 100),
            role=role,
            issued_by=by.name,
            expires_at=utc_now() + timedelta(days=days) if days else None,
        )
        with administering(self._database, by) as session:
            session.add(row)
            record(session, by.actor, "token issued", token=row.id, role=role)
        return ApiToken.model_validate(row), secret

    def listing(self, by: Account) -> list[ApiToken]:
        with self._database.read() as session:
            require(session, by, "administrator")
            return list(map(ApiToken.model_validate, session.scalars(select(TokenRow).order_by(TokenRow.issued_at))))

    def revoke(self, by: Account, id: str) -> None:
        with administering(self._database, by) as session:
            row = session.get(TokenRow, storable(id))
            if row is None:
                raise NotFound("There is no token with that id.")
            row.revoked = True
            record(session, by.actor, "token revoked", token=row.id)

    def bearer(self, secret: SecretStr) -> Account | None:
        with self._database.engine.connect() as connection:
            row = connection.execute(BY_DIGEST, {"digest": credentials.digest(secret)}).first()
        account = token_account(row) if row else None
        return account if account and not account.disabled else None
