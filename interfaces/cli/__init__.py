"""The `firstline` command. A command's module is imported only when it runs, so `--help` is quick."""

import gc
import io
import os
import sys
from importlib import import_module

from interfaces.cli.arguments import parser
from interfaces.logs import PlainLines, log_with
from schemas.errors import FirstlineError


def main(argv: list[str] | None = None) -> int:
    # At the default, a seventh of start-up goes on looking for garbage among modules.
    gc.set_threshold(50_000)
    _speak_utf8()
    arguments = vars(parser().parse_args(argv))
    module, function = arguments.pop("run").split(".")
    log_with(PlainLines())
    try:
        getattr(import_module(f"{__name__}.{module}"), function)(**arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would try to flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (FirstlineError, OSError) as error:
        print(f"firstline: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _speak_utf8() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
