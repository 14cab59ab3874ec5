"""Picks a face or a model process, importing only the one that is needed."""

import argparse
import os
import sys
from pathlib import Path

from bicameral.base.paths import default_profile_folder
from bicameral.models import MODEL_PROCESS_FLAG


def main() -> None:
    os.umask(0o077)
    if len(sys.argv) == 3 and sys.argv[1] == MODEL_PROCESS_FLAG:
        from bicameral.models.process.main import run

        run(role=sys.argv[2])
        return
    options, command = _leading_options()
    folder = options.profile.expanduser() if options.profile else default_profile_folder()
    if not command:
        from bicameral.ui import app as window

        sys.exit(window.run(folder, demo=options.demo))
    from bicameral.cli import app as command_line

    command_line.main()


def _leading_options() -> tuple[argparse.Namespace, list[str]]:
    """The options that choose a face, and whatever is left for the command line."""
    parser = argparse.ArgumentParser(prog="bicameral", add_help=False, allow_abbrev=False)
    parser.add_argument("--profile", type=Path)
    parser.add_argument("--demo", action="store_true")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options, unknown = parser.parse_known_args()
    return options, unknown + options.command


if __name__ == "__main__":
    main()
