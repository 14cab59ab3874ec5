"""Finds the files that a packaged app carries, and checks the processor that it was built for."""

import json
import sys
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

DESCRIPTION_FILE = "bundle.json"

OLD_PROCESSOR = Phrase(
    "models.old_processor",
    "This computer's processor lacks {features}, which the models in this build need. Install "
    "Bicameral from its source, which builds them for this processor.",
)


@dataclass(frozen=True)
class Bundle:
    test_build: bool  # it carries the starter toy
    cpu_features: list[str]  # that its llama.cpp uses, under NumPy's names

    def save(self, models_folder: Path) -> None:
        (models_folder / DESCRIPTION_FILE).write_text(json.dumps(asdict(self)), "utf-8")


def bundled_models_folder() -> Path | None:
    """The models that a packaged app carries. The app never changes them."""
    return Path(sys.executable).resolve().parent / "models" if hasattr(sys, "frozen") else None


def this_bundle() -> Bundle | None:
    folder = bundled_models_folder()
    try:
        return Bundle(**json.loads((folder / DESCRIPTION_FILE).read_bytes())) if folder else None
    except (OSError, ValueError, TypeError):
        return None


def require_supported_processor() -> None:
    """Without this, llama.cpp would die of an illegal instruction and leave no reason."""
    if bundle := this_bundle():
        # NumPy asks the processor itself, in the same way on every system.
        present = import_module("numpy._core._multiarray_umath").__cpu_features__
        if missing := [name for name in bundle.cpu_features if not present.get(name, True)]:
            raise UserError(OLD_PROCESSOR(features=", ".join(missing)))
