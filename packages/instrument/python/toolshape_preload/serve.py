"""Answers toolshape's questions, and logs where the process dies."""

import _thread
import atexit
import functools
import os
import sys
import time

from . import exceptions, lines, own_code
from .log import dump_stacks_unless_called_again, log, settings

if sys.version_info >= (3, 12):
    from . import monitoring as events
else:
    from . import tracing as events

_POLL_SECONDS = 0.01
_STALL_SECONDS = 0.4


def _restore_environment():
    """From here on, neither the server nor a program that it starts can tell that there is a preload."""
    for name, value in settings["restore"].items():
        if "toolshape-inside-" not in os.environ.get(name, ""):
            continue
        if value is None:
            del os.environ[name]
        else:
            os.environ[name] = value


def _log_comparisons():
    from .comparisons import comparisons_in

    for path in sorted(lines.described_files()):
        log("python-comparisons", file=path, comparisons=comparisons_in(path))


def _log_spinning():
    from .spinning import spinning_frames

    log("stopped", frames=spinning_frames(), isMapped=True)


def _on_first_question():
    _restore_environment()
    for path in own_code.loaded_files():
        lines.describe(path)


def _answer_questions(fd):
    answers = {"w": events.watch, "m": _log_comparisons, "s": _log_spinning}
    asked = 0
    while True:
        time.sleep(_POLL_SECONDS)
        questions = os.read(fd, 256).decode()
        if settings["hasHung"] and (asked or questions):
            dump_stacks_unless_called_again(_STALL_SECONDS)
        if not questions:
            continue
        if not asked:
            _quietly(_on_first_question)
        for question in answers.keys() & questions:
            _quietly(answers[question])
        asked += len(questions)
        log("answer", asked=asked, serves=True)


def _quietly(work, *arguments):
    try:
        work(*arguments)
    except Exception:
        pass


def _on_exit():
    if hasattr(sys, "last_traceback"):
        log("stopped", frames=exceptions.own_frames(sys.last_traceback), isMapped=True)
    log("gone")


def _log_caller(frame):
    log("stopped", frames=[own_code.place_of(*each) for each in own_code.own_stack(frame)], isMapped=True)


def _watch_hard_exit():
    """os._exit raises nothing and runs no atexit function."""
    hard_exit, pid = os._exit, os.getpid()

    @functools.wraps(hard_exit)
    def logged_exit(status):
        if os.getpid() == pid:
            _quietly(_log_caller, sys._getframe(1))
        hard_exit(status)

    os._exit = logged_exit


def start():
    if own_code.is_launcher:
        return
    questions = os.open(settings["questions"], os.O_RDONLY)
    events.start(settings["countLines"] == "always")
    log("hello")
    atexit.register(_quietly, _on_exit)
    _watch_hard_exit()
    # Unlike a Thread, this is in no list that the server could see or wait for.
    _thread.start_new_thread(_quietly, (_answer_questions, questions))
