"""Picks a face or a model process, importing only the one that is needed."""

import argparse
import os
import secrets
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from bicameral.base.errors import UserError
from bicameral.base.paths import default_profile_folder
from bicameral.base.progress import Work
from bicameral.models import MODEL_PROCESS_FLAG, PDF_ROLE

if TYPE_CHECKING:
    from bicameral.profile import Profile


def main() -> None:
    os.umask(0o077)
    if sys.argv[1:] == [MODEL_PROCESS_FLAG, PDF_ROLE]:
        from bicameral.ui.audit import pdf_process

        sys.exit(pdf_process.run())
    if len(sys.argv) == 3 and sys.argv[1] == MODEL_PROCESS_FLAG:
        from bicameral.models.process.main import run

        run(role=sys.argv[2])
        return
    options, command = _leading_options()
    if command:
        from bicameral.cli import app

        app.main(_serve_mcp)
        return
    try:
        sys.exit(_open_window(options.profile, options.demo))
    except UserError as error:
        sys.exit(str(error))


def _leading_options() -> tuple[argparse.Namespace, list[str]]:
    """The options that choose a face, and whatever is left for the command line."""
    parser = argparse.ArgumentParser(prog="bicameral", add_help=False, allow_abbrev=False)
    parser.add_argument("--profile", type=Path)
    parser.add_argument("--demo", action="store_true")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options, unknown = parser.parse_known_args()
    return options, unknown + options.command


def _open_window(folder: Path | None, demo: bool) -> int:
    from bicameral.ui.startup import app

    if not demo:
        return app.run(folder.expanduser() if folder else default_profile_folder())
    with tempfile.TemporaryDirectory(prefix="bicameral-demo-") as throwaway:
        return app.run(Path(throwaway), demo=True, passphrase=secrets.token_hex(), prepare=_live)


def _live(profile: "Profile") -> Work[object]:
    from bicameral import demo

    yield from demo.live(profile)
    return None


def _serve_mcp(profile: "Profile") -> None:
    from bicameral.mcp import server

    server.serve(profile)


if __name__ == "__main__":
    main()
