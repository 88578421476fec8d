"""The pages, the API and the background work of one site, in one process."""

import logging
import os
import sys
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from starlette.middleware import Middleware
from starlette.routing import Mount
from streamlit import config as streamlit_config
from streamlit.components.v2 import manifest_scanner

from interfaces.api.application import build_api
from interfaces.background import Background
from interfaces.demo import open_demo
from interfaces.guard import Guard, check_reach
from interfaces.logs import JsonLines, PlainLines, log_with
from interfaces.settings import read_settings
from interfaces.site import Site
from interfaces.web import routes as web
from interfaces.web.pages import page
from knowledge.download import Download
from schemas.errors import FirstlineError
from schemas.settings import Settings
from storage.catalogue import Catalogue

HERE = Path(__file__).parent
STREAMLIT_OPTIONS = {
    "browser.gatherUsageStats": False,
    "server.headless": True,
    "server.fileWatcherType": "none",
    "logger.enableRich": False,
}

say = Catalogue(HERE / "wording.yaml")


def parts_for_streamlit_run() -> dict[str, Any]:
    try:
        settings = read_settings()
        check_reach(streamlit_config.get_option("server.address") or "0.0.0.0", settings)
        return app_parts(open_served_site(settings, demo=not os.environ.get("FIRSTLINE_HOME")))
    except FirstlineError as error:
        raise SystemExit(f"firstline: {error}") from None


def open_served_site(settings: Settings, demo: bool) -> Site:
    log_with(PlainLines() if sys.stderr.isatty() else JsonLines(), settings.server.log_level)
    # A thread that holds the database's write lock must get the GIL back soon, or every other turn waits too.
    sys.setswitchinterval(0.001)
    Download.hurried = True
    site = open_demo(settings) if demo else Site(settings)
    # Built before any thread can race to build them, and so that a faulty form stops the start.
    for form in settings.forms:
        site.assistant(form)
    return site


def app_parts(site: Site) -> dict[str, Any]:
    """The arguments of `st.App`. They are given in app.py itself, where `streamlit run` looks for that call."""
    background = Background(site)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        _announce(site)
        background.start()
        yield
        background.stop()

    page_options = tomllib.loads((HERE / "web" / "streamlit.toml").read_text(encoding="utf-8"))
    configure_streamlit(dict(_flat(page_options)) | STREAMLIT_OPTIONS)
    _adopt_streamlit_logs()
    # Our components are inline. Looking for others reads every installed package's metadata, a tenth of start-up.
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []
    return {
        "script_path": partial(page, site),
        "routes": [Mount("/api", build_api(site, background.warm)), *web.routes(site)],
        "middleware": [Middleware(Guard, local_only=site.settings.sign_in.reporters is None), *web.middleware(site)],
        "lifespan": lifespan,
    }


def configure_streamlit(options: dict[str, Any]) -> None:
    for name, value in options.items():
        streamlit_config.set_option(name, value)


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        yield from _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]


def _adopt_streamlit_logs() -> None:
    """Their own handlers would print an exception's text, which can quote a reporter."""
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(("streamlit", "uvicorn", "websockets")):
            logger = logging.getLogger(name)
            logger.handlers, logger.propagate = [], True
            logger.setLevel(logging.WARNING)


def _announce(site: Site) -> None:
    host, port = streamlit_config.get_option("server.address"), streamlit_config.get_option("server.port")
    host = {"0.0.0.0": "localhost", "::": "localhost"}.get(host, host)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    language, password = site.settings.language, site.accounts.first_administrator()
    print(say("serving", language, url=url, home=site.settings.home))
    if password:
        print(say("first_sign_in", language, password=password.get_secret_value()))
    print(say("lost_password", language), flush=True)
    if site.demo and sys.stdout.isatty() and _has_desktop():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take the terminal over with a text browser."""
    return sys.platform != "linux" or not {"DISPLAY", "WAYLAND_DISPLAY"}.isdisjoint(os.environ)
