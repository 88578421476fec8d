"""Serves several threads with one call."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from itertools import islice
from queue import SimpleQueue


class Batcher[Item, Result]:
    """What arrives while `work` is busy goes into its next call together. Nobody waits for company."""

    def __init__(self, work: Callable[[list[Item]], Sequence[Result]]) -> None:
        self._work = work
        self._waiting = SimpleQueue[tuple[Sequence[Item], Future[list[Result]]]]()
        self._working = threading.Lock()

    def __call__(self, items: Sequence[Item]) -> list[Result]:
        future = Future[list[Result]]()
        self._waiting.put((items, future))
        with self._working:
            if not future.done():
                self._serve()
        return future.result()

    def _serve(self) -> None:
        calls = [self._waiting.get() for _ in range(self._waiting.qsize())]
        try:
            results = iter(self._work([item for items, _ in calls for item in items]))
        except BaseException as error:  # each caller raises it, this one too
            for _, future in calls:
                future.set_exception(error)
        else:
            for items, future in calls:
                future.set_result(list(islice(results, len(items))))
