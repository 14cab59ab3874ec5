"""Short ways to drive a profile from a test."""

import json
import os
import subprocess
import sys
from threading import Event

from bicameral.base.progress import finish
from bicameral.chat.draft import Draft
from tests.conftest import PASSPHRASE
from tests.support.models import test_models_folder


def say(profile, text, conversation="talk", on_event=None, **options):
    """Send a message, with a short reply if the local model answers, and return the turn."""
    options.setdefault("max_tokens", 12)
    return finish(profile.chat.send(Draft(text, conversation, **options), Event()), on_event)


def command_environment(folder, models=None):
    return os.environ | {
        "BICAMERAL_PROFILE": str(folder),
        "BICAMERAL_PASSPHRASE": PASSPHRASE,
        "BICAMERAL_MODELS": str(models or test_models_folder()),
    }


def command(folder, *arguments, lines=None, models=None):
    """Run the real `bicameral`. The result's `records` are its output lines, if they are JSON."""
    given = "".join(f"{x if isinstance(x, str) else json.dumps(x)}\n" for x in lines or ())
    result = subprocess.run(
        [sys.executable, "-m", "bicameral", *map(str, arguments)],
        input=given,
        env=command_environment(folder, models),
        capture_output=True,
        encoding="utf-8",
    )
    printed = result.stdout.splitlines()
    result.records = [json.loads(line) for line in printed if line.startswith("{")]
    return result
