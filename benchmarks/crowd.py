"""Many reporters at once through the API, and the server's memory: python -m benchmarks.crowd [--turns 20000]"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import aiohttp

from benchmarks.timing import Json, report, resident_megabytes
from interfaces.demo import load_sample
from interfaces.scenarios.script import Scenario, read_scenarios
from interfaces.site import Site
from schemas.accounts import Account
from schemas.settings import Settings
from tests.support.server import ROOT, Server, serving

SECONDS_BETWEEN_MESSAGES = 3
ROUND_SECONDS = 24
CONVERSATION_SECONDS = 21
TARGET = 200
HELD_WITHIN = 0.3

SCENARIOS = [each for path in sorted(ROOT.glob("tests/scenarios/**/incident.yaml")) for each in read_scenarios(path)]
"""Together they have more clauses than the encoder's cache holds."""
NUMBERS = count()


class Crowd:
    def __init__(self, server: Server, token: str, arriving_within: float = 0) -> None:
        self.server, self.token, self.arriving_within = server, token, arriving_within
        self.times: list[float] = []
        self.sent = Counter[str]()
        self.faults = 0
        self.seconds = 0.0

    def run(self, reporters: int, pause: float, until: Iterator[bool]) -> Crowd:
        async def gather() -> None:
            headers, connector = {"Authorization": f"Bearer {self.token}"}, aiohttp.TCPConnector(limit=0)
            async with aiohttp.ClientSession(self.server.url, headers=headers, connector=connector) as client:
                start = time.monotonic()
                await asyncio.gather(*(self._report(client, pause, until) for _ in range(reporters)))
                self.seconds = time.monotonic() - start
                for name in self.sent:
                    await self._check(client, name)

        asyncio.run(gather())
        return self

    async def _report(self, client: aiohttp.ClientSession, pause: float, until: Iterator[bool]) -> None:
        await asyncio.sleep(random.uniform(0, self.arriving_within))
        for number in NUMBERS:
            name, turn = f"crowd-{number}", Json()
            for message in _script(number, turn):
                if next(until):
                    return
                start = time.perf_counter()
                async with client.post("/api/turns", json={"conversation": name, **message}) as response:
                    turn.update(await response.json())
                self.times.append(time.perf_counter() - start)
                self.faults += response.status != 200 or turn["conversation"] != name
                self.sent[name] += 1
                await asyncio.sleep(pause - self.times[-1])

    async def _check(self, client: aiohttp.ClientSession, name: str) -> None:
        """Nothing lost and nothing mixed up: the stored conversation has exactly as many turns as were sent."""
        async with client.get(f"/api/conversations/{name}") as response:
            stored = (await response.json()).get("exchanges", [])
        self.faults += [each["turn"]["conversation"] for each in stored] != [name] * self.sent[name]


def _script(number: int, turn: Json) -> Iterator[Json]:
    scenario = SCENARIOS[number % len(SCENARIOS)]
    clock = {"now": scenario.now.isoformat(), "timezone": str(scenario.timezone)}
    return ({"text": text, **clock} for text in _texts(scenario, turn))


def _texts(scenario: Scenario, turn: Json) -> Iterator[str]:
    """Answers whatever `turn` asks, through to the receipt."""
    yield from (line.say for line in scenario.opening)
    for _ in range(12):
        if not (asking := turn.get("asking")):
            return
        answers = scenario.answers.get(asking.get("field", "")) if asking["kind"] == "field" else None
        yield answers[-1].say if answers else "yes" if asking["kind"] in ("confirm", "review") else "no"


def at_once(server: Server, token: str) -> None:
    """An opening message costs several times what an answer does, so it matters whether all begin together."""
    for arriving_within in (SECONDS_BETWEEN_MESSAGES, CONVERSATION_SECONDS):
        held = _holds(server, token, TARGET, arriving_within)
        for reporters in range(TARGET + 25, 1000, 25) if held else range(TARGET - 25, 0, -25):
            if _holds(server, token, reporters, arriving_within) != held:
                break


def _holds(server: Server, token: str, reporters: int, arriving_within: float) -> bool:
    end = time.monotonic() + arriving_within + ROUND_SECONDS
    crowd = Crowd(server, token, arriving_within)
    crowd.run(reporters, SECONDS_BETWEEN_MESSAGES, (time.monotonic() > end for _ in count()))
    # Without the quiet while the first few arrive, which would flatter the figure.
    times = crowd.times[-reporters * (ROUND_SECONDS // SECONDS_BETWEEN_MESSAGES + 1) :]
    report(f"{reporters} reporters, arriving within {arriving_within} s", times, f"faults={crowd.faults}")
    return not crowd.faults and sorted(times)[len(times) * 95 // 100] <= HELD_WITHIN


def memory(server: Server, token: str, turns: int) -> None:
    for quarter in range(1, 5):
        crowd = Crowd(server, token).run(4, 0, (sent >= turns // 4 for sent in count()))
        rate, megabytes = len(crowd.times) / crowd.seconds, resident_megabytes(server.process.pid)
        print(f"after {turns * quarter // 4} more turns: {megabytes:.0f} MB, {rate:.0f} turns/s, faults={crowd.faults}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20_000, help="for the memory run; 0 leaves it out")
    turns = parser.parse_known_args()[0].turns
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Settings(home=Path(folder, "home")))
        load_sample(site)
        token = site.accounts.tokens.issue(Account.system(), "benchmark")[1].get_secret_value()
        with serving(site.settings.home, FIRSTLINE_SERVER__REQUESTS_PER_MINUTE="1000000") as server:
            at_once(server, token)
            if turns:
                memory(server, token, turns)


if __name__ == "__main__":
    main()
