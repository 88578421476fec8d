"""What people really do in the middle of a report."""

import pytest

from schemas.errors import FirstlineError
from schemas.turn import MAX_MESSAGE_CHARACTERS, Reporter
from tests.support.chat import Chat


@pytest.fixture
def chat(site):
    return Chat(site)


def test_one_message_can_fill_the_form(chat):
    turn = chat.say(
        "Hello, I'm Ines Carvalho. Zoom has refused to start since 8:15. Nobody else has this problem. "
        "I can't get any work done. Reach me at ines@example.com"
    )
    assert turn.status == "REVIEW"
    assert turn.fields == {
        "symptom": "Zoom has refused to start since 8:15.",
        "affected": ["zoom"],
        "started_at": "2027-03-10T08:15:00+09:00",
        "impact": "one_person",
        "urgency": "blocked",
        "reporter_name": "Ines Carvalho",
        "contact": "ines@example.com",
    }


@pytest.mark.parametrize(
    ("correction", "changes"),
    [
        ("it was 7:10, not 9:30", {"started_at": "2027-03-10T07:10:00+09:00"}),
        ("not 9:30 but 7:10", {"started_at": "2027-03-10T07:10:00+09:00"}),
        ("9時半ではなく7時10分でした", {"started_at": "2027-03-10T07:10:00+09:00"}),
        ("my email is ines.c@example.org", {"contact": "ines.c@example.org"}),
        ("電話番号は０９０－５５５０－０１９９にしてください", {"contact": "+819055500199"}),
        ("my name is Inês de Carvalho", {"reporter_name": "Inês de Carvalho"}),
        ("it's the wifi, not the vpn", {"affected": ["wifi"]}),
        ("add Zoom as well", {"affected": ["vpn", "zoom"]}),
        ("actually my whole team has it", {"impact": "team"}),
        ("change the start to tomorrow at noon", {}),
        ("my email is ines@example", {}),
    ],
)
def test_a_correction_at_the_summary_changes_that_field_alone(chat, correction, changes):
    before = chat.until("review").fields
    turn = chat.say(correction)
    assert turn.status == "REVIEW"
    assert {**turn.fields, "symptom": None} == {**before, **changes, "symptom": None}


@pytest.mark.parametrize(
    ("text", "impact"),
    [
        ("VPN is down since 9am, just me", "one_person"),
        ("wifi's dead, whole office", "site"),
        ("VPNにつながりません。自分だけ", "one_person"),
    ],
)
def test_two_words_can_give_the_impact(chat, text, impact):
    assert chat.say(text).fields["impact"] == impact


def test_an_item_can_be_taken_off_the_list(chat):
    chat.until("review", "Slack and Zoom both fail to open")
    assert chat.say("please remove Slack").fields["affected"] == ["zoom"]


def test_undo_brings_the_earlier_value_back(chat):
    chat.until("review")
    chat.say("my email is other@example.org")
    assert chat.say("undo that").fields["contact"] == "ines@example.com"


def test_a_cleared_field_is_asked_again(chat):
    chat.until("review")
    assert "contact" not in chat.say("please delete my phone number").fields
    assert chat.asked == "contact"


def test_a_field_said_to_be_wrong_is_asked_and_kept_meanwhile(chat):
    chat.until("review")
    assert chat.say("the start time is wrong").fields["started_at"] == "2027-03-10T09:30:00+09:00"
    assert chat.asked == "started_at"
    assert chat.say("8:05").fields["started_at"] == "2027-03-10T08:05:00+09:00"


@pytest.mark.parametrize("text", ["Outlook is fine, but Zoom crashes", "Zoomが落ちます。Outlookは問題ありません"])
def test_what_works_is_not_affected(chat, text):
    assert chat.say(text).fields["affected"] == ["zoom"]


