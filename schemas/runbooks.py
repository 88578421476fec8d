"""What operators are told about the runbooks that they load."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from schemas.turn import Audience

OnProgress = Callable[[Literal["reading", "embedding"], int, int], None]
"""Told the stage, how much of it is done, and its size."""


class Document(BaseModel):
    name: str = Field(description="Its path under the loaded folder.")
    title: str
    audience: Audience
    passages: int
    loaded_at: datetime


class Refusal(BaseModel):
    name: str
    reason: str


class LoadReport(BaseModel):
    """Documents by name. One that is refused keeps the text that it had."""

    audience: Audience = Field(description="Who will see them.")
    added: list[str] = []
    updated: list[str] = []
    unchanged: list[str] = []
    removed: list[str] = []
    for_operators: list[str] = Field([], description="Added or updated for operators alone, unlike the rest.")
    refused: list[Refusal] = []
    warning: str | None = Field(None, description="Why they can be searched by keyword only.")
