"""`firstline chat`."""

import sys
from contextlib import suppress
from secrets import token_hex
from typing import TYPE_CHECKING

from interfaces.cli.lines import answer_lines, printing_aside
from interfaces.cli.terminal import open_site, say, show
from interfaces.incoming import checked
from interfaces.site import Site
from knowledge.download import Download
from schemas.errors import FirstlineError, NotFound
from schemas.turn import Message, Reporter, Turn

if TYPE_CHECKING:
    from agent.assistant import Assistant

REPORTER = Reporter(owner="local")


def chat(form: str | None, json: bool, resume: str | None) -> None:
    Download.hurried = True
    site = open_site()
    form = form or site.settings.forms[0]
    with printing_aside():
        assistant = site.assistant(form)
    if json:
        answer_lines(Message, lambda message: assistant.turn(message, REPORTER))
        return
    turn = _last_turn(site, resume) if resume else None
    if turn:
        _show_turn(turn)
    else:
        show(f"{site.form(form).welcome(site.settings.language)}\n{say('chat.hint', site.settings.language)}")
    _talk(assistant, resume or token_hex(4), turn)


def _last_turn(site: Site, name: str) -> Turn:
    if not (conversation := site.conversations.find(REPORTER.owner, name)):
        raise NotFound(f"There is no conversation {name} in {site.settings.home}.")
    return site.conversations.transcript(conversation.id)[-1].turn


def _talk(assistant: Assistant, name: str, turn: Turn | None) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (gives `input` its editing keys; Windows has them without)

    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if not (text := input("\n> ").strip()):
                continue
            buttons = {f"#{number}": label for number, label in enumerate(turn.buttons if turn else [], 1)}
            try:
                message = checked(Message, {"conversation": name, "text": buttons.get(text, text)})
                turn = assistant.turn(message, REPORTER)
            except FirstlineError as error:
                print(error, file=sys.stderr)
                continue
            _show_turn(turn)
            if turn.state != "open":
                return
    if turn:
        show("\n" + say("chat.resume", turn.language, name=name))


def _show_turn(turn: Turn) -> None:
    show(f"\n[{turn.status}] {turn.reply}")
    for source in turn.sources:
        show("  " + say("source", turn.language, **source.model_dump()))
    for number, label in enumerate(turn.buttons, 1):
        show(f"  #{number} {label}")