@pytest.mark.parametrize("word", ["yes", "no", "ok", "はい", "いいえ", "thanks", "one moment"])
@pytest.mark.parametrize("field", ["reporter_name", "site", "impact"])
def test_a_word_of_talk_never_becomes_a_value(chat, field, word):
    before = chat.until(field, "My headset has stopped working").fields
    assert chat.say(word).fields == before
    assert chat.asked == field


def test_the_start_may_be_unknown_but_the_contact_may_not(chat):
    chat.until("started_at")
    assert chat.say("I honestly can't remember").unknown == ["started_at"]
    chat.until("contact", opening=None)
    assert chat.say("I'd rather not say").unknown == ["started_at"]
    assert chat.asked == "contact"


def test_a_vague_time_is_shown_in_the_reporters_words(chat):
    turn = chat.until("review", started_at="yesterday evening")
    assert turn.fields["started_at"] == "2027-03-09T18:00:00+09:00"
    assert "yesterday evening" in turn.reply
    assert "18:00" not in turn.reply


def test_a_side_question_is_answered_and_the_pending_one_comes_back(chat):
    before = chat.until("reporter_name").fields
    turn = chat.say("How do I reset my VPN profile?")
    assert (turn.status, turn.sources[0].document, turn.fields) == ("ANSWER", "network/vpn.md", before)
    assert chat.asked == "reporter_name"


def test_why_is_answered_for_the_pending_field(chat):
    chat.until("started_at")
    turn = chat.say("why do you need to know that?")
    assert turn.status == "ANSWER"
    assert "recent changes" in turn.reply


def test_no_question_is_repeated_and_the_third_failure_offers_a_person(chat):
    questions = [chat.until("contact").reply.split("\n\n")[-1]]
    questions += [chat.say("ines@").reply.split("\n\n")[-1] for _ in range(3)]
    assert len(set(questions)) == 4
    assert chat.last.asking.action == "person"
    assert chat.say("yes").state == "queued"


def test_asking_for_a_person_queues_what_there_is(chat):
    chat.say("The VPN refuses to connect")
    turn = chat.say("I want to talk to a human")
    assert (turn.state, turn.status) == ("queued", "ANSWER")
    assert turn.request
    assert "contact" in turn.missing


@pytest.mark.parametrize(
    ("words", "state", "kept"), [("cancel this", "cancelled", True), ("start over", "open", False)]
)
def test_cancel_and_restart_are_confirmed_first(chat, words, state, kept):
    fields = chat.until("impact").fields
    assert chat.say(words).asking.kind == "offer"
    assert chat.say("no").fields == fields
    chat.say(words)
    turn = chat.say("yes")
    assert (turn.state, bool(turn.fields)) == (state, kept)


@pytest.mark.parametrize("yes", ["Yes, send it", "looks good, thanks", "はい、お願いします", "that's all correct"])
def test_confirming_twice_makes_one_request(chat, yes):
    chat.until("review")
    first, second = chat.say(yes), chat.say(yes)
    assert (first.state, first.status) == ("queued", "ANSWER")
    assert first.request in first.reply
    assert (second.request, second.fields) == (first.request, first.fields)


@pytest.mark.parametrize("text", ["no", "yes but my email is i@example.org", "wait", "thanks", "ok, but hold on"])
def test_anything_short_of_a_plain_yes_sends_nothing(chat, text):
    chat.until("review")
    assert chat.say(text).state == "open"


