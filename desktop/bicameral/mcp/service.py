"""The tools that another assistant may call. They are handed safe recall and a write-only inbox."""

import json
from collections.abc import Callable
from dataclasses import replace

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.ledger import Ledger
from bicameral.egress.settings import LOCAL_ONLY, SERVE_MCP
from bicameral.intake.inbox import Inbox
from bicameral.memory.archive.quotations import Quotation
from bicameral.memory.memories.table import Memory
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.search import Recall
from bicameral.memory.recall.selection import select
from bicameral.wall.stand_ins.hiding import hider

PURPOSE = "mcp"
ACKNOWLEDGEMENT = "Received. The user decides whether it is kept."
MOST = 6
LONGEST_QUERY = 4000
LONGEST_NAME = 60

OFF = Phrase(
    "mcp.off",
    "Serving memory to other assistants is off; turn it on in Settings,"
    " or with `bicameral mcp --enable`.",
)
PAUSED = Phrase("mcp.paused", "Local only is on, so no memory is served; turn it off in Settings.")
QUERY_TOO_LONG = Phrase("mcp.query_too_long", "A query has at most {limit} characters; shorten it.")


class McpService:
    def __init__(
        self,
        safe_recall: Recall,
        inbox: Inbox,
        ledger: Ledger,
        settings: Settings,
        settle: Callable[[str], None],
    ) -> None:
        self._recall = safe_recall
        self._inbox = inbox
        self._ledger = ledger
        self._settings = settings
        self._settle = settle

    def require_consent(self) -> None:
        """Checked at every call, so that turning it off stops a server that is running."""
        if not self._settings.get(SERVE_MCP):
            raise UserError(OFF())
        if self._settings.get(LOCAL_ONLY):
            raise UserError(PAUSED())

    def recall(self, client: str, query: str, limit: int = MOST) -> str:
        """What a prompt would get for this query, so that a stray one does not drain the store."""
        self.require_consent()
        if len(query) > LONGEST_QUERY:
            raise UserError(QUERY_TOO_LONG(limit=LONGEST_QUERY))
        self._settle(query)
        selection = select(self._recall, Inquiry(query))
        chosen = [(e.memory, e.outdated) for e in selection.chosen if e.memory][: max(0, limit)]
        quoter = self._recall.quoter(())
        contexts = {memory.id: quoter.context_of(memory) for memory, _ in chosen}
        hide = self._hider([memory for memory, _ in chosen], contexts)
        memories, carried = [], []
        for memory, outdated in chosen:
            context = contexts[memory.id]
            quoted = [{"speaker": f"the {q.speaker}", "text": hide(q.words)} for q in context]
            memories.append(
                {
                    **({"context": quoted} if quoted else {}),
                    "text": hide(memory.with_heading),
                    "date": str(memory.at.date()),
                    "speaker": hide(memory.speaker) or "the user",
                    "written_by_model": memory.by_model,
                    "no_longer_true": outdated,
                }
            )
            carried.append(memory.as_carried())
            carried += [Carried(CarriedKind.EXCHANGE, (q.turn,), q.words) for q in context]
        answer = json.dumps({"memories": memories}, ensure_ascii=False)
        carried = [replace(item, words=hide(item.words)) for item in carried]
        self._ledger.record_local(PURPOSE, _named(client), answer, carried)
        return answer

    def _hider(
        self, memories: list[Memory], contexts: dict[str, list[Quotation]]
    ) -> Callable[[str], str]:
        """A bare postcode or date is known for what it is only by the question before it."""
        texts, asked = [], []
        for memory in memories:
            before = [quotation.words for quotation in contexts[memory.id]]
            texts += [*before, memory.with_heading, memory.speaker]
            asked += ["", *before, ""]
        return hider(self._recall.stores[0], self._settings, texts, asked)

    def remember(self, client: str, text: str) -> str:
        self.require_consent()
        self._inbox.deposit(text, _named(client))
        self._ledger.record_local(PURPOSE, _named(client), ACKNOWLEDGEMENT)
        return ACKNOWLEDGEMENT


def _named(client: str) -> str:
    """The client chooses its own name, so it is only a label."""
    return "".join(filter(str.isprintable, client)).strip()[:LONGEST_NAME] or "unnamed client"
