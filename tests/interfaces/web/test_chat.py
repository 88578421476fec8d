import pytest
from playwright.sync_api import expect

from schemas.accounts import Account
from schemas.turn import MAX_MESSAGE_CHARACTERS
from tests.support.browser import PICTURE

ODD = "costs $5 or $6 :smile: :red[x] **bold** `code` <b>tag</b> <img src=//x.invalid/a.png> ![i](//x.invalid/b) &amp;"
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}


def queue_from_the_panel(reporter, symptom):
    fields = {
        "symptom": symptom,
        "affected": "the label maker by the lifts",
        "site": "at home",
        "started_at": "20 minutes ago",
        "impact": "Only me",
        "urgency": "Can't work",
        "reporter_name": "Ines Carvalho",
        "contact": "ines@example.com",
    }
    for field, text in fields.items():
        with reporter.answered():
            reporter.edit_field(field, text)
    if reporter.page.locator(".choices").get_by_role("button", name="No", exact=True).count():
        reporter.choose("No")
    reporter.choose("Yes, send it")
    return reporter.page.locator("#receipt b").inner_text()


def test_text_shows_as_typed_wherever_it_goes(visitor, staff):
    reporter = visitor().open()
    number = queue_from_the_panel(reporter, ODD)
    expect(reporter.page.locator(".said").first).to_have_text(ODD)
    expect(reporter.field("symptom").locator(".value")).to_have_text(ODD)
    expect(reporter.page.locator(".REVIEW").last).to_contain_text(ODD)
    expect(reporter.page.locator(".history")).to_contain_text(ODD[:50])

    operator = staff()
    expect(operator.page.locator(f"#row-{number}")).to_contain_text(ODD[:50])
    operator.page.locator(f"#row-{number}").click()
    expect(operator.page.locator(".description")).to_contain_text(ODD)
    operator.submit("Merge", into=ODD[:60])
    expect(operator.toast).to_contain_text(ODD[:60])
    operator.press("Cancel", "dialog[open]")

    # A question goes to the chat, and its answer comes back, with nobody reloading.
    operator.submit("Ask the reporter", question=ODD)
    expect(reporter.page.locator(".news")).to_contain_text(ODD)
    reporter.say("It is the one on the third floor")
    operator.press("Show the latest")
    expect(operator.page.locator("#banners")).to_contain_text("It is the one on the third floor")
    operator.submit("Reject", reason=ODD)
    expect(reporter.page.locator(".news.rejection")).to_contain_text(ODD)
    for person in (reporter, operator):
        expect(person.page.locator(".fl :is(img, strong, code, .katex)")).to_have_count(0)


def test_nobody_opens_another_persons_conversation(visitor, staff):
    owner = visitor().open()
    owner.say("My webcam shows only a green picture")
    address = f"/?c={owner.conversation_name}"
    assert owner.page.url.endswith(address)
    assert "firstline" not in owner.page.evaluate("document.cookie")

    for stranger in (visitor().open(address), staff(address.replace("/", "/account"), "administrator").open(address)):
        expect(stranger.page.get_by_text("isn't one of yours")).to_be_visible()
        stranger.say("The printer is jammed")
        expect(stranger.page.locator("body")).not_to_contain_text("webcam")
    expect(owner.open(address).page.locator(".said")).to_have_text(["My webcam shows only a green picture"])


def test_conversations_are_listed_and_a_new_one_starts_empty(visitor):
    reporter = visitor().open()
    with reporter.answered():
        reporter.page.locator(".starters button").first.click()
    first = reporter.page.locator(".said").inner_text()
    reporter.page.get_by_role("link", name="New conversation").click()
    expect(reporter.page.locator(".welcome")).to_be_visible()
    expect(reporter.page.locator(".field.filled")).to_have_count(0)
    reporter.say("My headset makes no sound")
    expect(reporter.page.locator(".history a")).to_have_count(2)
    reporter.page.locator(".history a").last.click()
    expect(reporter.page.locator(".said")).to_have_text([first])
    reporter.page.go_back()
    expect(reporter.page.locator(".said")).to_have_text(["My headset makes no sound"])


