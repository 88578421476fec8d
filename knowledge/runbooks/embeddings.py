"""The vectors of a shelf's passages, sentences, headings and words, kept in SQL."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from sqlalchemy import delete, select, text

from knowledge.encoder import Encoder, Vectors
from knowledge.runbooks.lexicon import vocabulary
from knowledge.runbooks.passages import statements
from knowledge.runbooks.shelf import Shelf, digest
from schemas.runbooks import OnProgress
from storage.database import bump_version
from storage.tables.runbooks import PassageRow, RunbookRow, RunbookVectorRow

BATCH = 128
WORKERS = 2
KEYS_IN_A_QUERY = 2000

INSERT = text("INSERT INTO runbook_vectors VALUES (:shelf, :encoder, :digest, :vector) ON CONFLICT DO NOTHING")


class Embeddings:
    def __init__(self, shelf: Shelf, encoder: Encoder) -> None:
        self.shelf = shelf
        self.encoder = encoder
        self._on_shelf = RunbookVectorRow.shelf == shelf.name
        self._mine = self._on_shelf & (RunbookVectorRow.encoder == encoder.name)

    def stored(self, texts: Collection[str]) -> dict[str, Vectors]:
        """Those of the texts that have been embedded."""
        wanted = {digest(text.encode()): text for text in texts}
        found = self.by_digest(list(wanted))
        return {text: found[key] for key, text in wanted.items() if key in found}

    def by_digest(self, digests: list[str]) -> dict[str, Vectors]:
        query = select(RunbookVectorRow.digest, RunbookVectorRow.vector).where(self._mine)
        with self.shelf.database.read() as session:
            return {
                key: np.frombuffer(vector, "<f2").astype(np.float32)
                for keys in _parts(digests, KEYS_IN_A_QUERY)
                for key, vector in session.execute(query.where(RunbookVectorRow.digest.in_(keys)))
            }

    def update(self, on_progress: OnProgress, seal: str) -> None:
        """Embeds what is new and forgets what is gone. Raises `Unavailable`; what was embedded until then is kept."""
        with self.shelf.database.read() as session:
            held = set(session.scalars(select(RunbookVectorRow.digest).where(self._mine))) - {seal}
            columns = select(PassageRow.text, PassageRow.heading, PassageRow.words)
            passages = session.execute(columns.join(RunbookRow).where(RunbookRow.shelf == self.shelf.name)).all()
        texts = [*vocabulary(row.words for row in passages), *(text for row in passages for text in row[:2])]
        texts += (text for row in passages for text in statements(row.heading, row.text))
        wanted = {digest(text.encode()): text for text in texts}
        if wanted.keys() != held:
            self._embed(sorted((wanted[key] for key in wanted.keys() - held), key=len), on_progress)
            self._forget(list(held - wanted.keys()))

    def seal(self) -> str:
        """The key of an empty row, saved last, which says that these very documents are embedded and indexed."""
        with self.shelf.database.read() as session:
            ids = session.scalars(select(RunbookRow.id).where(RunbookRow.shelf == self.shelf.name)).all()
        return digest(f"complete {sorted(ids)}".encode())

    def is_sealed(self, seal: str) -> bool:
        return bool(self.by_digest([seal]))

    def set_seal(self, seal: str) -> None:
        self._store({seal: b""})

    def _embed(self, texts: list[str], on_progress: OnProgress) -> None:
        # Dealt out like cards, so that each batch takes as long as the next and progress is even.
        count = -(-len(texts) // BATCH)
        batches = [texts[start::count] for start in range(count)]
        done = 0
        with ThreadPoolExecutor(WORKERS) as workers:
            for start in range(0, count, WORKERS):
                on_progress("embedding", done, len(texts))
                done += sum(workers.map(self._save, batches[start : start + WORKERS]))
        on_progress("embedding", done, len(texts))

    def _save(self, texts: list[str]) -> int:
        vectors = zip(texts, self.encoder.encode(texts), strict=True)
        self._store({digest(text.encode()): vector.astype("<f2").tobytes() for text, vector in vectors})
        return len(texts)

    def _store(self, vectors: dict[str, bytes]) -> None:
        owner = {"shelf": self.shelf.name, "encoder": self.encoder.name}
        with self.shelf.database.write() as session:
            session.execute(INSERT, [owner | {"digest": key, "vector": vector} for key, vector in vectors.items()])

    def _forget(self, digests: list[str]) -> None:
        with self.shelf.database.write() as session:
            bump_version(session, self.shelf.version_name)
            session.execute(delete(RunbookVectorRow).where(self._on_shelf, ~self._mine))
            for keys in _parts(digests, KEYS_IN_A_QUERY):
                session.execute(delete(RunbookVectorRow).where(self._mine, RunbookVectorRow.digest.in_(keys)))


def _parts(keys: list[str], size: int) -> list[list[str]]:
    return [keys[start : start + size] for start in range(0, len(keys), size)]
