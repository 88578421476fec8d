"""The real command, in a process of its own."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests.support.processes import free_port, running

ROOT = Path(__file__).parents[2]
FIRSTLINE = [sys.executable, "-m", "interfaces.cli"]


def environment(home, **variables):
    return {**os.environ, "PYTHONPATH": str(ROOT), "FIRSTLINE_HOME": str(home), **variables}


def firstline(home, *arguments, stdin=b"", **variables):
    """Runs a command to its end."""
    done = subprocess.run(
        [*FIRSTLINE, *map(str, arguments)], input=stdin, capture_output=True, env=environment(home, **variables)
    )
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())


@dataclass
class Chat:
    process: subprocess.Popen

    def send(self, **message):
        """None if the process ended without an answer."""
        self.process.stdin.write(json.dumps(message).encode() + b"\n")
        return json.loads(self.process.stdout.readline() or "null")


@contextmanager
def chatting(home, command=FIRSTLINE, **variables):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*command, "chat", "--json"], env=environment(home, **variables), **pipes) as process:
        try:
            yield Chat(process)
        finally:
            process.kill()


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path

    @property
    def password(self):
        """Of `admin`, if this start made that account."""
        found = re.search(r"(?:Password|パスワード): (\S+)", self.log.read_text(encoding="utf-8"))
        return found and found[1]

    def client(self, token):
        return httpx.Client(base_url=f"{self.url}/api", headers={"Authorization": f"Bearer {token}"}, timeout=60)


@contextmanager
def serving(home, *arguments, command=FIRSTLINE, port=None, **variables):
    """`firstline serve`, once it is ready."""
    port = port or free_port()
    url, log = f"http://127.0.0.1:{port}", home.with_name(f"server-{port}.log")
    command = [*command, "serve", "--port", str(port), *arguments]
    with running(command, log, f"{url}/api/ready", env=environment(home, **variables), cwd=home.parent) as process:
        yield Server(url, process, log)
