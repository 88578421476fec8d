import json
import shutil
from pathlib import Path

import pytest

from interfaces.site import Site
from knowledge.runbooks import Runbooks
from knowledge.runbooks.writing import supported
from schemas.settings import Settings
from schemas.turn import Context, Progress, Source
from tests.support.model_server import scripted_model

REPORTER = Context("test", "reporters")
JAPANESE = Context("test", "reporters", "ja")
OPERATOR = Context("test", "operators")
ALERT = """# QueueBacklogHigh

## Meaning

More messages are waiting than the workers can handle within ten minutes, so the queue is growing.

## Mitigation

Start two more workers, and watch the backlog until it falls. Code QB-4410 means that a worker has no licence.
"""
LONG_PROCEDURE = "# Draining the boiler\n\n" + "".join(
    f"{n}. Turn valve {n} a quarter turn and wait.\n" for n in range(1, 31)
)
SECRET = "# Resetting a VPN profile as administrator\n\nReset the VPN profile with the master key ZEBRA-7731.\n"


@pytest.fixture(scope="module")
def stocked(sample_home, tmp_path_factory):
    site = Site(Settings(home=shutil.copytree(sample_home, tmp_path_factory.mktemp("answers") / "home")))
    site.runbooks.add("QueueBacklogHigh.md", ALERT.encode())
    site.runbooks.add("QueueBacklogLow.md", ALERT.replace("High", "Low").replace("4410", "4411").encode())
    site.runbooks.add("boiler.md", LONG_PROCEDURE.encode())
    site.runbooks.add("admin.md", SECRET.encode(), "operators")
    return site


@pytest.fixture
def runbooks(stocked):
    return stocked.runbooks


@pytest.fixture
def model(stocked, monkeypatch):
    with scripted_model(monkeypatch) as model:
        model.runbooks = Site(Settings(home=stocked.settings.home, model="scripted")).runbooks
        yield model


def test_an_answer_is_the_row_and_the_section_is_a_click_away(runbooks):
    answer = runbooks.answer("What is the first response time for a P3?", REPORTER)
    assert answer.sources[0] == Source(document="priorities.md", heading="When you will hear from us")
    assert "4 working hours" in answer.text and "P1" not in answer.text
    assert "P1" in runbooks.section(answer.sources[0], "reporters")


def test_a_procedure_longer_than_a_passage_is_given_whole(runbooks):
    assert runbooks.answer("How do I drain the boiler?", REPORTER).text == LONG_PROCEDURE.split("\n\n")[1].strip()


@pytest.mark.parametrize(
    ("question", "context", "document", "note"),
    [
        ("パスワードは何文字以上必要ですか", JAPANESE, "security/password-and-mfa.md", "英語で書かれています"),
        ("How do I clear a paper jam?", REPORTER, "workplace/printer.md", "written in Japanese"),
    ],
)
def test_a_question_crosses_languages(runbooks, question, context, document, note):
    answer = runbooks.answer(question, context)
    assert document in [source.document for source in answer.sources[:2]] and note in answer.text


@pytest.mark.parametrize(
    ("question", "document", "heading"),
    [
        ("What does QueueBacklogLow mean?", "QueueBacklogLow.md", "Meaning"),
        ("how can I resolve queuebackloghigh", "QueueBacklogHigh.md", "Mitigation"),
        ("QueueBacklogHighの対処方法は？", "QueueBacklogHigh.md", "Mitigation"),
        ("what is QB-4411", "QueueBacklogLow.md", "Mitigation"),
    ],
)
def test_alert_names_and_codes_are_exact_hits(runbooks, question, document, heading):
    assert runbooks.answer(question, REPORTER).sources[0] == Source(document=document, heading=heading)


@pytest.mark.parametrize(
    ("question", "about", "words"),
    [
        ("and on a Mac?", "How do I clear the DNS cache?", "dscacheutil"),
        ("how do I fix it?", "The VPN keeps dropping", "SSL only"),
        ("how do I fix it?", "What does QueueBacklogHigh mean?", "two more workers"),
        ("どうすればいいですか", "複合機で紙が詰まった", "カバーを開けます"),
    ],
)
def test_a_follow_up_uses_what_went_before(runbooks, question, about, words):
    assert words in runbooks.answer(question, REPORTER, about).text


@pytest.mark.parametrize("question", ["Where can I park my bike?", "is it ok to bring my dog?", "What is ORA-12541?"])
def test_what_went_before_does_not_answer_another_question(runbooks, question):
    answer = runbooks.answer(question, REPORTER, "The VPN keeps dropping")
    assert (answer.answered, answer.sources, answer.text) == (False, [], "Sorry, the runbooks don't say.")


@pytest.mark.parametrize("text", ["", "???", "\0\ud800", "x" * 50_000], ids=["empty", "marks", "not text", "long"])
def test_nonsense_is_declined(runbooks, text):
    assert not runbooks.answer(text, REPORTER).answered and runbooks.suggest(text, REPORTER) is None


