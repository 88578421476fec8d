"""Reads what a message does apart from giving values: asking, agreeing, giving up."""

from collections.abc import Sequence
from itertools import groupby

from agent.reading.cues import cued
from agent.reading.meanings import ONLY_WHEN_ASKED, field_tag
from agent.reading.scene import SOCIAL, Scene, fields_named
from agent.reading.solved import read_recovery
from agent.reading.typed import TYPED, find_in
from agent.reading.utterance import Clause, Stretch, spanning
from schemas.commands import Act, Clear, Command, Question, Revisit, Unknown, Why
from schemas.fields import Kind
from schemas.turn import AskField

DRASTIC = ("cancel", "restart", "person", "undo", "solved")
"""Believed only when the message gives no value."""
PLAIN = 0.95
SURELY_ABOUT_US = 0.6


def find_questions(scene: Scene) -> list[Clause]:
    """In each sentence, everything from the first clause that asks for information."""
    questions = []
    for _, group in groupby(scene.utterance.clauses, lambda clause: clause.sentence):
        clauses = list(group)
        marked = cued("question_mark", clauses[-1].text)
        asking = [at for at, clause in enumerate(clauses) if _asks(clause, scene, marked)]
        if not asking or _only_asks_politely(clauses, asking[0], scene):
            continue
        first = asking[0]
        while first and _sets_the_scene(clauses[first - 1], scene):
            first -= 1
        # Without a question mark, what follows the question is a statement again.
        questions += clauses[first : None if marked else asking[-1] + 1]
    return questions


def _only_asks_politely(sentence: list[Clause], first: int, scene: Scene) -> bool:
    """Whether it is a request or a hesitant answer, such as "could you add Zoom?" or "about nine?"."""
    span = spanning(sentence[first:])
    text = scene.utterance.text[span.start : span.end]
    if cued("inquiring", text):
        return False
    requests = cued("requesting", text)
    if scene.asked and scene.asked.kind in TYPED and find_in(scene.asked, scene, text, asked=False):
        return requests or max(clause.odds("question") for clause in sentence[first:]) < PLAIN
    alters = bool(scene.conversation.sheet.entries) and (cued("adding", text) or cued("removing", text))
    names_an_item = alters and bool(scene.form.services.company.inventory.find(text))
    return requests and (names_an_item or any(_reports(clause, scene) for clause in sentence))


def _reports(clause: Clause, scene: Scene) -> bool:
    subjects = (slot for slot in scene.form.slots.values() if slot is scene.form.story or slot.kind is Kind.THING)
    return any(not scene.held(slot) and clause.odds(field_tag(slot)) > 0.5 for slot in subjects)


def _sets_the_scene(clause: Clause, scene: Scene) -> bool:
    """As in "while the VPN is down, how do I…?", when the story has been told already."""
    story = scene.form.story
    retells = story is not None and bool(scene.held(story)) and scene.tells_story(clause) > 0.5
    if cued("asks_state", clause.text):
        return True
    return retells or (clause.odds("thing") > 0.7 and scene.asked is story)


def _asks(clause: Clause, scene: Scene, marked: bool) -> bool:
    asks = clause.odds("question", "why", "help")
    if cued("asks_to_explain", clause.text):
        return True
    if _reports(clause, scene) and not cued("asks_state", clause.text):
        return False  # A report or a request can be phrased as a question.
    plain = asks > (0.8 if cued("asks_state", clause.text) else PLAIN)
    corrects = scene.conversation.sheet.entries and clause.odds("change") > (asks if plain else 0.3)
    if corrects and not cued("how_to", clause.text):
        return False  # So can a correction.
    # A question can be about a time as well as give one.
    rival = max(
        (odds for tag, odds in clause.tags.items() if tag not in ("question", "why", "help", "time")), default=0
    )
    if marked and cued("question_mark", clause.text):
        return asks > 0.5 or (asks > 0.1 and (asks > rival / 2 or cued("how_to", clause.text)))
    return asks > (0.5 if marked else 0.65) and asks > rival and not cued("wanting", clause.text)


def read_questions(scene: Scene, values: Sequence[Command]) -> list[Command]:
    questions = scene.questions or [clause for clause in scene.clauses if _is_left_asking(clause, scene, values)]
    if not questions:
        return []
    about_us = max(questions, key=lambda each: each.odds("why", "help"))
    names_an_item = any(scene.form.services.company.inventory.find(each.text) for each in questions)
    rival = max(each.odds("question") for each in questions) / 2
    is_about_us = about_us.odds("why", "help") > (SURELY_ABOUT_US if names_an_item else rival)
    if is_about_us and not _is_about_the_trouble(about_us, scene):
        if about_us.odds("help") > about_us.odds("why"):
            return [Act.HELP]
        return [Why(next(iter(fields_named(scene.form, about_us.text)), None))]
    # What comes before a question often says what it is about.
    setting = [
        clause
        for clause in scene.utterance.clauses
        if clause.start <= questions[-1].start and not scene.act(clause) and not scene.says_who(clause)
        if not scene.is_taken(clause) and clause not in scene.choices_in
    ]
    start = min(each.start for each in (*setting, *questions))
    return [Question(scene.quote(Stretch(start, questions[-1].end)))]


