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

STAND_INS = Setting(
    "wall.stand_ins",
    True,
    label=Phrase("wall.stand_ins", "Send stand-ins for contact details"),
    help=Phrase(
        "wall.stand_ins_help",
        "E-mail addresses, phone numbers, street addresses and birth dates leave as placeholders,"
        " and you see the real ones in the reply.",
    ),
)
