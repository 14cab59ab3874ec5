"""When dreams run, and how much they may do unasked."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

WHEN_IDLE = Setting(
    "dream.when_idle",
    True,
    Phrase("dream.when_idle.label", "Dream while I am away"),
    Phrase("dream.when_idle.help", "Only on mains power, and while the processor is quiet."),
)
IDLE_MINUTES = Setting(
    "dream.idle_minutes",
    10,
    Phrase("dream.idle_minutes.label", "Minutes away before a dream"),
    Phrase("dream.idle_minutes.help", "A key, the mouse or a chat message pauses it at once."),
    bounds=(1, 1440),
)
AUTO_ACCEPT = Setting(
    "dream.auto_accept",
    False,
    Phrase("dream.auto_accept.label", "Accept a model's rewrites without asking"),
    Phrase(
        "dream.auto_accept.help",
        "Only those that keep every word of the evidence and add none. The rest still wait.",
    ),
)
SAFE_IN_CLOUD = Setting(
    "dream.safe_in_cloud",
    False,
    Phrase("dream.safe_in_cloud.label", "Let the cloud model write Safe's dreams"),
    Phrase(
        "dream.safe_in_cloud.help",
        "Sends groups of Safe memories to your default provider. Spicy always dreams here.",
    ),
)
PRUNE_DAYS = Setting(
    "dream.prune_days",
    180,
    Phrase("dream.prune_days.label", "Days before an unused, unimportant memory is pruned"),
    Phrase(
        "dream.prune_days.help", "It goes to the archive, where recall still finds it. 0 is never."
    ),
    bounds=(0, 3650),
)
