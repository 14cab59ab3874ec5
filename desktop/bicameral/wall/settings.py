"""The router's settings."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

STRICTNESS = Setting(
    "wall.strictness",
    "balanced",
    label=Phrase("wall.strictness", "Strictness"),
    help=Phrase(
        "wall.strictness_help",
        "Stricter keeps more private messages on this computer, and more ordinary ones too.",
    ),
    choices=(
        ("relaxed", Phrase("wall.strictness_relaxed", "Relaxed")),
        ("balanced", Phrase("wall.strictness_balanced", "Balanced")),
        ("strict", Phrase("wall.strictness_strict", "Strict")),
    ),
)
