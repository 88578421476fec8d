"""The work that a server does without being asked. Every replica does all of it; rows are claimed in the database."""

import gc
import logging
import threading
from collections.abc import Callable
from functools import partial

from interfaces import metrics
from interfaces.demo import refresh_status
from interfaces.site import Site
from knowledge.download import wait_for_downloads

log = logging.getLogger(__name__)


class Background:
    """Each job has its own thread, so a slow tracker holds up nothing else."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.warm = threading.Event()
        self._stopping = threading.Event()

    def start(self) -> None:
        site = self.site
        jobs: list[tuple[str, float, Callable[[], object]]] = [
            ("desk", 1, site.desk.run_due),
            ("company", 5, site.company.run_due),
            *(("abandoned", 60, site.assistant(form).queue_abandoned) for form in site.settings.forms),
        ]
        if site.demo:
            jobs.append(("demo", 120, partial(refresh_status, site)))
        threading.Thread(target=self._warm_up, name="warm-up", daemon=True).start()
        for job in jobs:
            threading.Thread(target=self._repeat, args=job, name=job[0], daemon=True).start()

    def stop(self) -> None:
        """No job is waited for: each must survive a kill anyway."""
        self._stopping.set()

    def _warm_up(self) -> None:
        self._load_parts()
        self.warm.set()
        log.info("Ready.")
        if wait_for_downloads():
            self._load_parts()

    def _load_parts(self) -> None:
        site = self.site
        for part in (*map(site.assistant, site.settings.forms), site.company, site.runbooks, site.model):
            if part:
                _attempt("warm-up", part.warm_up)
        # What is loaded by now stays, and a full collection that walked it would stop every turn.
        gc.collect()
        gc.freeze()

    def _repeat(self, name: str, seconds: float, job: Callable[[], object]) -> None:
        while not self._stopping.wait(seconds):
            _attempt(name, job)


def _attempt(name: str, job: Callable[[], object]) -> None:
    try:
        job()
    except Exception:
        metrics.JOB_FAILURES.labels(name).inc()
        log.exception("A background job failed.", extra={"details": {"job": name}})
