"""Puts the routes together, with one shape for every refusal and one log line for every call."""

import logging
import threading
import time

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from interfaces.api import probes, routes
from interfaces.api.limits import RateLimit, Turnstile
from interfaces.metrics import API_SECONDS
from interfaces.site import Site
from schemas.errors import Conflict, FirstlineError, NotAllowed, NotFound, NotSaved, Unavailable

STATUSES = {NotAllowed: 403, NotFound: 404, Conflict: 409, NotSaved: 503, Unavailable: 503, FirstlineError: 422}
PROBES = ("/health", "/ready", "/metrics")

log = logging.getLogger(__name__)


def build_api(site: Site, warm: threading.Event) -> FastAPI:
    api = FastAPIOffline(
        title="Firstline",
        version="1",
        summary="Report incidents, ask the runbooks and send alerts. A person approves every ticket.",
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        # It would export an exception's text, which can quote a reporter.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api.state.site, api.state.warm = site, warm
    api.state.rate_limit = RateLimit(site.settings.server.requests_per_minute)
    api.state.turnstile = Turnstile()
    api.include_router(routes.router)
    api.include_router(probes.router)
    for kind in (FirstlineError, HTTPException, ClientDisconnect):
        api.add_exception_handler(kind, _refuse)
    api.add_middleware(Observed)
    return api


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        case FirstlineError():
            status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
            return JSONResponse({"error": str(error)}, status)
    return JSONResponse({"error": "The body was cut short."}, 400)


class Observed:
    """Records the route's pattern, never the path, which can hold a name that the caller chose."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status, start = 500, time.perf_counter()

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, watch)
        except Exception:
            log.exception("An API call failed.")
            await JSONResponse({"error": "Firstline failed; the server's log says where."}, 500)(scope, receive, send)
        finally:
            seconds, route = time.perf_counter() - start, getattr(scope.get("route"), "path_format", "other")
            API_SECONDS.labels(route, status).observe(seconds)
            actor = scope.get("state", {}).get("actor")
            details = {"route": route, "status": status, "ms": round(seconds * 1000), "actor": actor}
            log.log(logging.DEBUG if route in PROBES else logging.INFO, "API call", extra={"details": details})
