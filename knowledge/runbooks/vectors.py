"""Search by meaning: keeps Chroma in step with the vectors in SQL, and repairs it."""

import logging
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from filelock import FileLock, Timeout
from sqlalchemy import select

from knowledge.encoder import Encoder, Vectors
from knowledge.runbooks.chroma import Busy, Collection
from knowledge.runbooks.embeddings import Embeddings
from knowledge.runbooks.shelf import SEEN_BY, Shelf, digest
from schemas.errors import FirstlineError, Unavailable
from schemas.runbooks import OnProgress
from schemas.settings import Settings
from schemas.turn import Audience
from storage.tables.runbooks import PassageRow, RunbookRow

REPAIR_EVERY_SECONDS = 30
REPAIR_WAIT_SECONDS = 2

log = logging.getLogger(__name__)


def fingerprint(digests: Iterable[str]) -> str:
    return digest("".join(sorted(set(digests))).encode())


class VectorIndex:
    def __init__(self, shelf: Shelf, encoder: Encoder, settings: Settings) -> None:
        self.shelf = shelf
        self.encoder = encoder
        self.embeddings = Embeddings(shelf, encoder)
        self.collections = {audience: Collection(settings, shelf.name, audience) for audience in SEEN_BY}
        self._updating = FileLock(settings.home / f"embedding-{digest(shelf.name.encode())[:8]}.lock")
        self._repair: tuple[float, threading.Thread] | None = None

    def nearest(self, vector: Vectors, limit: int, fingerprints: dict[Audience, str]) -> dict[str, float]:
        """Digests and cosines from each audience's collection. Raises `Unavailable`."""
        found = (self._nearest(audience, vector, limit, held) for audience, held in fingerprints.items())
        return {key: cosine for cosines in found for key, cosine in cosines.items()}

    def update(self, on_progress: OnProgress) -> None:
        """Opens Chroma, which takes seconds, only if a document has changed since the last `check` that ended."""
        if not self.embeddings.is_sealed(self.embeddings.seal()):
            self.check(on_progress)

    def check(self, on_progress: OnProgress, wait: bool = True) -> None:
        """Embeds and indexes whatever is missing. Raises `Unavailable`; what was embedded until then is kept."""
        with self._updating.acquire(timeout=-1 if wait else 0):
            seal = self.embeddings.seal()
            self.embeddings.update(on_progress, seal)
            for audience in self.collections:
                try:
                    self._index(audience)
                except Busy:
                    raise
                except Unavailable as error:
                    log.warning("Rebuilding the index. %s", error)
                    with suppress(Unavailable):
                        self.collections[audience].discard()
                    self._index(audience)
            self.embeddings.set_seal(seal)

    def repair(self) -> bool:
        """Starts a repair now and then. True if it was over in time for the question that found the fault."""
        if self._repair and (self._repair[1].is_alive() or time.monotonic() < self._repair[0]):
            return False
        repair = threading.Thread(target=self._update_quietly, name="runbook-index")
        self._repair = time.monotonic() + REPAIR_EVERY_SECONDS, repair
        repair.start()
        repair.join(REPAIR_WAIT_SECONDS)
        return not repair.is_alive()

    def _nearest(self, audience: Audience, vector: Vectors, limit: int, held: str) -> dict[str, float]:
        return self.collections[audience].nearest(vector, limit, f"{self.encoder.name} {held}")

    def _update_quietly(self) -> None:
        try:
            self.check(_stop_at_exit, wait=False)
        except Timeout:
            log.info("Another load is updating the index.")
        except FirstlineError as error:
            log.warning("Runbooks are searched by keyword only. %s", error)

    def _index(self, audience: Audience) -> None:
        given = (RunbookRow.shelf == self.shelf.name) & (RunbookRow.audience == audience)
        with self.shelf.database.read() as session:
            digests = session.scalars(select(PassageRow.digest).join(RunbookRow).where(given)).all()
        if not digests:
            return
        held, probe = fingerprint(digests), self._stored([digests[0]])[0]
        try:
            self._nearest(audience, probe, 1, held)
        except Unavailable:
            self.collections[audience].hold(self.encoder.name, digests, self._stored, f"{self.encoder.name} {held}")
            self._nearest(audience, probe, 1, held)

    def _stored(self, digests: list[str]) -> Vectors:
        stored = self.embeddings.by_digest(digests)
        if len(stored) < len(digests):
            raise Busy("The runbooks changed while they were being indexed.")
        return np.array([stored[key] for key in digests])


def _stop_at_exit(*_: object) -> None:
    if not threading.main_thread().is_alive():
        raise Unavailable("The program is ending.")
