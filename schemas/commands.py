"""Commands: the only way to change a form, whoever or whatever proposes the change."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import JsonValue

from schemas.sheet import Precision


@dataclass(frozen=True)
class Set:
    field: str
    value: JsonValue
    quote: str
    sure: bool = True
    precision: Precision | None = None


@dataclass(frozen=True)
class Add:
    """Extend a list, or carry on a story."""

    field: str
    value: JsonValue
    quote: str
    sure: bool = True


@dataclass(frozen=True)
class Remove:
    field: str
    value: JsonValue
    quote: str


@dataclass(frozen=True)
class Clear:
    field: str


@dataclass(frozen=True)
class Unknown:
    field: str


@dataclass(frozen=True)
class Ambiguous:
    """The words fit several values."""

    field: str
    values: tuple[JsonValue, ...]
    quote: str


@dataclass(frozen=True)
class Invalid:
    """An attempt at a value that can't be one. `reason` is a key under `invalid` in the reply catalogue."""

    field: str
    quote: str
    reason: str


@dataclass(frozen=True)
class Revisit:
    """A field is said to be wrong, with no new value."""

    field: str


@dataclass(frozen=True)
class Question:
    text: str


@dataclass(frozen=True)
class Why:
    """Why is this field asked for? None stands for the pending question."""

    field: str | None = None


@dataclass(frozen=True)
class Join:
    """Be counted in an existing ticket or waiting request."""

    ticket: str


class Act(StrEnum):
    """Something said that carries no value. The names are tags in the example phrases."""

    AGREE = auto()
    DISAGREE = auto()
    NOTHING = auto()
    GREETING = auto()
    THANKS = auto()
    CHAT = auto()
    ANGER = auto()
    WAIT = auto()
    HELP = auto()
    CANCEL = auto()
    RESTART = auto()
    PERSON = auto()
    PERHAPS_PERSON = auto()
    UNDO = auto()
    SOLVED = auto()
    PERHAPS_SOLVED = auto()
    UNSOLVED = auto()
    EMERGENCY = auto()


Command = Set | Add | Remove | Clear | Unknown | Ambiguous | Invalid | Revisit | Question | Why | Join | Act
