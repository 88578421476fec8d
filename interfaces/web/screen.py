"""A page: it draws templates, and their buttons and forms call its actions."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

import streamlit as st
from pydantic import ValidationError, validate_call
from streamlit.runtime.uploaded_file_manager import UploadedFile

from interfaces.incoming import faults_of
from interfaces.web import cookies
from interfaces.web.templating import render, url
from interfaces.web.visit import Visit
from schemas.accounts import Role
from schemas.errors import Conflict, FirstlineError
from schemas.storable import storable

STATIC = Path(__file__).with_name("static")


def action[Method: Callable[..., str | None]](method: Method) -> Method:
    """Lets `data-action` in a template call this. Its arguments are validated, and what it returns is shown."""
    checked = validate_call(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


class Screen:
    path: ClassVar[str]
    icon: ClassVar[str] = ""
    role: ClassVar[Role | None] = "operator"

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.site = visit.site
        self.say = visit.say
        self.query = {name: storable(value) for name, value in st.query_params.to_dict().items()}
        if visit.tab.path != self.path:
            visit.tab.path, visit.tab.kept = self.path, {}
        self.kept = visit.tab.kept
        self.event = uuid4().hex
        self.next_address: str | None = None

    @property
    def address(self) -> str:
        return url(f"/{self.path}", **self.query)

    @property
    def page_number(self) -> int:
        number = self.query.get("page", "")
        return max(1, int(number)) if number.isdecimal() and len(number) < 7 else 1

    def draw(self) -> None:
        raise NotImplementedError

    def pulse(self) -> object:
        """Something cheap to fetch. The screen is drawn again whenever it changes."""
        return None

    def controls(self) -> None:
        """Streamlit's own widgets that are drawn again with each look at the pulse."""

    def sidebar(self) -> dict[str, object]:
        """What this screen adds to the sidebar."""
        return {}

    def act(self) -> None:
        """Carries out the click or the form that caused this run."""
        event, self.visit.tab.event = self.visit.tab.event, None
        if not event:
            return
        self.event = event["id"]
        method: Any = getattr(self, str(event["action"]), None)
        try:
            # A click that is overtaken by a move to another request mustn't land on that one.
            if event["address"] != self.address:
                raise Conflict(self.say("common.moved_on"))
            values = {name: storable(str(value)) for name, value in event["values"].items()}
            said = method(**values) if getattr(method, "is_action", False) else None
            self.tell(said)
        except FirstlineError as error:
            self.tell(self.explain(error), ok=False)
        except ValidationError as invalid:
            self.tell(self.explain(FirstlineError(faults_of(invalid))), ok=False)

    def tell(self, text: str | None, *, ok: bool = True) -> None:
        self.visit.tab.outcome = {"id": self.event, "ok": ok, "text": text, "go": self.next_address}

    def refuse(self, reason: str) -> None:
        self.tell(None, ok=False)
        self.show("refusal", reason=reason)

    def explain(self, error: FirstlineError) -> str:
        kinds = (kind.__name__ for kind in type(error).__mro__ if kind.__module__ == FirstlineError.__module__)
        return self.say(f"common.errors.{next(kinds)}", cause=error)

    def watch(self, drawn: object) -> None:
        """Keeps the screen fresh, and takes it away when the sign-in ends."""

        # Without a timer, Streamlit wouldn't run the page again when it reconnects to a restarted server.
        @st.fragment(run_every=timedelta(days=20))
        def compare() -> None:
            self.controls()
            _component("pulse")(key="pulse", on_beat_change=lambda: None)
            if drawing:
                return
            signed_out = cookies.signed_in(self.site, self.visit.cookies) != self.visit.account
            # A click can arrive together with a beat.
            if signed_out or self.visit.tab.event or self.pulse() != drawn:
                st.rerun()

        drawing = True
        compare()
        drawing = False

    def show(self, template: str, /, **values: object) -> None:
        """The browser changes only what differs from last time, so what is half typed or open stays so."""
        tab, key = self.visit.tab, f"view-{template}"

        def heard() -> None:
            tab.event = st.session_state[key]["event"]

        html = render(self.visit, template, here=self.address, query=self.query, **values)
        data = {"html": html, "outcome": tab.outcome, "language": self.visit.language, "address": self.address}
        _component("view")(key=key, data=data, on_event_change=heard)

    def upload(self, suffixes: Sequence[str], *, several: bool) -> list[UploadedFile]:
        """Streamlit's uploader speaks only English, so the style sheet swaps its words for these."""
        st.html(render(self.visit, "uploader", suffixes=suffixes))
        key = f"upload-{self.path}-{self.kept.get('uploads', 0)}"
        label = self.say("common.choose_files")
        files = st.file_uploader(label, suffixes, accept_multiple_files=several, key=key, label_visibility="collapsed")
        self.kept["files"] = files if isinstance(files, list) else [files] if files else []
        return list(self.kept["files"])

    def clear_uploads(self) -> None:
        self.kept["uploads"] = self.kept.get("uploads", 0) + 1


@cache
def _component(name: str) -> Callable[..., object]:
    """Registered on first use, because there is no registry before the server runs."""
    script = (STATIC / f"{name}.js").read_text(encoding="utf-8")
    return st.components.v2.component(f"firstline_{name}", js=script, isolate_styles=False)
