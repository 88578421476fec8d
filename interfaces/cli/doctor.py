"""`firstline doctor`. Each check returns a few words when all is well, and raises when it isn't."""

import os
import shutil
from collections.abc import Callable

from sqlalchemy import text

from connectors.trackers import connect_tracker
from interfaces.cli.terminal import say, show
from interfaces.settings import read_settings
from interfaces.site import Site
from knowledge.encoder import search_encoder
from knowledge.runbooks.reranker import Reranker
from schemas.errors import FirstlineError
from schemas.settings import Settings

LEAST_FREE_BYTES = 500_000_000


def doctor() -> None:
    settings = read_settings()
    language, failed = settings.language, []
    checkup = Checkup(settings)
    for name, check in checkup.checks.items():
        try:
            show(f"ok    {name:<11}{check()}")
        except (FirstlineError, OSError) as error:
            failed.append(name)
            show(f"FAIL  {name:<11}{error}\n{'':<17}{say(f'doctor.fix.{name}', language)}")
            if name == "home":
                break
    if failed:
        raise FirstlineError(say("doctor.failed", language, names=", ".join(failed)))


class Checkup:
    site: Site

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.checks: dict[str, Callable[[], str]] = {
            "settings": self._variables,
            "home": self._home,
            "encoder": self._encoder,
            "forms": self._forms,
            "company": self._company,
            "runbooks": self._runbooks,
            "model": self._model,
            "tracker": self._tracker,
            "monitoring": self._monitoring,
        }

    def _say(self, key: str, **values: object) -> str:
        return say(f"doctor.{key}", self.settings.language, **values)

    def _variables(self) -> str:
        ours = (name for name in os.environ if name.upper().startswith("FIRSTLINE_"))
        unknown = [name for name in ours if name.lower().split("_", 1)[1].split("__")[0] not in Settings.model_fields]
        if unknown:
            raise FirstlineError(self._say("unknown_variables", names=", ".join(unknown)))
        return self._say("known_variables")

    def _home(self) -> str:
        self.site = Site(self.settings)
        database, free = self.site.database, shutil.disk_usage(self.settings.home).free
        with database.write() as session:
            verdict = session.scalar(text("PRAGMA quick_check(1)")) if database.embedded else "ok"
        if verdict != "ok":
            raise FirstlineError(self._say("damaged", cause=verdict))
        found = self._say("home", home=self.settings.home, database=database.engine.name, gigabytes=free / 1e9)
        if free < LEAST_FREE_BYTES:
            raise FirstlineError(found)
        return found

    def _encoder(self) -> str:
        encoders = {each.name: each for each in (self.site.encoder, search_encoder(self.site.encoder, self.settings))}
        for encoder in encoders.values():
            encoder.encode(["hello"])
        Reranker(self.settings).score("hello", "hello")
        return ", ".join([*encoders, self.settings.runbooks.reranker])

    def _forms(self) -> str:
        return ", ".join(self.site.form(form).title(self.settings.language) for form in self.settings.forms)

    def _company(self) -> str:
        company = self.site.company
        items, teams = len(list(company.inventory)), len(list(company.teams))
        return self._say(
            "company" if items else "no_company", items=items, teams=teams, tickets=company.tickets.count()
        )

    def _runbooks(self) -> str:
        _raise_any(self.site.runbooks.check())
        count = len(self.site.runbooks.documents())
        return self._say("runbooks" if count else "no_runbooks", count=count)

    def _model(self) -> str:
        if not self.site.model:
            return self._say("no_model")
        _raise_any(self.site.model.check())
        return str(self.settings.model)

    def _tracker(self) -> str:
        if tracker := connect_tracker(self.settings.tracker):
            _raise_any(tracker.check())
        return self.settings.tracker.kind

    def _monitoring(self) -> str:
        problems = self.site.company.monitoring.check()
        _raise_any([f"{name}: {problem}" for name, found in problems.items() for problem in found])
        return ", ".join(problems) or self._say("no_monitoring")


def _raise_any(problems: list[str]) -> None:
    if problems:
        raise FirstlineError(" ".join(problems))
