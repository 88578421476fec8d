"""What a token can do."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel

from agent.conversations import Exchange
from forms.incident.alerts import receive_alerts
from interfaces import queries
from interfaces.api.inputs import AlertBody, Caller, FormMessage, MessageBody, QueryBody, TheSite, documented
from interfaces.incoming import Query, read_json
from interfaces.site import Site
from schemas.accounts import Account
from schemas.alert import Receipt
from schemas.desk import News, RequestState
from schemas.errors import FirstlineError, NotFound
from schemas.investigation import Investigation
from schemas.storable import storable
from schemas.turn import Reporter, State, Turn

MESSAGE = documented(FormMessage, {"conversation": "c1", "text": "The VPN has been dropping since half past nine"})
PROBLEM = documented(Query, {"text": "router-tokyo-01 is losing packets"}, plain=True)
QUESTION = documented(Query, {"text": "How do I reset my VPN profile?"}, plain=True)
ALERT = documented(None, {"name": "LinkDown", "device": "router-tokyo-01", "severity": "critical"})


class Refusal(BaseModel):
    error: str


class History(BaseModel):
    conversation: str
    form: str
    state: State
    request: str | None
    request_state: RequestState | None
    news: list[News]
    exchanges: list[Exchange]


router = APIRouter(responses={"default": {"model": Refusal, "description": "Why it was refused."}})


@router.post("/turns", tags=["conversations"], openapi_extra=MESSAGE)
async def take_turn(request: Request, site: TheSite, by: Caller, message: MessageBody) -> Turn:
    """A new `conversation` starts one, and a known one resumes. A repeated `message_id` gets its first reply again."""
    turn: Turn = await request.app.state.turnstile.run(partial(_take_turn, site, by, message))
    return turn


def _take_turn(site: Site, by: Account, message: FormMessage) -> Turn:
    forms = site.settings.forms
    form = message.form or forms[0]
    if form not in forms:
        raise FirstlineError(f"form: this site offers {', '.join(forms)}.")
    if len(forms) > 1 and (known := site.conversations.find(by.actor, message.conversation)):
        form = message.form or known.form
    return site.assistant(form).turn(message, Reporter(owner=by.actor))


@router.get("/conversations/{conversation:path}", tags=["conversations"])
def read_conversation(site: TheSite, by: Caller, conversation: str) -> History:
    """The turns so far, and what operators have said since: a question, a rejection or the ticket's number."""
    if not (found := site.conversations.find(by.actor, storable(conversation))):
        raise NotFound("This token has no such conversation.")
    return History(
        conversation=found.name,
        form=found.form,
        state=found.state,
        request=found.request,
        request_state=site.desk.state(found.request) if found.request else None,
        news=site.desk.news(found.request) if found.request else [],
        exchanges=site.conversations.transcript(found.id),
    )


@router.post("/tickets/analyze", tags=["tickets"], openapi_extra=PROBLEM)
def analyze(site: TheSite, by: Caller, query: QueryBody) -> Investigation:
    """Category, priority and team from the text alone. Nothing is looked up, and nothing is filed."""
    return queries.investigate(site, by, query, lookups=False)


@router.post("/tickets/investigate", tags=["tickets"], openapi_extra=PROBLEM)
def investigate(site: TheSite, by: Caller, query: QueryBody) -> Investigation:
    """The analysis, with the lookups that the token's role may use."""
    return queries.investigate(site, by, query)


@router.post("/runbooks/ask", tags=["runbooks"], openapi_extra=QUESTION)
def ask(site: TheSite, by: Caller, query: QueryBody) -> queries.RunbookAnswer:
    """A short cited answer from the runbooks that the token's role may see."""
    return queries.ask(site, by, query)


@router.post("/alerts", tags=["alerts"], openapi_extra=ALERT)
def take_alerts(site: TheSite, by: Caller, body: AlertBody) -> Receipt:
    """Alertmanager's webhook, or a plain JSON alert. Each becomes a draft for an operator; a repeat changes nothing."""
    return receive_alerts(site.incident, read_json(body), by.actor)
