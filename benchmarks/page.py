"""The pages in real Chromium, beside a bare Streamlit echo chat. Run: python -m benchmarks.page"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, expect

from interfaces.demo import load_sample
from interfaces.site import Site
from schemas.settings import Settings
from schemas.turn import Asking
from tests.support.browser import Person, chromium
from tests.support.chat import ANSWERS
from tests.support.processes import free_port, running
from tests.support.server import FIRSTLINE, environment, serving

Figures = dict[str, float]

MESSAGES = [
    "The timesheet page has been timing out for an hour",
    "just me so far",
    "How do I get back a file that I deleted?",
    "it's slow but I can manage",
    "This is Priya Raman",
    "priya@example.com",
    "make that two hours ago",
    "Is the payment service down?",
    "actually my whole team has it",
    "use 090-1234-5678 instead",
]
MOST_TURNS = 15
OUR_REPLY = ".log .exchange"
ECHO_REPLY = "[data-testid=stChatMessage]:has([data-testid=stChatMessageAvatarAssistant]) p"

# Timed inside the page, from the key going down until the frame that holds the new element has been drawn.
STOPWATCH = """([selector, trigger]) => {
  const last = () => [...document.querySelectorAll(selector)].at(-1), before = last();
  window.took = new Promise(done => addEventListener(trigger, ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
      if (!last() || last() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  }, { once: true, capture: true }));
}"""


@contextmanager
def echo_chat(folder: Path) -> Iterator[str]:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    options = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    options += ["--browser.gatherUsageStats=false", "--server.fileWatcherType=none"]
    command = [sys.executable, "-m", "streamlit", "run", str(Path(__file__).with_name("echo_chat.py")), *options]
    with running(command, folder / "echo.log", url, cwd=folder):
        yield url


def warm_start(browser: Browser, home: Path, starts: int = 5) -> Figures:
    """Milliseconds from running `firstline serve`, with its models downloaded and its classifiers fitted."""
    usable, replied = [], []
    for _ in range(starts):
        port = free_port()
        url, command = f"http://127.0.0.1:{port}", [*FIRSTLINE, "serve", "--port", str(port)]
        person, started = Person(browser, url), time.perf_counter()
        with running(command, home.with_name("start.log"), url, env=environment(home), cwd=home.parent):
            expect(person.open().box).to_be_editable()
            usable.append(time.perf_counter() - started)
            person.say(MESSAGES[0])
            replied.append(time.perf_counter() - started)
        person.context.close()
    return {"a usable page p50": median(usable) * 1000, "the first reply p50": median(replied) * 1000}


def enter_to_reply(browser: Browser, url: str, echo_url: str, turns: int = 100) -> Figures:
    """Milliseconds, over one long conversation. The two pages take turns, so that both meet the same machine."""
    ours, echo = Person(browser, url).open(), Person(browser, echo_url)
    echo.page.goto(echo_url)
    times: dict[str, list[float]] = {"page": [], "echo": []}
    for text in islice(cycle(MESSAGES), turns):
        for name, person, reply in (("page", ours, OUR_REPLY), ("echo", echo, ECHO_REPLY)):
            person.box.fill(text)
            person.page.evaluate(STOPWATCH, [reply, "keydown"])
            person.box.press("Enter")
            times[name].append(person.page.evaluate("window.took"))
            person.page.wait_for_timeout(200)
    for person in (ours, echo):
        person.context.close()
    figures = {}
    for name, taken in times.items():
        figures |= {f"{name} p50": median(taken), f"{name} p95": quantiles(taken, n=20)[-1]}
        figures |= {f"{name} p50, first 20": median(taken[:20]), f"{name} p50, last 20": median(taken[-20:])}
    return figures


def sessions_at_once(browser: Browser, url: str, site: Site, sessions: int = 20) -> Figures:
    """All send each message before any waits for its reply, and each must end with a request of its own."""
    people = [Person(browser, url).open() for _ in range(sessions)]
    lines = dict.fromkeys(people, "The projector in my room shows no picture")
    started = time.perf_counter()
    for _ in range(MOST_TURNS):
        with ExitStack() as replies:
            for person, line in lines.items():
                replies.enter_context(person.answered())
                person.box.fill(line)
                person.box.press("Enter")
        asked = {person: person.conversation(site).asking for person in lines}
        lines = {person: _answer(asking, people.index(person)) for person, asking in asked.items() if asking}
    seconds, requests = time.perf_counter() - started, set()
    for number, person in enumerate(people):
        expect(person.field("contact")).to_contain_text(f"sam{number}@example.com")
        requests.update(person.page.locator("#receipt b").all_inner_texts())
        person.context.close()
    return {"sessions": sessions, "finished": len(requests), "seconds": seconds}


def _answer(asking: Asking, number: int) -> str:
    own = {"affected": f"projector {number}", "started_at": "an hour ago", "contact": f"sam{number}@example.com"}
    answers = {**ANSWERS, **own, "confirm": "Yes", "duplicate": "No", "review": "Yes, send it"}
    return answers[asking.field if asking.kind == "field" else asking.kind]


def queue_and_approval(browser: Browser, url: str, password: str, requests: int = 10) -> Figures:
    """Milliseconds from a click to what it brings. The queue must hold that many complete requests."""
    operator = Person(browser, url).sign_in("admin", password)
    steps = {
        "open a request": ("a.row >> nth=0", ".review"),
        "approve": ("[data-action=approve]", ".fl-toast"),
        "show the queue": (".crumbs a >> nth=0", "#requests"),
    }
    rounds = [{name: _click(operator.page, *step) for name, step in steps.items()} for _ in range(requests)]
    operator.context.close()
    return {f"{name} p50": median(each[name] for each in rounds) for name in steps}


def _click(page: Page, target: str, result: str) -> float:
    page.evaluate(STOPWATCH, [result, "click"])
    page.click(target)
    return float(page.evaluate("window.took"))


def measure(site: Site) -> dict[str, Figures]:
    """For a site that has a company loaded and has never been served."""
    home = site.settings.home
    with chromium() as browser:
        with serving(home) as server, echo_chat(home.parent) as echo_url:
            figures = {
                "Enter to reply (ms)": enter_to_reply(browser, server.url, echo_url),
                "Sessions at once": sessions_at_once(browser, server.url, site),
                "Operator (ms)": queue_and_approval(browser, server.url, server.password),
            }
        return figures | {"A warm start (ms)": warm_start(browser, home)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Settings(home=Path(folder, "home")))
        load_sample(site)
        for title, figures in measure(site).items():
            print(title, *(f"  {name:<24}{value:8.0f}" for name, value in figures.items()), sep="\n")
        site.database.engine.dispose()


if __name__ == "__main__":
    main()