def _is_about_the_trouble(question: Clause, scene: Scene) -> bool:
    """Once it is told, "what should I do?" is, and so is "what does that mean?" straight after its error message."""
    conversation, form = scene.conversation, scene.form
    if not cued("meaning", question.text):
        return cued("remedy", question.text) and bool(form.story and scene.held(form.story))
    errors = (conversation.sheet.entries.get(slot.name) for slot in form.slots.values() if slot.kind is Kind.VERBATIM)
    return any(each.turn == conversation.turns - 1 for entry in errors if entry for each in entry.evidence)


def _is_left_asking(clause: Clause, scene: Scene, values: Sequence[Command]) -> bool:
    """Where nothing else was made of a sentence, a question mark settles it."""
    if not cued("question_mark", clause.text) or scene.act(clause) or len(clause.text.encode()) <= 12:
        return False
    sentence = scene.quote(spanning([each for each in scene.clauses if each.sentence == clause.sentence]))
    quotes = [getattr(each, "quote", sentence) for each in values]
    is_read = any(quote in sentence or sentence in quote for quote in quotes)
    return not values or (not is_read and clause.odds("question") > 0.1)


def read_acts(scene: Scene, values: Sequence[Command]) -> list[Command]:
    clauses = [clause for clause in scene.clauses if not scene.is_taken(clause) and clause not in scene.choices_in]
    acts = {act: clause for clause in clauses if (act := scene.act(clause, 0.3))}
    if recovery := read_recovery(scene, values):
        return [recovery]
    if not values and (drastic := _drastic(scene, acts)):
        return [drastic]
    # Beside a value, "thanks" and "wait" are only manners.
    noted = {*SOCIAL, "unsolved"} - ({"thanks", "wait"} if values else set())
    commands: list[Command] = [Act(act) for act in acts if act in noted and acts[act].odds(act) > 0.5]
    commands += _yes_or_no(scene, acts, clauses)
    if scene.alarming:
        commands.append(Act.EMERGENCY)
    if "person" in acts and acts["person"].odds("person") > PLAIN:
        commands.append(Act.PERHAPS_PERSON)
    return commands + _about_fields(scene, acts, values, agreed=Act.AGREE in commands)


def _drastic(scene: Scene, acts: dict[str, Clause]) -> Act | None:
    act = max(acts.keys() & DRASTIC, key=lambda each: acts[each].odds(each), default=None)
    if act is None or act == "solved" or acts[act].odds(act) < 0.6:
        return None
    alone = not scene.questions and all(scene.act(clause, 0.2) for clause in scene.clauses)
    plain = acts[act].odds(act) > PLAIN
    if act == "person":
        return Act.PERSON if plain and alone else Act.PERHAPS_PERSON
    # Cancelling and starting again are confirmed anyway.
    return Act(act) if alone or act in ("cancel", "restart") else None


def _about_fields(scene: Scene, acts: dict[str, Clause], values: Sequence[Command], agreed: bool) -> list[Command]:
    """What is said of a field without giving it a value."""
    given = {getattr(command, "field", None) for command in values}
    named = {name: scene.clause_at(span) for name, span in scene.named.items() if name not in given}
    cleared = [name for name, clause in named.items() if clause and _clears(clause, scene)]
    if cleared and not values:
        return [Clear(cleared[0])]
    if {"unknown", "refuse"} & acts.keys():
        name = scene.asked.name if scene.asked else next(iter(named), None)
        return [Unknown(name)] if name and name not in given else []
    if "nothing" in acts:
        return [Act.NOTHING]
    if scene.correcting and not values and not agreed:
        filled = [name for name in named if name in scene.conversation.sheet.entries]
        return [Revisit(name) for name in filled[:1]]
    return []


def _clears(clause: Clause, scene: Scene) -> bool:
    return scene.act(clause) == "clear" or (cued("removing", clause.text) and scene.tells_story(clause) < 0.5)


def _yes_or_no(scene: Scene, acts: dict[str, Clause], clauses: list[Clause]) -> list[Command]:
    if isinstance(scene.conversation.asking, AskField) or not clauses:
        return [Act(act) for act in ("agree", "disagree") if act in acts]
    # A yes or no is due, so a weaker sign of one is enough, as long as it is the strongest.
    fields = [field_tag(slot) for slot in scene.form.slots.values()]
    answers = [
        (clause, act)
        for clause in clauses
        for act in ("agree", "disagree")
        if clause.odds(act) > 0.2 and clause.odds(act) >= clause.odds("agree", "disagree", *DRASTIC, *fields)
    ]
    said = {act for _, act in answers}
    if said == {"agree", "disagree"}:
        said = {answers[0][1]} if not scene.reviewing else {"disagree"}
    unread = [each for each in clauses if not scene.act(each, 0.3) and each.odds("agree", ONLY_WHEN_ASKED) < 0.2]
    hedged = unread or scene.amending or {"wait", "amend"} & acts.keys()
    if scene.reviewing and "agree" in said and (hedged or _asks_first(scene, answers[0][0])):
        return []  # "Yes, but…" sends nothing.
    return [Act(act) for act in said]


def _asks_first(scene: Scene, yes: Clause) -> bool:
    """Beside a question, only a plain yes in a sentence of its own counts."""
    return bool(scene.questions) and (yes.odds("agree") < PLAIN or yes.sentence >= scene.questions[0].sentence)
