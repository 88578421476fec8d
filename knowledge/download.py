"""Fetches and converts a model, once for each machine, without holding up a report."""

import logging
import re
import threading
import time
from concurrent.futures import Future, wait
from pathlib import Path
from typing import ClassVar

from schemas.errors import Unavailable
from storage.cache import made_once

LONGEST_WAIT_SECONDS = 3600
REPORTERS_WAIT_SECONDS = 45

log = logging.getLogger(__name__)


class StillDownloading(Unavailable):
    pass


class Download:
    hurried: ClassVar[bool] = False
    """Set in a process that takes reports. It goes on without a model that is slow to come."""

    def __init__(self, name: str, cache: Path) -> None:
        self._name = name
        self._folder = cache / "models" / re.sub(r"[^\w.-]+", "--", name)
        self._lock = threading.Lock()
        self._attempt: Future[Path] | None = None
        self._deadline = 0.0

    def folder(self) -> Path:
        """Raises `StillDownloading`, or whatever stopped the download. The call after that tries again."""
        if self._folder.exists():
            return self._folder
        attempt = self._under_way()
        if not wait([attempt], max(self._deadline - time.monotonic(), 0) if self.hurried else None).done:
            raise StillDownloading(f"The model {self._name} is still being downloaded.")
        with self._lock:
            self._attempt = None
        return attempt.result()

    def _under_way(self) -> Future[Path]:
        with self._lock:
            if self._attempt is None:
                self._attempt, self._deadline = Future(), self._deadline or time.monotonic() + REPORTERS_WAIT_SECONDS
                # A daemon, since a stalled download mustn't keep the process from ending.
                threading.Thread(target=self._run, args=[self._attempt], name="download", daemon=True).start()
            return self._attempt

    def _run(self, outcome: Future[Path]) -> None:
        try:
            outcome.set_result(made_once(self._folder, self._fetch))
        except Exception as error:  # whoever waits raises it
            outcome.set_exception(error)

    def _fetch(self, target: Path) -> None:
        from huggingface_hub import constants, snapshot_download

        from knowledge.conversion import SOURCE_FILES, convert

        # Set to "never" as a huge number, this overflows the HTTP client's wait for a connection.
        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT_SECONDS)
        log.info("Fetching and converting %s. This happens once.", self._name)
        name = self._name
        convert(Path(name if Path(name).is_dir() else snapshot_download(name, allow_patterns=SOURCE_FILES)), target)


def wait_for_downloads() -> bool:
    """False if none was under way."""
    downloads = [thread for thread in threading.enumerate() if thread.name == "download"]
    for thread in downloads:
        thread.join()
    return bool(downloads)
