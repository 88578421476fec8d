"""What a route is handed. Bodies are read here, after the token is checked and within a limit; FastAPI would read
all of one first."""

from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field, SecretStr
from starlette.concurrency import run_in_threadpool

from interfaces.api.limits import body_within
from interfaces.incoming import MAX_MESSAGE_BYTES, Query, checked, read_json
from interfaces.site import Site
from knowledge.decoding import decode
from schemas.accounts import Account
from schemas.storable import storable
from schemas.turn import Message

MAX_ALERT_BYTES = 5_000_000

BEARER = HTTPBearer(auto_error=False, description="From `firstline token issue`, or the administrator's page.")


class FormMessage(Message):
    form: str | None = Field(None, description="One of the site's forms. By default the conversation's, or the first.")


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _caller(
    request: Request, site: TheSite, token: Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]
) -> Account:
    account = await _bearer(site, SecretStr(token.credentials)) if token else None
    if not account:
        raise HTTPException(401, "Send a valid token as `Authorization: Bearer TOKEN`.", {"WWW-Authenticate": "Bearer"})
    request.state.actor = account.actor
    request.app.state.rate_limit.admit(account.actor)
    return account


async def _bearer(site: Site, secret: SecretStr) -> Account | None:
    # A read from SQLite waits for no writer, and takes less time than handing it to a thread.
    find = site.accounts.tokens.bearer
    return find(secret) if site.database.embedded else await run_in_threadpool(find, secret)


Caller = Annotated[Account, Depends(_caller)]


async def _message(request: Request, _: Caller) -> FormMessage:
    return checked(FormMessage, read_json(await body_within(request, MAX_MESSAGE_BYTES)))


async def _query(request: Request, _: Caller) -> Query:
    body = await body_within(request, MAX_MESSAGE_BYTES)
    kind = request.headers.get("content-type", "").lower()
    # curl labels whatever it sends as a form, unless told otherwise.
    if "json" in kind or (not kind.startswith("text/") and body.lstrip().startswith(b"{")):
        return checked(Query, read_json(body))
    return checked(Query, {"text": storable(decode(body))})


async def _alerts(request: Request, _: Caller) -> bytes:
    return await body_within(request, MAX_ALERT_BYTES)


MessageBody = Annotated[FormMessage, Depends(_message)]
QueryBody = Annotated[Query, Depends(_query)]
AlertBody = Annotated[bytes, Depends(_alerts)]


def documented(shape: type[BaseModel] | None, example: dict[str, Any], plain: bool = False) -> dict[str, Any]:
    """The OpenAPI description of a body that is read here."""
    schema = shape.model_json_schema() if shape else {"type": "object"}
    content = {"application/json": {"schema": schema, "example": example}}
    if plain:
        content["text/plain"] = {"schema": {"type": "string"}, "example": example["text"]}
    return {"requestBody": {"required": True, "content": content}}
