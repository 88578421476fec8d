"""The API takes a few turns at a time, yet one that waits for something holds up nobody."""

import asyncio
import threading

from interfaces.api import limits
from interfaces.api.limits import AT_ONCE, Turnstile


def through(works):
    async def gather():
        turnstile = Turnstile()
        return await asyncio.gather(*map(turnstile.run, works), return_exceptions=True)

    return asyncio.run(gather())


def test_only_a_few_work_at_once(monkeypatch):
    monkeypatch.setattr(limits, "PLACE_HELD_SECONDS", 60)
    places, together = threading.Semaphore(AT_ONCE), threading.Barrier(AT_ONCE, timeout=10)

    def work():
        had_a_place = places.acquire(blocking=False)
        together.wait()
        places.release()
        return had_a_place

    assert through([work] * AT_ONCE * 5) == [True] * AT_ONCE * 5


def test_slow_turns_give_up_their_places():
    last_ran = threading.Event()
    assert through([*[lambda: last_ran.wait(10)] * AT_ONCE, last_ran.set]) == [*[True] * AT_ONCE, None]


def test_a_failure_reaches_its_caller_and_frees_its_place():
    *failures, last = through([*[lambda: 1 / 0] * AT_ONCE, lambda: "done"])
    assert ({type(each) for each in failures}, last) == ({ZeroDivisionError}, "done")
