"""This module logs an unexpected exception, and tells the player where the log is."""

import logging
import sys
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler

from game import __version__
from game.language import in_english, tr
from game.storage.paths import Home

MOST_LOG_BYTES = 200_000


def report(home: Home, error: Exception, in_a_box: bool) -> None:
    is_logged = _log(home, error)
    with in_english():
        print(_message(home, error, is_logged), file=sys.stderr)
    if in_a_box:
        with suppress(Exception):  # the fault may be in pygame itself
            from game.ui.alerts import show_error

            show_error(_message(home, error, is_logged))


def _message(home: Home, error: Exception, is_logged: bool) -> str:
    detail = f"{type(error).__name__}: {str(error)[:200]}"
    stop = tr("Blackjack has to stop ({detail}). Saved games are safe.", detail=detail)
    where = tr("The details are in {file}", file=str(home.log))
    return " ".join([stop, where if is_logged else tr("No log could be written.")])


def _log(home: Home, error: Exception) -> bool:
    details = "".join(traceback.format_exception(error))[-MOST_LOG_BYTES // 10 :]
    try:
        home.root.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            home.log, "a", MOST_LOG_BYTES, 1, "utf-8", errors="backslashreplace"
        )
        with closing(handler):  # closing it raises the error of a write that failed
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            logger = logging.Logger("blackjack")
            logger.addHandler(handler)
            logger.error("version %s on %s\n%s", __version__, sys.platform, details)
    except OSError:
        return False
    return True
