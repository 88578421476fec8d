"""Which new files are for operators alone, when a load names no audience. In doubt, they are."""

from collections.abc import Collection
from pathlib import Path, PurePosixPath

from schemas.turn import Audience
from storage.tables.runbooks import RunbookRow


class Privacy:
    def __init__(self, known: Collection[RunbookRow], related: Collection[RunbookRow]) -> None:
        """`related` are the documents of the folder that is being loaded."""
        self._digests = {row.digest.partition(":")[0] for row in known if row.audience == "operators"}
        self._names = {PurePosixPath(row.name).name for row in related if row.audience == "operators"}
        self._public_folders = _folders(known, "reporters")
        self._private_folders = _folders(known, "operators") - self._public_folders

    def covers(self, digest: str, location: str | None) -> bool:
        if digest in self._digests or location is None:
            return digest in self._digests
        file = Path(location)
        # In a tree of both kinds, a new subfolder may be an operators' one that was renamed.
        unknown_folder = bool(self._names) and file.parent not in self._public_folders
        return unknown_folder or file.parent in self._private_folders or file.name in self._names


def _folders(rows: Collection[RunbookRow], audience: Audience) -> set[Path]:
    locations = (row.location for row in rows if row.audience == audience)
    return {Path(location).parent for location in locations if location}
