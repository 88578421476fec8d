"""How much, and how often, a caller may send."""

import asyncio
import math
import threading
import time
from collections.abc import Callable

from fastapi import HTTPException, Request
from starlette.concurrency import run_in_threadpool

AT_ONCE = 2
PLACE_HELD_SECONDS = 0.1


class RateLimit:
    """A bucket for each caller, which holds one minute's calls and fills evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def admit(self, caller: str) -> None:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.get(caller, (self.per_minute, now))
            left = min(self.per_minute, left + (now - then) * self.per_minute / 60)
            if left < 1:
                wait = math.ceil((1 - left) * 60 / self.per_minute)
                reason = f"A token may make {self.per_minute:,} calls a minute."
                raise HTTPException(429, reason, {"Retry-After": str(wait)})
            self._buckets[caller] = left - 1, now


class Turnstile:
    """A few turns at a time, in the order that they came. Forty threads at once would finish fewer in a second."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(AT_ONCE)

    async def run[T](self, work: Callable[[], T]) -> T:
        async with self._places:
            running = asyncio.create_task(run_in_threadpool(work))
            # One that is this slow may be waiting for a model or a lookup, and mustn't hold up the rest.
            await asyncio.wait([running], timeout=PLACE_HELD_SECONDS)
        return await running


async def body_within(request: Request, limit: int) -> bytes:
    """Stops reading at the limit, whatever the caller declared."""
    too_large = HTTPException(413, f"The body is larger than {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)
