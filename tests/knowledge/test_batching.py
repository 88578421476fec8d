"""Threads that share a call each get their own results."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from knowledge.batching import Batcher
from knowledge.encoder import LocalEncoder
from schemas.settings import Settings
from tests.support.processes import eventually


def test_what_arrives_meanwhile_goes_into_one_call():
    calls, go_on = [], threading.Event()

    def double(numbers):
        calls.append(sorted(numbers))
        go_on.wait(10)
        return [number * 2 for number in numbers]

    batcher = Batcher(double)
    with ThreadPoolExecutor(3) as threads:
        first = threads.submit(batcher, [1])
        assert eventually(lambda: calls)
        others = [threads.submit(batcher, numbers) for numbers in ([2, 3], [4])]
        assert eventually(lambda: batcher._waiting.qsize() == 2)
        go_on.set()
    assert [each.result() for each in (first, *others)] == [[2], [4, 6], [8]]
    assert calls == [[1], [2, 3, 4]]


def test_a_failure_reaches_its_caller_and_spoils_no_later_call():
    batcher = Batcher(lambda numbers: [1 / number for number in numbers])
    with pytest.raises(ZeroDivisionError):
        batcher([0])
    assert batcher([2]) == [0.5]


def test_a_vector_is_the_same_in_any_company():
    settings = Settings()
    alone, crowded = (LocalEncoder(settings.encoder, settings.cache) for _ in range(2))
    texts = [f"Printer {number} jams{' again and again' * (number % 4)}" for number in range(24)]
    with ThreadPoolExecutor(8) as threads:
        together = np.concatenate(list(threads.map(lambda text: crowded.encode([text]), texts)))
    assert (np.concatenate([alone.encode([text]) for text in texts]) * together).sum(axis=1).min() > 0.999
