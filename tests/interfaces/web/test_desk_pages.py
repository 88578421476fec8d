import re
from string import Formatter

import pytest
from playwright.sync_api import expect

from interfaces.web.pages import MENU
from interfaces.web.templating import TEMPLATES
from interfaces.web.visit import CATALOGUES


def upload(person, *files):
    payloads = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files]
    person.page.get_by_test_id("stFileUploader").locator("input").set_input_files(payloads)


def entries(tree, path):
    if "en" in tree and isinstance(tree["en"], str):
        yield path, tree
    else:
        for name, branch in tree.items():
            yield from entries(branch, f"{path}.{name}")


def test_every_phrase_is_in_both_languages():
    phrases = dict(entry for name, catalogue in CATALOGUES.items() for entry in entries(catalogue.tree, name))
    for key, words in phrases.items():
        assert set(words) == {"en", "ja"}, key
        english, japanese = ({name for _, name, _, _ in Formatter().parse(text) if name} for text in words.values())
        assert english == japanese, key
    sources = (TEMPLATES.loader.get_source(TEMPLATES, name)[0] for name in TEMPLATES.list_templates())
    used = {key for source in sources for key in re.findall(r"""say\(["']([\w.-]*\w)["'][,)]""", source)}
    assert len(used) > 100
    assert used <= phrases.keys()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_opens_from_the_menu_and_fits_a_phone(language, staff, shared):
    shared.queued("The scanner gun reads nothing")
    admin = staff("/account", "administrator", language)
    for screen in (screen for group in MENU.values() for screen in group):
        title = CATALOGUES["common"](f"pages.{screen.path}", language)
        admin.page.set_viewport_size({"width": 1280, "height": 800})
        admin.follow(f"/{screen.path}")
        expect(admin.page.locator("h1")).to_have_text([title])
        expect(admin.page.locator("#menu [aria-current]")).to_have_text(title)
        admin.page.set_viewport_size({"width": 390, "height": 780})
        admin.page.wait_for_function("() => document.querySelector('[data-testid=stMain]').scrollWidth <= 390")
        expect(admin.page.get_by_test_id("stException")).to_have_count(0)


def test_the_language_can_be_chosen_and_stays(visitor):
    person = visitor().open()
    person.press("日本語")
    expect(person.page.locator("h1")).to_have_text(["どうされましたか？"])
    expect(person.open("/queue").page.locator("h1")).to_have_text(["Firstline にサインイン"])


def test_runbooks_are_added_tried_and_removed(staff, shared):
    operator = staff("/runbooks?tab=add")
    steps = (
        "# Turnstile\n\n## The turnstile is stuck\n\nTo free a stuck turnstile, run `$RESET :all` at the <gate> box."
    )
    upload(operator, ("turnstile.md", steps.encode()), ("broken.pdf", b"not a PDF"))
    operator.page.get_by_label("Operators only").check()
    expect(operator.page.get_by_test_id("stFileChip")).to_have_count(2)
    operator.press("Load")
    expect(operator.page.locator(".banner")).to_contain_text("broken.pdf")

    operator.page.get_by_role("link", name="Try a question").click()
    operator.page.locator("[name=question]").fill("How do I free a stuck turnstile?")
    operator.press("Ask")
    expect(operator.page.locator("#try .card")).to_be_visible()
    expect(operator.page.locator("#try .card")).not_to_contain_text("RESET")
    operator.page.locator("[name=audience]").select_option("operators")
    operator.press("Ask")
    expect(operator.page.locator("#try .card")).to_contain_text("$RESET :all")

    operator.follow("/runbooks?text=turnstile")
    expect(operator.page.locator(".row")).to_have_count(1)
    operator.submit("Remove")
    expect(operator.page.locator(".row")).to_have_count(0)
    assert "turnstile.md" not in [document.name for document in shared.site.runbooks.documents()]


def test_company_data_is_mapped_and_previewed_before_it_is_loaded(staff, shared):
    operator = staff("/company")
    upload(
        operator, ("台帳.csv", "よびかた,種別,設置場所\r\nplotter-07,device,本社\r\n,device,本社\r\n".encode("cp932"))
    )
    expect(operator.page.locator(".banner")).to_have_text("Choose the column for “ID”.")
    operator.page.locator("[name=id]").select_option("よびかた")
    expect(operator.page.locator("#preview")).to_contain_text("plotter-07")
    expect(operator.page.locator(".banner")).to_contain_text("Line 3")
    assert shared.site.company.inventory.get("plotter-07") is None
    operator.press("Load")
    expect(operator.page.locator(".banner").first).to_contain_text("1 added")
    assert shared.site.company.inventory.get("plotter-07").site == "Tokyo HQ"


def test_a_text_is_investigated(staff):
    operator = staff("/investigate")
    operator.page.locator("[name=text]").fill("Packet loss on router-tokyo-01")
    operator.press("Investigate")
    expect(operator.page.locator(".memo")).to_contain_text("241")
    expect(operator.page.locator(".facts")).to_contain_text("Network Team")


def test_a_half_typed_note_survives_a_new_remark(staff, shared):
    number = shared.queued("The lobby screen is black")
    operator = staff(f"/request?number={number}")
    note = operator.page.locator("#notes input")
    note.fill("Rang facil")
    with shared.site.database.write() as session:
        shared.site.desk.hear(session, number, "It flickers too")
    operator.press("Show the latest", "#toolbar")
    expect(operator.page.locator("#notes")).to_contain_text("It flickers too")
    expect(note).to_have_value("Rang facil")
