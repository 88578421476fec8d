"""A form as filled so far: each value with its evidence."""

from enum import StrEnum, auto
from typing import Any, Literal

from pydantic import BaseModel, JsonValue

Origin = Literal["reporter", "inventory", "account", "operator", "alert"]


class Precision(StrEnum):
    """How exactly a time was given."""

    MINUTE = auto()
    ABOUT = auto()
    PART_OF_DAY = auto()
    DAY = auto()
    PERIOD = auto()


class Evidence(BaseModel, frozen=True):
    quote: str
    turn: int = 0
    origin: Origin = "reporter"


class Entry(BaseModel, frozen=True):
    value: JsonValue
    evidence: tuple[Evidence, ...]
    precision: Precision | None = None


class Sheet(BaseModel):
    entries: dict[str, Entry] = {}
    unknown: list[str] = []

    @property
    def values(self) -> dict[str, Any]:
        return {name: entry.value for name, entry in self.entries.items()}

    def snapshot(self) -> Sheet:
        """Entries never change, so they can be shared."""
        return Sheet(entries=self.entries, unknown=self.unknown)


class Row(BaseModel):
    """One field as a person sees it."""

    field: str
    label: str
    shown: str
    state: Literal["filled", "awaiting", "unknown", "missing", "optional"]
    evidence: tuple[Evidence, ...] = ()
    options: tuple[str, ...] = ()