def test_the_panel_works_on_a_phone(visitor):
    reporter = visitor(**PHONE).open()
    reporter.say("Slack won't open, write to ines@example.com")
    expect(reporter.field("contact")).to_be_hidden()
    reporter.page.locator(".panel-head").tap()
    with reporter.answered():
        reporter.edit_field("contact", "not an address")
    expect(reporter.field("contact").locator(".value")).to_have_text("ines@example.com")
    with reporter.answered():
        reporter.field("contact").locator("summary").click()
        reporter.press("Clear", "#field-contact")
    expect(reporter.field("contact")).to_contain_class("missing")
    assert reporter.page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_oversized_message_is_refused_and_kept(visitor):
    reporter = visitor().open()
    text = "x" * (MAX_MESSAGE_CHARACTERS + 1)
    reporter.box.fill(text)
    reporter.box.press("Enter")
    expect(reporter.toast).to_contain_text("50,000")
    expect(reporter.box).to_have_value(text)


def test_a_busy_browser_sends_a_message_once(visitor):
    reporter = visitor().open()
    reporter.say("Zoom crashes")
    # Streamlit sends a message after a timer of 0 ms. Here the page's own refresh comes due before that.
    reporter.page.evaluate("() => { const wait = setTimeout; setTimeout = (work, ms) => wait(work, ms || 3000) }")
    reporter.say("since 9:30")
    reporter.page.wait_for_timeout(4000)
    expect(reporter.replies).to_have_count(2, timeout=1)


def test_files_wait_for_a_first_message_and_secrets_are_hidden(visitor):
    reporter = visitor().open()
    reporter.attach("screen.png", PICTURE)
    reporter.page.get_by_test_id("stChatInputSubmitButton").click()
    expect(reporter.page.locator(".attached")).to_have_text("screen.png goes with your next message")
    reporter.attach("client.log", b"login failed password=Tr0ub4dor&3")
    reporter.say("Zoom crashes, my password is Hunter2!x9")
    expect(reporter.toast).to_contain_text("client.log is attached, with a password or key in it hidden")
    expect(reporter.page.locator(".attached li")).to_have_text(["client.log", "screen.png"])
    expect(reporter.page.locator("body")).not_to_contain_text("Hunter2")
    reporter.page.locator(".attached button").first.click()
    expect(reporter.page.locator(".attached li")).to_have_text(["screen.png"])


def test_a_waiting_request_can_be_withdrawn(visitor, shared):
    reporter = visitor().open()
    number = queue_from_the_panel(reporter, "It feeds blank tape")
    reporter.submit("Withdraw request")
    expect(reporter.page.locator("#receipt")).to_contain_text("Withdrawn")
    assert shared.record(number).state == "withdrawn"


@pytest.fixture
def no_notices_left(shared):
    yield
    for notice in shared.site.desk.notices.current():
        shared.site.desk.notices.take_down(Account.system(), notice.id)


def test_a_signed_in_reporter_joins_an_outage_in_two_clicks(staff, shared, no_notices_left):
    outage = shared.queued("The badge readers let nobody in")
    reporter = staff("/account", "reporter", full_name="Ines Carvalho", email="ines@example.com").open()
    operator = staff(f"/notices?same_as={outage}")
    operator.page.locator("[name=en]").fill("Badge readers are *down*")
    operator.press("Post a notice")

    expect(reporter.page.locator(".notices")).to_contain_text("Badge readers are *down*")
    with reporter.answered():
        reporter.press("I'm affected too")
    reporter.choose("Yes, send it")
    record = shared.record(reporter.page.locator("#receipt b").inner_text())
    assert (record.kind, record.group) == ("me_too", outage)
    assert record.fields == {"reporter_name": "Ines Carvalho", "contact": "ines@example.com"}

    operator.press("Take down")
    expect(reporter.page.locator(".notices")).to_have_count(0)
