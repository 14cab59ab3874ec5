"""Settings of how memories and facts are drawn from messages."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

MINE_FACTS = Setting(
    "facts.mine",
    True,
    Phrase("facts.mine_label", "Look for more facts in the background"),
    Phrase("facts.mine_help", "The local model rereads new memories, if it is large enough."),
)
