"""Runs tools for rules and for a model alike: checks, limits and records every call."""

import json
import logging
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python
from sqlalchemy import insert

from agent.tools import Tool
from desk import audit
from schemas.errors import FirstlineError
from schemas.lookup import Call, Outcome, Result
from schemas.monitoring import Observed
from schemas.settings import Settings
from schemas.turn import Context
from storage.database import Database
from storage.tables.lookups import LookupRow

CACHE_SECONDS = 10
MOST_CACHED = 1_000
ADD_LOOKUP = insert(LookupRow)

log = logging.getLogger(__name__)


class Executor:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings.triage
        self._cache: dict[object, tuple[float, Observed[Any] | None]] = {}
        self._paused_until: dict[Tool, float] = {}

    def run(self, tools: Iterable[Tool], calls: Sequence[Call], context: Context) -> list[Result]:
        """One result for each call. Only `tools` can be called."""
        return Task(self, tools, context).run(calls)

    def side_by_side(self, calls: Sequence[tuple[Tool, Call]], context: Context) -> list[Result]:
        timeout = self.settings.lookup_timeout
        deadline = time.monotonic() + timeout
        for _, call in calls:
            context.progress.lookup_started(call.tool)
        running = {n: self._start(tool, call, context) for n, (tool, call) in enumerate(calls) if not tool.local}
        results = {n: self._call(tool, call, context) for n, (tool, call) in enumerate(calls) if tool.local}
        wait(running.values(), max(deadline - time.monotonic(), 0))
        for number, future in running.items():
            tool, call = calls[number]
            if future.done():
                results[number] = future.result()
            else:
                # The next reporters shouldn't each wait for a source that hangs.
                self._paused_until[tool] = time.monotonic() + CACHE_SECONDS
                results[number] = Result(
                    call, "failed", error=f"No answer in {timeout:g} s.", milliseconds=timeout * 1e3
                )
        return [replace(results[n], source=results[n].source or tool.source) for n, (tool, _) in enumerate(calls)]

    def record(self, results: Iterable[Result], context: Context) -> None:
        whose = {"actor": context.actor, "conversation": context.conversation}
        lookups, entries = [], []
        for result in results:
            timed = {"tool": result.call.tool, "milliseconds": result.milliseconds}
            lookups.append({"args": result.call.args, "result": described(result), "error": result.error, **timed})
            entries.append({"action": "lookup", "details": {"outcome": result.outcome, **timed}})
        if lookups:
            with self.database.write() as session:
                session.connection().execute(ADD_LOOKUP, [row | whose for row in lookups])
                session.connection().execute(audit.ADD, [row | whose for row in entries])

    def _start(self, tool: Tool, call: Call, context: Context) -> Future[Result]:
        future: Future[Result] = Future()
        if time.monotonic() < self._paused_until.get(tool, 0):
            future.set_result(Result(call, "failed", error="It gave no answer a moment ago."))
        else:
            # A thread of its own, since calls that hang would use up a pool and keep the process from ending.
            threading.Thread(target=lambda: future.set_result(self._call(tool, call, context)), daemon=True).start()
        return future

    def _call(self, tool: Tool, call: Call, context: Context) -> Result:
        started = time.perf_counter()
        try:
            result = self._judged(call, self._observe(tool, call, context), context)
        except FirstlineError as error:
            result = Result(call, "failed", error=str(error))
        except Exception as error:  # a fault in one tool mustn't cost a report
            log.exception("The tool %s failed.", tool.name)
            result = Result(call, "failed", error=type(error).__name__)
        return replace(result, milliseconds=round((time.perf_counter() - started) * 1e3, 2))

    def _observe(self, tool: Tool, call: Call, context: Context) -> Observed[Any] | None:
        key = tool, _identity(call), context.audience, context.language, context.now.date()
        expiry, observed = self._cache.get(key, (0, None))
        if time.monotonic() >= expiry:
            observed = tool.function(tool.arguments.model_validate(call.args), context)
            if len(self._cache) > MOST_CACHED:
                self._cache = {}
            if not tool.local:
                self._cache[key] = time.monotonic() + CACHE_SECONDS, observed
        return observed

    def _judged(self, call: Call, observed: Observed[Any] | None, context: Context) -> Result:
        if observed is None:
            return Result(call, "not_found")
        outcome: Outcome = "empty" if observed.value in (None, [], {}) else "found"
        if observed.at and context.now - observed.at > timedelta(minutes=self.settings.stale_minutes):
            outcome = "stale"
        return Result(call, outcome, observed.value, observed.source, observed.at)


class Task:
    """The lookups for one question or draft. They share an allow-list and a budget, and none is made twice."""

    def __init__(self, executor: Executor, tools: Iterable[Tool], context: Context) -> None:
        self.executor = executor
        self.tools = {tool.name: tool for tool in tools}
        self.context = context
        self._results: dict[str, Result] = {}
        self._unrecorded: list[Result] | None = None

    @property
    def results(self) -> list[Result]:
        return list(self._results.values())

    def run(self, calls: Sequence[Call]) -> list[Result]:
        new = {_identity(call): call for call in calls if _identity(call) not in self._results}
        budget = self.executor.settings.most_lookups - sum(each.outcome != "refused" for each in self.results)
        accepted: dict[str, Call] = {}
        results: dict[str, Result] = {}
        for identity, call in new.items():
            if objection := self._objection(call) or (len(accepted) >= budget and "Too many lookups."):
                results[identity] = Result(call, "refused", error=objection)
            else:
                accepted[identity] = call
        ran = self.executor.side_by_side([(self.tools[call.tool], call) for call in accepted.values()], self.context)
        results |= zip(accepted, ran, strict=True)
        self._results |= {identity: results[identity] for identity in new}
        if self._unrecorded is None:
            self.executor.record(results.values(), self.context)
        else:
            self._unrecorded += results.values()
        return [self._results[_identity(call)] for call in calls]

    @contextmanager
    def recorded_together(self) -> Iterator[None]:
        """Several runs share one transaction, at the end."""
        self._unrecorded = []
        try:
            yield
        finally:
            results, self._unrecorded = self._unrecorded, None
            self.executor.record(results, self.context)

    def _objection(self, call: Call) -> str | None:
        if call.tool not in self.tools:
            return "This tool isn't offered here."
        try:
            self.tools[call.tool].arguments.model_validate(call.args)
        except ValidationError as error:
            return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        return None


def described(result: Result) -> dict[str, Any]:
    """As JSON, for the record and for a model."""
    parts = {"outcome": result.outcome, "value": result.value, "source": result.source, "at": result.at}
    return dict(to_jsonable_python(parts, exclude_none=True, fallback=str))


def _identity(call: Call) -> str:
    return json.dumps([call.tool, call.args], sort_keys=True, default=str)
