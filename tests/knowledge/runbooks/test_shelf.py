import shutil

import pytest

from knowledge.runbooks import loading
from schemas.errors import FirstlineError, NotFound
from schemas.turn import Context
from tests.support.chroma import running_chroma
from tests.support.postgres import running_postgres
from tests.support.processes import eventually, free_port
from tests.support.server import firstline

REPORTER = Context("test", "reporters")
PLOTTER = "# Plotter\n\n## Ink\n\nSpare ink is in cupboard 12.\n\n## Paper\n\nRolls are ordered on Mondays.\n"
LIFT = "# Goods lift\n\nThe lift carries up to 400 kg.\n"
ONLY_BY_MEANING = "予備のインクはどこですか"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "docs/print").mkdir(parents=True)
    (tmp_path / "docs/print/plotter.md").write_text(PLOTTER)
    (tmp_path / "docs/lift.md").write_text(LIFT)
    return tmp_path / "docs"


def names(runbooks):
    return [document.name for document in runbooks.documents()]


def finds_by_meaning(runbooks):
    return runbooks.rank(ONLY_BY_MEANING, "reporters")[:1] == ["print/plotter.md"]


class Watched:
    def __init__(self, encoder, name=None):
        self.encoder, self.name, self.texts = encoder, name or encoder.name, []

    def encode(self, texts):
        self.texts += texts
        return self.encoder.encode(texts)


def test_loading_again_embeds_what_changed_and_drops_what_was_deleted(open_site, encoder, folder):
    site = open_site(encoder="watched")
    site.encoder = Watched(encoder)
    site.runbooks.load(folder)
    site.encoder.texts.clear()
    (folder / "print/plotter.md").write_text(PLOTTER.replace("12", "31"))
    (folder / "lift.md").unlink()
    report = site.runbooks.load(folder)
    assert (report.updated, report.removed) == (["print/plotter.md"], ["lift.md"])
    assert site.encoder.texts == ["Ink: Spare ink is in cupboard 31.", "Plotter - Ink\nSpare ink is in cupboard 31."]
    assert "31" in site.runbooks.answer("Where is the spare ink?", REPORTER).text


def test_files_are_read_again_when_reading_has_changed(open_site, folder, monkeypatch):
    runbooks = open_site().runbooks
    with monkeypatch.context() as earlier:
        earlier.setattr(loading, "READING", "")
        runbooks.load(folder, "operators")
    assert runbooks.load(folder).updated == ["lift.md", "print/plotter.md"]
    assert runbooks.rank("spare ink", "reporters") == []


def test_a_load_finishes_embedding_what_an_interrupted_one_saved(open_site, encoder, folder):
    def interrupt(stage, *_):
        if stage == "embedding":
            raise KeyboardInterrupt

    site = open_site(encoder="watched")
    site.encoder = Watched(encoder)
    site.runbooks.load(folder)
    (folder / "print/plotter.md").write_text(PLOTTER.replace("12", "31"))
    with pytest.raises(KeyboardInterrupt):
        site.runbooks.load(folder, on_progress=interrupt)
    site.encoder.texts.clear()
    assert not site.runbooks.load(folder).updated
    assert "Ink: Spare ink is in cupboard 31." in site.encoder.texts


def test_a_file_a_subfolder_or_a_copy_neither_doubles_nor_deletes(open_site, folder, tmp_path):
    runbooks = open_site().runbooks
    for path in (folder, folder / "print/plotter.md", folder / "print", shutil.copytree(folder, tmp_path / "copy")):
        runbooks.load(path)
        assert names(runbooks) == ["lift.md", "print/plotter.md"]


def test_a_second_folder_leaves_the_first_even_where_names_clash(open_site, folder, tmp_path):
    runbooks = open_site().runbooks
    (tmp_path / "annex").mkdir()
    (tmp_path / "annex/lift.md").write_text("# Annex lift\n\nIt is out of use.\n")
    for path in (folder, tmp_path / "annex", folder, tmp_path / "annex"):
        runbooks.load(path)
    assert names(runbooks) == ["annex/lift.md", "lift.md", "print/plotter.md"]