def test_a_fix_closes_the_conversation_and_its_return_reopens_it(chat):
    fields = chat.say("The VPN refuses to connect").fields
    turn = chat.say("that fixed it, thanks")
    assert (turn.state, turn.request) == ("solved", None)
    turn = chat.say("it's still not working after all")
    assert (turn.state, turn.fields["affected"]) == ("open", fields["affected"])


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("I restarted and it's fixed", "solved"),
        ("I followed the steps and it works now", "solved"),
        ("the VPN works now", "solved"),
        ("設定を変えて、解決しました", "solved"),
        ("I thought that fixed it but it dropped again", "open"),
        ("I'll tell you if that fixed it", "open"),
        ("my colleague says that fixed it for her", "open"),
        ("it worked yesterday", "open"),
        ("Zoom works now", "open"),
        ("一度直りましたが、また切れました", "open"),
        ("スマホではつながりました", "open"),
        ("一部だけ直りました", "open"),
        ("it works now, sometimes", "open"),
        ("That fixed it! Oh wait, no", "open"),
        ("That fixed it, no need for a ticket", "solved"),
        ("VPNは直りました", "solved"),
    ],
)
def test_only_a_plain_recovery_closes_a_report(chat, text, state):
    chat.say("The VPN refuses to connect")
    assert chat.say(text).state == state


def test_thanks_for_a_side_answer_closes_no_report(chat):
    chat.say("The VPN refuses to connect")
    chat.say("How do I get back a file that I deleted?")
    assert chat.say("thanks, that worked").state == "open"
    assert chat.say("it's fixed").state == "solved"


@pytest.mark.parametrize("text", ["it's happening again", "it's back", "I still want a ticket", "再発しました"])
def test_a_problem_that_returns_resumes_its_report(chat, text):
    fields = chat.say("The VPN refuses to connect").fields
    chat.say("that fixed it")
    turn = chat.say(text)
    assert (turn.state, turn.fields) == ("open", fields)


@pytest.mark.parametrize(
    "texts",
    [
        ["I typed my password into a suspicious page, and it works now"],
        ["that fixed it", "I clicked a phishing link again and entered my password"],
    ],
)
def test_a_recovery_hides_no_compromise(chat, texts):
    chat.say("The VPN refuses to connect")
    turn = [chat.say(text) for text in texts][-1]
    assert turn.state == "open"
    assert "+81355550104" in turn.reply


def test_what_should_i_do_is_about_the_trouble(chat):
    chat.say("The VPN refuses to connect")
    assert chat.say("what should I do?").sources[0].document == "network/vpn.md"


def test_what_may_not_be_looked_up_is_sought_in_the_runbooks(chat, site):
    site.runbooks.add("rota.md", b"# The rota\n\nThe rota is published every Wednesday.\n")
    assert "Wednesday" in chat.say("When is the rota published?").reply


def test_an_error_code_is_looked_up_in_the_runbooks(chat, site):
    site.runbooks.add(
        "gate.md", b"# Gate\n\n## Errors\n\n| code | cause |\n|-|-|\n| GK-417 | expired |\n| GK-502 | jammed |"
    )
    assert "expired" in chat.say("What does GK-417 mean?").reply
    assert "jammed" in chat.say("and GK-502?").reply


@pytest.mark.parametrize(
    "text", ["I entered my password on a page that now looks fake", "社用のパソコンを帰り道で盗まれてしまいました"]
)
def test_a_compromise_gets_first_steps_and_a_number_and_is_never_solved(chat, text):
    turn = chat.say(text)
    assert "+81355550104" in turn.reply
    assert turn.sources[0].document.startswith("security/")
    assert chat.say("never mind, it works now").state == "open"


def test_an_urgent_receipt_has_the_on_call_number(chat):
    chat.until("review", impact="The company or customers")
    assert "+81355550101" in chat.say("yes").reply


def test_a_known_incident_needs_only_name_and_contact(chat):
    assert chat.say("The link on router-tokyo-01 is down, with CRC errors").asking.ticket == "INC-1042"
    assert chat.say("yes, same one").missing == ["reporter_name", "contact"]
    chat.until("review", opening=None)
    assert chat.say("yes").state == "queued"


def test_a_device_brings_its_site(chat):
    assert chat.say("printer-london-01 prints blank pages").fields["site"] == "London Office"


