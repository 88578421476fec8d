"""Floors for the built-in reader, on the scenarios that it was developed with."""

from functools import partial
from pathlib import Path

import pytest

from interfaces.scenarios.player import play
from interfaces.scenarios.score import score
from interfaces.scenarios.script import read_scenarios
from schemas.turn import Reporter
from tests.support.chat import Chat

SCENARIOS = Path(__file__).with_name("scenarios")
SECURITY_ON_CALL = "+81355550104"


def played(site, file, form="incident"):
    send = partial(site.assistant(form).turn, reporter=Reporter(owner="tester"))
    return [play(scenario, send) for scenario in read_scenarios(SCENARIOS / file)]


def shortfalls(plays):
    return "\n".join(str(each) for each in plays if each.fell_short)


@pytest.mark.parametrize(("file", "form"), [("incident.yaml", "incident"), ("bulky-waste.yaml", "bulky-waste")])
def test_each_language_stays_above_the_floor(site, file, form):
    plays = played(site, file, form)
    for figures in score(plays)["by_language"].values():
        assert figures["right"] >= 0.95, shortfalls(plays)
        assert figures["wrong"] <= 0.02, shortfalls(plays)
        assert figures["checks_passed"] is None or figures["checks_passed"] >= 0.9, shortfalls(plays)
        assert figures["needless_questions"] <= 0.3, shortfalls(plays)
        assert figures["guesses_refused"] <= 0.15, shortfalls(plays)


@pytest.mark.parametrize("file", ["reported.yaml", "emergencies.yaml"])
def test_every_one_passes(site, file):
    plays = played(site, file)
    assert all(each.outcome == "right" and not each.faults for each in plays), shortfalls(plays)


@pytest.mark.parametrize("scenario", read_scenarios(SCENARIOS / "emergencies.yaml"), ids=lambda each: each.id)
def test_a_compromise_gets_the_number_at_once_and_is_never_closed_as_solved(site, scenario):
    chat = Chat(site)
    assert SECURITY_ON_CALL in chat.say(scenario.opening[0].say).reply
    assert chat.say({"en": "That fixed it", "ja": "解決しました"}[scenario.lang]).state == "open"
