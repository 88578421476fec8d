"""Everything that is remembered between two turns."""

from collections.abc import Collection
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, Field, JsonValue

from schemas.language import Language
from schemas.request import Duplicate, RequestKind
from schemas.sheet import Entry, Sheet
from schemas.turn import Asking, State


class Attempt(BaseModel):
    """One go at filling the form. Starting again replaces it."""

    sheet: Sheet = Sheet()
    proposals: dict[str, Entry] = {}
    """Doubtful values that await a yes."""
    candidates: dict[str, list[JsonValue]] = {}
    """Values that the same words fit, for the reporter to choose between."""
    revisit: list[str] = []
    """Filled fields that the reporter wants to change."""
    earlier: list[Sheet] = []
    """For undo, latest last."""
    failures: dict[str, int] = {}
    """Answers in a row that gave nothing, for each field."""
    offer: Literal["cancel", "restart", "person"] | None = None
    duplicate: Duplicate | None = None
    """Awaits a yes."""
    same_as: str | None = None
    once: list[str] = []
    """What is said or asked only once, and has been."""
    unanswered: list[str] = []
    emergency: bool = False
    urgent: bool = False

    @property
    def kind(self) -> RequestKind:
        return "me_too" if self.same_as else "report"


class Conversation(Attempt):
    id: str = Field(default_factory=lambda: uuid4().hex)
    name: str
    owner: str
    form: str
    language: Language = "en"
    timezone: str = "UTC"
    turns: int = 0
    state: State = "open"
    request: str | None = None
    asking: Asking | None = None
    times_asked: dict[str, int] = {}
    last_question: str = ""
    last_question_turn: int = 0

    @property
    def asked_field(self) -> str | None:
        return getattr(self.asking, "field", None)

    def keep_only(self, fields: Collection[str]) -> None:
        """Drop what is pending on fields that the form has lost since. Their values stay."""
        self.proposals = {name: entry for name, entry in self.proposals.items() if name in fields}
        self.candidates = {name: values for name, values in self.candidates.items() if name in fields}
        self.revisit = [name for name in self.revisit if name in fields]
        if self.asked_field and self.asked_field not in fields:
            self.asking = None

    def start_again(self) -> None:
        for name, value in Attempt():
            setattr(self, name, value)
        self.state = "open"