def test_an_alias_of_two_items_is_asked_about(chat, tmp_path):
    inventory = tmp_path / "inventory.csv"
    inventory.write_text("id,kind,aliases\nplotter-1,device,plotter\nplotter-2,device,plotter\n")
    chat.site.company.load("inventory", inventory)
    options = chat.say("the plotter keeps jamming").asking.options
    assert [option.value for option in options] == [["plotter-1"], ["plotter-2"]]
    assert chat.say(options[1].label).fields["affected"] == ["plotter-2"]


def test_a_pasted_log_is_kept_as_it_is(chat):
    log = "\n".join(f"2027-03-10 09:{n % 60:02}:07 ERROR  gp[41]: tunnel $down <b>{n}</b>" for n in range(330))
    turn = chat.say(f"The VPN refuses to connect\n{log}")
    assert len(log) > 19_000
    assert (turn.fields["error_message"], turn.fields["symptom"]) == (log, "The VPN refuses to connect")


def test_half_width_kana_are_read_and_quoted_as_typed(chat):
    turn = chat.say("ﾌｧｲﾙｻｰﾊﾞｰに１０時から保存できません")
    assert (turn.fields["affected"], turn.evidence["affected"]) == (["file-share"], ["ﾌｧｲﾙｻｰﾊﾞｰ"])
    assert turn.fields["started_at"] == "2027-03-10T10:00:00+09:00"


def test_the_language_follows_the_reporter_but_not_a_name(chat):
    assert chat.until("contact", reporter_name="山田太郎").language == "en"
    assert chat.say("連絡先は yamada@example.com です").language == "ja"
    assert chat.say("sorry, it started at 8 this morning").language == "en"


def test_a_panel_edit_replaces_the_whole_value(chat):
    chat.until("impact")
    assert chat.say("Slack, Zoom", field="affected").fields["affected"] == ["slack", "zoom"]
    assert chat.say("next week", field="started_at").fields["started_at"] == "2027-03-10T09:30:00+09:00"
    assert chat.asked == "impact"


def test_a_signed_in_reporter_is_not_asked_who_they_are(site):
    chat = Chat(site, reporter=Reporter(owner="user:ines", name="Ines Carvalho", contact="ines@example.com"))
    assert chat.say("The VPN refuses to connect").missing == ["started_at", "impact", "urgency"]


def test_a_password_is_masked_before_it_is_stored(chat):
    turn = chat.say("Okta rejects me, my password is Tr0ub4dor&3")
    stored = chat.site.conversations.find("tester", chat.name)
    assert turn.notices
    assert "Tr0ub4dor" not in f"{turn}{stored}{chat.site.conversations.transcript(stored.id)}"


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "empty"), ("x" * (MAX_MESSAGE_CHARACTERS + 1), "50,000")], ids=["empty", "oversized"]
)
def test_an_empty_or_oversized_message_is_refused(chat, text, cause):
    with pytest.raises(FirstlineError, match=cause):
        chat.say(text)


def test_a_name_with_its_reading_in_brackets_is_taken(chat):
    chat.until("reporter_name")
    assert chat.say("総務課の小鳥遊（たかなし）です").fields["reporter_name"] == "小鳥遊"


def test_what_kind_of_phone_it_is_is_no_name(chat):
    chat.until("reporter_name")
    fields = chat.say("lab phone is 03-5555-0142").fields
    assert (fields["contact"], fields.get("reporter_name")) == ("+81355550142", None)


@pytest.mark.parametrize(
    ("field", "answer", "value"),
    [("affected", "It's Zoom", ["zoom"]), ("started_at", "9:30", "2027-03-10T09:30:00+09:00")],
)
def test_a_bare_answer_waits_for_no_encoder(site, monkeypatch, field, answer, value):
    chat = Chat(site)
    chat.until(field, opening="It keeps showing an error and closing")
    monkeypatch.setattr(chat.assistant.readers.builtin.meanings, "tags", None)
    assert chat.say(answer).fields[field] == value