def test_a_refused_file_is_named_and_keeps_its_old_text(open_site, folder):
    runbooks = open_site(runbooks={"max_megabytes": 1}).runbooks
    runbooks.load(folder)
    (folder / "lift.md").write_text("x" * 1_000_001)
    (folder / "broken.pdf").write_text("%PDF")
    said = runbooks.describe(runbooks.load(folder), "en")
    assert "lift.md: It is larger than 1 MB" in said and "broken.pdf: It is broken" in said
    assert "400 kg" in runbooks.answer("How much can the lift carry?", REPORTER).text


def test_a_folder_for_operators_stays_theirs_unless_told(open_site, folder):
    runbooks = open_site().runbooks
    runbooks.load(folder, "operators")
    (folder / "new.md").write_text("# Safe\n\nThe code is 4471.\n")
    assert "Only operators" in runbooks.describe(runbooks.load(folder), "en")
    assert runbooks.rank("safe code lift", "reporters") == []
    runbooks.load(folder, "reporters")
    assert runbooks.rank("safe code", "reporters")[0] == "new.md"


def test_loading_the_parent_of_a_folder_for_operators_publishes_nothing_of_theirs(open_site, folder):
    runbooks = open_site().runbooks
    runbooks.load(folder)
    runbooks.load(folder / "print", "operators")
    (folder / "print/plotter.md").rename(folder / "moved.md")
    (folder / "print/safe.md").write_text("# Safe\n\nThe code is 4471.\n")
    (folder / "lunch.md").write_text("# Lunch\n\nThe canteen opens at noon.\n")
    runbooks.load(folder)
    assert {document.name: document.audience for document in runbooks.documents()} == {
        "lift.md": "reporters",
        "lunch.md": "reporters",
        "moved.md": "operators",
        "print/safe.md": "operators",
    }


def test_renaming_and_editing_an_operators_subfolder_publishes_nothing(open_site, folder):
    runbooks = open_site().runbooks
    runbooks.load(folder)
    runbooks.load(folder / "print", "operators")
    renamed = (folder / "print").rename(folder / "printing")
    (renamed / "plotter.md").unlink()
    (renamed / "plotters.md").write_text(PLOTTER.replace("12", "31"))
    assert "only operators will see: printing/plotters.md" in runbooks.describe(runbooks.load(folder), "en")
    assert runbooks.rank("spare ink", "reporters") == ["lift.md"]


@pytest.mark.parametrize("meanwhile", ["moved", "uploaded"])
def test_an_operators_folder_is_known_by_its_names(open_site, folder, meanwhile):
    runbooks = open_site().runbooks
    runbooks.load(folder, "operators")
    runbooks.remove("print/plotter.md")
    if meanwhile == "moved":
        folder = folder.rename(folder.with_name("moved"))
    else:
        runbooks.add("lift.md", b"The lift is out of order.", "operators")
    runbooks.load(folder)
    assert [document.audience for document in runbooks.documents()] == ["operators"] * 2


def test_uploads_replace_and_can_be_removed(open_site):
    runbooks = open_site().runbooks
    runbooks.add("../lift.md", b"Old text.")
    assert runbooks.add("lift.md", LIFT.encode()).updated == ["lift.md"]
    with pytest.raises(FirstlineError, match="no text"):
        runbooks.add("lift.md", b"\n")
    runbooks.remove("lift.md")
    assert not runbooks.answer("How much can the lift carry?", REPORTER).answered
    with pytest.raises(NotFound):
        runbooks.remove("lift.md")


@pytest.mark.parametrize("stage", ["reading", "embedding"])
def test_a_load_that_is_cut_short_leaves_the_shelf_usable(open_site, folder, stage):
    def crash(reached, done, total):
        if reached == stage:
            raise KeyboardInterrupt

    open_site().runbooks.load(folder)
    (folder / "lift.md").write_text(LIFT + "\nIt is serviced in May.\n")
    with pytest.raises(KeyboardInterrupt):
        open_site().runbooks.load(folder, on_progress=crash)
    runbooks = open_site().runbooks
    assert "400 kg" in runbooks.answer("How much can the lift carry?", REPORTER).text
    assert eventually(lambda: finds_by_meaning(runbooks))


