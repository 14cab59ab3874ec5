"""Picks a model process or the app itself, importing only the one that is needed."""

import os
import sys

from bicameral.models import MODEL_PROCESS_FLAG


def main() -> None:
    os.umask(0o077)
    if len(sys.argv) == 3 and sys.argv[1] == MODEL_PROCESS_FLAG:
        from bicameral.models.process.main import run

        run(role=sys.argv[2])
    else:
        from bicameral.cli import app

        app.main()


if __name__ == "__main__":
    main()
