"""From a first message to a ticket, as people do it."""

import html
import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import PICTURE
from tests.support.processes import eventually
from tests.support.redmine import running_redmine
from tests.support.server import serving

STORIES = {
    "en": {
        "opening": "The expense system has been rejecting my receipts for the last two hours",
        "question": "How do I reset a forgotten password?",
        "answers": {"impact": "Only me", "urgency": "Can't work", "contact": "noor@example.com"},
        "name": "My name is Noor Haddad",
        "correction": "Sorry, my email is actually n.haddad@example.org",
        "approve": "Approve",
    },
    "ja": {
        "opening": "2時間前から勤怠システムで打刻ができません",
        "question": "パスワードを忘れたときはどうすればいいですか？",
        "answers": {"impact": "自分だけです", "urgency": "仕事になりません", "contact": "mori@example.com"},
        "name": "森川と申します",
        "correction": "すみません、メールアドレスは n.haddad@example.org でした",
        "approve": "承認",
    },
}


def answer_until_review(reporter, site, story):
    answers = {**story["answers"], "reporter_name": story["name"]}
    for _ in range(10):
        asking = reporter.conversation(site).asking
        if asking.kind == "review":
            return
        if asking.kind == "field" and asking.field in answers:
            reporter.say(answers[asking.field])
        else:
            buttons = reporter.page.locator(".choices button").all_inner_texts()
            reporter.choose(buttons[0 if asking.kind == "confirm" else -1])
    raise AssertionError(reporter.replies.last.inner_text())


def confirm(reporter):
    expect(reporter.replies.last.locator(".tag")).to_have_text("REVIEW")
    receipt = reporter.choose(reporter.page.locator(".choices button.primary").inner_text())
    return re.search(r"REQ-\d+", receipt.inner_text())[0]


@pytest.mark.parametrize("language", STORIES)
def test_a_report_becomes_a_ticket(language, visitor, staff, shared):
    story = STORIES[language]
    # An English browser: the page must follow what the reporter writes.
    reporter = visitor().open()
    expect(reporter.say(story["opening"]).locator(".tag")).to_have_text("ASK")
    expect(reporter.page.locator("html")).to_have_attribute("lang", language)
    expect(reporter.field("affected")).to_contain_class("filled")
    filled = reporter.page.locator(".panel .field.filled").count()

    answer = reporter.say(story["question"])
    expect(answer.locator(".tag")).to_have_text("ANSWER")
    source = answer.locator(".source").first
    expect(source).to_contain_text("password-and-mfa.md")
    source.locator("summary").click()
    expect(source.locator(".text")).to_contain_text("Forgot password")
    expect(reporter.page.locator(".panel .field.filled")).to_have_count(filled)

    answer_until_review(reporter, shared.site, story)
    expect(reporter.say(story["correction"])).to_contain_text("n.haddad@example.org")
    before = reporter.page.locator(".log .text:not([data-gone])").all_inner_texts()
    reporter.page.reload()
    expect(reporter.page.locator(".log .text:not([data-gone])")).to_have_text(before)
    expect(reporter.field("contact")).to_contain_text("n.haddad@example.org")
    expect(reporter.page.locator(".choices")).to_be_in_viewport(ratio=1)
    number = confirm(reporter)
    assert shared.record(number).ticket is None

    operator = staff(language=language)
    operator.page.locator(f"#row-{number}").click()
    expect(operator.field("contact").locator(".value")).to_have_text("n.haddad@example.org")
    expect(operator.page.locator("#conversation")).to_contain_text(story["opening"])
    operator.press(story["approve"])

    expect(reporter.page.locator(".news")).to_contain_text(re.compile(r"FL-\d+"))
    ticket = shared.record(number).ticket
    expect(reporter.page.locator(".news")).to_contain_text(ticket)
    expect(operator.page.locator("#banners")).to_contain_text(ticket)


def test_a_japanese_report_with_a_screenshot_reaches_redmine(person_at, home, open_site, tmp_path):
    story = STORIES["ja"] | {"opening": "1時間前から勤怠システムに -エラー- と {{issue(1)}} が出て使えません"}
    story["answers"] = story["answers"] | {"impact": "チームの何人かです"}
    with (
        running_redmine(tmp_path / "redmine") as redmine,
        serving(home, FIRSTLINE_TRACKER=json.dumps(redmine.settings)) as server,
    ):
        reporter = person_at(server.url, "ja").open()
        reporter.attach("エラー画面.png", PICTURE)
        reporter.say(story["opening"])
        expect(reporter.page.locator(".attached")).to_contain_text("エラー画面.png")
        answer_until_review(reporter, open_site(), story)
        number = confirm(reporter)

        operator = person_at(server.url, "ja").sign_in("admin", server.password, f"/request?number={number}")
        expect(operator.page.locator("#attachments img")).to_have_js_property("naturalWidth", 64)
        operator.press("承認")
        link = operator.page.get_by_role("link", name="チケットを開く")
        path = link.get_attribute("href").removeprefix(redmine.url)
        expect(reporter.page.locator(".news")).to_contain_text(path.rpartition("/")[2])

        def issue():
            return redmine.admin.get(f"{path}.json", params={"include": "attachments"}).json()["issue"]

        [attachment] = eventually(lambda: issue()["attachments"])
        assert issue()["priority"]["name"] == "High"
        assert story["opening"] in html.unescape(redmine.page(path))
        assert attachment["filename"] == "エラー画面.png"
        assert redmine.admin.get(f"/attachments/download/{attachment['id']}").content == PICTURE


def test_an_open_page_carries_on_after_a_restart(person_at, home):
    with serving(home) as server:
        reporter = person_at(server.url).open()
        reporter.say(STORIES["en"]["opening"])
    expect(reporter.box).to_be_disabled()
    with serving(home, port=urlsplit(server.url).port):
        expect(reporter.page.get_by_role("dialog")).to_have_count(0)
        reporter.say("You can reach me at noor@example.com")
        expect(reporter.field("contact")).to_contain_text("noor@example.com")


def test_a_restart_loses_nothing(person_at, home):
    with serving(home) as server:
        reporter = person_at(server.url).open()
        reporter.say(STORIES["en"]["opening"])
        reporter.choose("Only me")
        before = reporter.page.locator(".chat").inner_text()
        operator = person_at(server.url).sign_in("admin", server.password)
    with serving(home) as server:
        reporter.url = operator.url = server.url
        expect(reporter.open().page.locator(".chat")).to_have_text(before, use_inner_text=True)
        reporter.say("You can reach me at noor@example.com")
        expect(reporter.field("contact")).to_contain_text("noor@example.com")
        expect(operator.open("/queue").page.locator("h1")).to_have_text(["Queue"])