def test_steps_are_suggested_only_for_a_plain_fit(runbooks):
    assert "SSL only" in runbooks.suggest("my VPN connection keeps dropping", REPORTER).text
    for symptom in ("The whole office has no wireless", "Zoom shows the wrong time zone", "the expense tool is slow"):
        assert runbooks.suggest(symptom, REPORTER) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I entered my password on a strange page", "from another device"),
        ("ノートPCを盗まれました", "当番"),
        ("I left my work phone on the train", "当番"),
        ("All my files are encrypted and there is a ransom note on the screen", "Disconnect from the network"),
        ("ランサムウェアに感染したかもしれません", "Disconnect from the network"),
        ("I keep getting sign-in prompts on my phone that I didn't request", "Deny it, change your password"),
        ("身に覚えのないサインインの承認通知が届きました", "Deny it, change your password"),
    ],
)
def test_a_compromise_gets_first_steps(runbooks, text, words):
    assert words in runbooks.first_steps(text, REPORTER, compromise=True).text


def test_operators_text_reaches_no_reporter_and_no_prompt_made_for_one(model):
    question, runbooks = "How do I reset the VPN profile with the master key?", model.runbooks
    model.says("NO_ANSWER")
    replies = [ask(question, REPORTER) for ask in (runbooks.answer, runbooks.suggest, runbooks.first_steps)]
    assert model.requests and "ZEBRA" not in f"{replies} {model.heard}"
    assert "admin.md" not in runbooks.rank(question, "reporters")
    answer = runbooks.answer(question, OPERATOR)
    assert "ZEBRA" in answer.text and runbooks.section(answer.sources[0], "reporters") == ""


def test_shelves_are_apart(stocked):
    other = Runbooks(stocked.database, stocked.encoder, None, stocked.settings, "faq")
    assert other.documents() == [] and not other.answer("How do I drain the boiler?", REPORTER).answered


def test_a_model_answer_is_streamed_and_cited(model):
    grown = []
    model.says("Five wrong attempts lock the account. It unlocks by itself after **15 minutes**. [1]")
    context = Context("test", "reporters", progress=Progress(answer_grew=grown.append))
    answer = model.runbooks.answer("How long is a locked account locked for?", context)
    assert answer.text == "Five wrong attempts lock the account. It unlocks by itself after 15 minutes."
    assert (answer.sources[0].heading, answer.model_calls) == ("Locked account", 1)
    assert grown[0] == "Five wrong attempts lock the account."


@pytest.mark.parametrize(
    "reply",
    [
        "It is locked for 45 minutes. Then it unlocks. [1]",
        "15分でロックが解除されます。[1]",
        "It unlocks by itself after 15 minutes.\n" * 2,
        "1. Five\n2. wrong\n3. attempts\n4. lock\n5. the account",
        "NO_ANSWER",
        "",
        400,
    ],
)
def test_an_unsupported_reply_gives_way_to_the_extract(model, runbooks, reply):
    grown, question = [], "How long is a locked account locked for?"
    model.says(reply)
    answer = model.runbooks.answer(question, Context("test", "reporters", progress=Progress(answer_grew=grown.append)))
    assert answer.text == runbooks.answer(question, REPORTER).text and "45" not in "".join(grown)


@pytest.mark.parametrize(
    ("reply", "holds"),
    [
        ("1. Run `ipconfig /flushdns` and wait 2 minutes. [1]", True),
        ("ipconfig /flushdns を実行し、2分待ちます。[1]", True),
        ("Run ipconfig /flushdns. [2]", False),
        ("Run `ipconfig /release`.", False),
        ("Run ipconfig /release to clear the cache.", False),
        ("To clear the cache, run sudo reboot and wait.", False),
        ("Wait three minutes.", False),
        ("To clear the cache, see help.example.com and wait.", False),
        ("Your request has been approved by a manager.", False),
    ],
)
def test_citations_commands_and_numbers_must_be_in_the_passages(reply, holds):
    assert supported(reply, ["To clear the cache, run ipconfig /flushdns and wait two minutes."], "How?") is holds


def test_the_development_questions_keep_their_floor(site):
    lines = (Path(__file__).parents[2] / "scenarios/questions.jsonl").read_text(encoding="utf-8").splitlines()
    cited, declined = [], []
    for question in map(json.loads, lines):
        answer = site.runbooks.answer(question["text"], REPORTER)
        if question["document"]:
            cited.append(question["document"] in [Path(source.document).name for source in answer.sources[:2]])
        else:
            declined.append(not answer.answered)
    assert sum(cited) / len(cited) >= 0.9 and sum(declined) / len(declined) >= 0.85


def test_an_extract_starts_with_what_follows_a_matching_heading(open_site):
    runbooks = open_site().runbooks
    text = "Unplug it for a minute. Use the other desk meanwhile. Tell the duty manager. Guests can be let in by hand."
    runbooks.add("encoder.md", f"# Keys\n\n## The card encoder does not respond\n\n{text}\n".encode())
    assert runbooks.answer("Why does the card encoder not respond?", Context("t", "reporters")).text.startswith(
        "Unplug"
    )