def test_keywords_work_before_embedding_starts(open_site, folder):
    found = []
    reader = open_site().runbooks

    def ask(stage, done, total):
        if (stage, done) == ("embedding", 0):
            found.append(reader.rank("goods lift", "reporters"))

    open_site().runbooks.load(folder, on_progress=ask)
    assert found == [["lift.md"]]


def test_another_process_loads_beside_an_open_index(open_site, folder):
    site = open_site()
    site.runbooks.load(folder / "lift.md")
    assert site.runbooks.rank("lift", "reporters") == ["lift.md"]
    assert firstline(site.settings.home, "load", "runbooks", folder).returncode == 0
    assert finds_by_meaning(site.runbooks)


@pytest.mark.parametrize("damaged", ["*.sqlite3", "*.bin"])
def test_a_damaged_index_is_rebuilt(open_site, folder, tmp_path, damaged):
    open_site().runbooks.load(folder)
    home = shutil.copytree(tmp_path / "home", tmp_path / "restored")
    files = list((home / "index").rglob(damaged))
    assert files
    for file in files:
        file.write_bytes(b"damage" * 50)
    runbooks = open_site(home=home).runbooks
    assert eventually(lambda: finds_by_meaning(runbooks), 20)


def test_an_unchanged_load_leaves_the_index_alone_and_a_check_restores_it(open_site, folder, tmp_path):
    open_site().runbooks.load(folder)
    home = shutil.copytree(tmp_path / "home", tmp_path / "restored", ignore=shutil.ignore_patterns("index"))
    runbooks = open_site(home=home).runbooks
    assert runbooks.load(folder).unchanged
    assert not list(home.rglob("chroma.sqlite3"))
    assert runbooks.check() == []
    assert list(home.rglob("chroma.sqlite3"))


def test_a_load_indexes_what_the_last_one_could_not(open_site, folder, tmp_path):
    assert open_site(chroma_url=f"http://127.0.0.1:{free_port()}").runbooks.load(folder).warning
    assert not open_site().runbooks.load(folder).warning
    assert list((tmp_path / "home").rglob("chroma.sqlite3"))


def test_a_change_of_encoder_rebuilds_the_index(open_site, encoder, folder):
    open_site().runbooks.load(folder)
    site = open_site(encoder="another")
    site.encoder = Watched(encoder, "another")
    assert eventually(lambda: finds_by_meaning(site.runbooks))
    assert "Goods lift\nThe lift carries up to 400 kg." in site.encoder.texts


@pytest.mark.parametrize("down", ["chroma", "encoder", "both models"])
def test_keywords_carry_on_when_the_rest_is_down(open_site, folder, tmp_path, down):
    no_model = {"cache": tmp_path / "cache", "encoder": str(folder), "runbooks": {"reranker": str(folder)}}
    settings = {
        "chroma": {"chroma_url": f"http://127.0.0.1:{free_port()}"},
        "encoder": {"runbooks": {"embeddings_url": f"http://127.0.0.1:{free_port()}"}, "encoder": "remote"},
        "both models": no_model,
    }
    runbooks = open_site(**settings[down]).runbooks
    assert runbooks.load(folder).warning
    assert "cupboard 12" in runbooks.answer("Where is the spare ink?", REPORTER).text
    assert not runbooks.answer("How do I claim a taxi fare?", REPORTER).answered


def test_replicas_share_postgresql_and_a_chroma_server(open_site, folder, tmp_path):
    with running_postgres() as database, running_chroma(tmp_path) as chroma:
        one, other = (open_site(home=tmp_path / name, database_url=database, chroma_url=chroma) for name in "ab")
        assert one.runbooks.load(folder).warning is None
        assert finds_by_meaning(other.runbooks)
        other.runbooks.remove("lift.md")
        assert one.runbooks.rank("goods lift", "reporters") == ["print/plotter.md"]
        assert not (tmp_path / "a/index").exists()
