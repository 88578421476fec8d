from datetime import datetime

import pytest

from schemas.accounts import Account
from tests.support.chat import Chat

TODAY = datetime.fromisoformat("2025-08-27T10:00:00+09:00")
ANSWERS = {
    "name": "電電太郎です",
    "address": "東京都港区港南1-2-3",
    "phone": "090-5550-0199",
    "time_slot": "午前",
    "pickup_location": "マンションのごみ捨て場に置きます",
}


@pytest.fixture
def chat(open_site):
    chat = Chat(open_site(), "bulky-waste", TODAY)
    chat.say("来週の水曜日に、ソファを一脚回収に来てもらえますか？")
    return chat


def test_from_the_first_message_to_a_booking(chat):
    assert chat.last.fields == {"item_description": "ソファ", "quantity": 1}
    assert (chat.last.status, chat.last.asking.kind, chat.last.asking.value) == ("ASK", "confirm", "2025-09-03")
    summary = chat.until("review", None, **ANSWERS)
    assert (summary.fields["name"], summary.fields["pickup_location"]) == ("電電太郎", "マンションのごみ捨て場")
    assert "2,000円" in summary.reply
    assert chat.say("名前は電電太郎ではなく電電次郎です").fields == {**summary.fields, "name": "電電次郎"}

    desk = chat.site.desk
    assert list(desk.queue.records(Account.system())) == []
    request = chat.say("はい").request
    desk.decisions.approve(Account.system(), request, None)
    desk.outbox.deliver(request)
    [record] = desk.queue.records(Account.system())
    assert record.ticket in desk.news(request)[-1].text
    assert "2025年9月3日" in desk.news(request)[-1].text


@pytest.mark.parametrize(
    ("question", "tool", "words"),
    [
        ("おいくらですか？", "estimate_fee", "2,000円"),
        ("How much would three chairs be?", "estimate_fee", "¥1,200"),
        ("年末年始も収集はありますか？", "check_collectible", "12月31日"),
        ("Is there a collection on 2 September?", "check_collectible", "There is a collection on Tuesday 2 September"),
        ("冷蔵庫も出せますか？", "check_collectible", "収集できません"),
        ("Do I have to be at home?", "search_runbooks", "The crew takes anything with a sticker"),
    ],
)
def test_a_question_is_answered_at_once_and_the_conversation_resumes(chat, question, tool, words):
    before = chat.say("はい")
    turn = chat.say(question)
    assert (turn.status, turn.lookups[-1].tool, turn.lookups[-1].ok) == ("ANSWER", tool, True)
    assert words in turn.reply
    assert (turn.fields, turn.asking) == (before.fields, before.asking)


def test_a_day_without_a_collection_is_refused_with_the_nearest_ones(chat):
    chat.until("review", None, **ANSWERS)
    turn = chat.say("収集日を12月31日に変えてください")
    assert turn.fields["preferred_date"] == "2025-09-03"
    assert "12月30日" in turn.reply
    assert "1月2日" in turn.reply


def test_correcting_the_item_is_no_answer_to_the_question_for_a_name(chat):
    chat.say("はい")
    fields = chat.say("ソファではなく本棚でした").fields
    assert (fields["item_description"], fields.get("name")) == ("本棚", None)


def test_a_date_that_has_passed_is_flagged_to_the_operator(chat):
    chat.until("review", None, **ANSWERS)
    request = chat.say("はい").request
    review = chat.site.desk.queue.review(Account.system(), request, "en", TODAY.replace(month=9, day=4))
    assert "2025-09-03) has passed" in review.model_dump_json()


def test_the_faq_answers_in_the_residents_language(site):
    turn = Chat(site, "bulky-waste").say("雨が降っても回収はあるんですか？")
    assert turn.sources[0].document == "faq.ja.md"


@pytest.mark.parametrize("greeting", ["Morning!", "Afternoon!", "Good morning."])
def test_a_greeting_chooses_no_time_of_day(open_site, greeting):
    chat = Chat(open_site(), "bulky-waste", TODAY)
    assert "time_slot" not in chat.say(f"{greeting} I have an old wardrobe to be collected").fields
