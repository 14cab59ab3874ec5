"""The packaged app's first lines. They run in the window, each command and each model process."""

import os
import sys
from collections.abc import MutableMapping

import bicameral
from bicameral.models.computer.bundle import this_bundle

_QT_PATHS = ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH")  # our Qt also has them in its own qt.conf


def restore_environment(variables: MutableMapping[str, str]) -> None:
    """Undo PyInstaller's variables, or a browser opened from a link would load our libraries.

    This process's loader has read them already, and a model process sets them again for itself.
    """
    for name in list(variables):
        if name.startswith("_PYI_") or name in _QT_PATHS:
            del variables[name]
    if sys.platform == "linux":
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", ""):
            variables["LD_LIBRARY_PATH"] = original


def start() -> None:
    restore_environment(os.environ)
    bundle = this_bundle()
    if bundle and bundle.test_build:
        # Before anything imports it, so that every place that shows the version says so.
        bicameral.__version__ += " (test build)"

    from bicameral.__main__ import main

    main()


if __name__ == "__main__":
    start()
