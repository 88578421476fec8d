"""Works out what a folder, a file or an upload changes on a shelf."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from knowledge.decoding import tidy
from knowledge.runbooks.formats import SUFFIXES, read_document
from knowledge.runbooks.privacy import Privacy
from knowledge.runbooks.shelf import Revision, Shelf, digest
from schemas.errors import FirstlineError, NotFound
from schemas.runbooks import LoadReport, OnProgress, Refusal
from schemas.turn import Audience
from storage.tables.runbooks import RunbookRow

MAX_FILES = 50_000
SAVE_EVERY = 300
READING = ":2"
"""Stored after a file's digest. Raise it when files are read differently, so that the next load reads them again."""
# Documents in formats that aren't read are named as refused. Pictures, scripts and the like are passed over.
UNREAD_DOCUMENTS = (".doc", ".rtf", ".odt", ".ppt", ".pptx", ".one", ".pages", ".rst", ".adoc", ".mht", ".mhtml")


class Load:
    """A document is replaced whole or not at all, and none is dropped before the end, so a crash loses nothing."""

    def __init__(self, shelf: Shelf, audience: Audience | None, megabytes: int, actor: str) -> None:
        self.shelf = shelf
        self.actor = actor
        self.audience = audience
        self.megabytes = megabytes
        self.known = {row.name: row for row in shelf.rows()}
        self.report = LoadReport(audience=audience or "reporters")
        self.revisions: list[Revision] = []
        self.moved: dict[str, str] = {}
        self.taken: set[str] = set()
        self.privacy = Privacy(self.known.values(), related=[])

    def read_path(self, path: Path, on_progress: OnProgress) -> None:
        root = path.expanduser().resolve()
        files = _files(root)
        folder = root if root.is_dir() else root.parent
        mine = {row.location: row for row in self.known.values() if _is_under(row, root)}
        self.taken = {row.name for row in mine.values()}
        self._learn_from(self._related(list(mine.values()), files, folder))
        for done, file in enumerate(files, 1):
            before = mine.pop(_shown(file), None)
            name = before.name if before else _shown(file.relative_to(folder).as_posix())
            try:
                self._check_size(file.stat().st_size)
                data = file.read_bytes()
                name = name if before else self._place(name, data, file)
                self._read(name, data, _shown(file))
            except (FirstlineError, OSError) as error:
                self.report.refused.append(Refusal(name=name, reason=getattr(error, "strerror", None) or str(error)))
            if len(self.revisions) >= SAVE_EVERY:
                self.save()
            on_progress("reading", done, len(files))
        self.report.removed = sorted(row.name for row in mine.values())

    def read_upload(self, name: str, data: bytes) -> None:
        name = _shown(name).replace("\\", "/").rpartition("/")[2]
        self._check_size(len(data))
        self._read(name, data, None)

    def save(self) -> LoadReport:
        if self.revisions or self.report.removed or self.moved:
            self.shelf.change(self.revisions, self.report.removed, self.moved, self.actor)
        self.revisions, self.moved = [], {}
        return self.report

    def _related(self, mine: list[RunbookRow], files: list[Path], folder: Path) -> list[RunbookRow]:
        """What was loaded from here, or from where the folder was before. Failing that, from around it."""
        elsewhere = {name: row for name, row in self.known.items() if name not in self.taken}
        names = {file.relative_to(folder).as_posix() for file in files} if elsewhere else set()
        adrift = [row for name, row in elsewhere.items() if name in names and not Path(row.location or "").is_file()]
        return [*mine, *adrift] or [row for row in elsewhere.values() if _is_under(row, folder)]

    def _learn_from(self, related: list[RunbookRow]) -> None:
        """Forgetting to say "operators" a second time must not publish their folder."""
        self.privacy = Privacy(self.known.values(), related)
        if self.audience is None and related and all(row.audience == "operators" for row in related):
            self.report.audience = "operators"

    def _audience_of_new(self, data: bytes, location: str | None) -> Audience:
        return "operators" if self.privacy.covers(digest(data), location) else self.report.audience

    def _check_size(self, size: int) -> None:
        if size > self.megabytes * 1_000_000:
            raise FirstlineError(f"It is larger than {self.megabytes} MB. Split it, or raise runbooks.max_megabytes.")

    def _place(self, name: str, data: bytes, file: Path) -> str:
        """A copy, or a file that has moved, takes its document over. Another folder's namesake gets a longer name."""
        folder = _shown(file.parents[name.count("/")].name)
        for candidate in _names(name, folder):
            other = self.known.get(candidate)
            if candidate not in self.taken and (
                other is None or other.digest.startswith(digest(data)) or not Path(other.location or "").is_file()
            ):
                break
        self.taken.add(candidate)
        return candidate

    def _read(self, name: str, data: bytes, location: str | None) -> None:
        before = self.known.get(name)
        audience = self.audience or (before.audience if before else self._audience_of_new(data, location))
        read = digest(data) + READING
        if before and (before.digest, before.audience) == (read, audience):
            self.report.unchanged.append(name)
            if location and location != before.location:
                self.moved[name] = location
            return
        row = RunbookRow(shelf=self.shelf.name, name=name, location=location, digest=read, audience=audience)
        self.revisions.append(Revision(row, read_document(name, data)))
        (self.report.updated if before else self.report.added).append(name)
        if audience != self.report.audience == "reporters":
            self.report.for_operators.append(name)


def _is_under(row: RunbookRow, path: Path) -> bool:
    return Path(row.location or "").parts[: len(path.parts)] == path.parts


def _files(root: Path) -> list[Path]:
    if root.is_file():
        return [root]
    if not root.is_dir():
        raise NotFound(f"There is no file or folder at {root}.")
    files = []
    for folder, folders, names in os.walk(root, onerror=_unreadable):
        folders[:] = filter(_wanted, folders)
        paths = (Path(folder, name) for name in filter(_wanted, names))
        files += [path for path in paths if path.suffix.lower() in SUFFIXES + UNREAD_DOCUMENTS and path.is_file()]
        if len(files) > MAX_FILES:
            raise FirstlineError(f"{root} holds more than {MAX_FILES:,} documents. Load a smaller folder.")
    return sorted(files)


def _unreadable(error: OSError) -> None:
    # Carrying on would drop that folder's documents as if they had been deleted.
    raise FirstlineError(f"{error.filename} can't be listed: {error.strerror}.") from error


def _wanted(name: str) -> bool:
    return not name.startswith((".", "~$", "__MACOSX", "node_modules"))


def _names(name: str, folder: str) -> Iterator[str]:
    yield name
    yield str(PurePosixPath(folder, name))
    yield from (f"{folder} ({number})/{name}" for number in count(2))


def _shown(path: object) -> str:
    """A file's name may hold bytes that aren't text."""
    return tidy(str(path).encode(errors="backslashreplace").decode())
