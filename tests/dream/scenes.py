"""Short ways to set up and read a dream."""

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.memory_writer import SAID
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import RULE

HOME = "Mina lives in Porto near the old market."
WORK = "Mina works in Porto near the old harbour."
BOTH = "Mina lives in Porto near the old market and works in Porto near the old harbour."


def said(profile, *texts, **fields):
    """As if learned in chat."""
    return [profile.intake.remember(text, **({"author": RULE} | fields)) for text in texts]


def kept_from_chat(profile, *texts, conversation=None):
    """As format 1 kept them: every message is a memory, whatever it says."""
    writer, memories = profile.intake.writer(Hemisphere.SAFE), []
    for text in texts:
        turn = Turn(conversation or text, Hemisphere.SAFE, profile.clock.now(), text, status="done")
        turn = writer.store.turns.add(turn)
        memories.append(writer.add(writer.compose(text, author=RULE), SAID(), turn))
    return memories


def dream(profile, *actions, **options):
    """Run a dream, and return its changes with these actions, or all of them."""
    changes = finish(profile.dreams.run(**options)).changes
    return [change for change in changes if not actions or change.action in actions]


def texts(store, status="active"):
    return [memory.text for memory in store.memories.all(status)]


def with_model(profile, answer):
    profile.local_model.capable = True
    profile.local_model.default = answer


def notes_in(request):
    return [line.removeprefix("- ") for line in request.messages[0].text.splitlines()]


def proposal(profile, **fields):
    with_model(profile, BOTH)
    sources = said(profile, HOME, WORK, **fields)
    (change,) = dream(profile, "refine")
    return change, sources


def contents(store):
    """Everything that a revert must put back."""
    tables = ("memories", "links", "derived_from", "claims", "sheet_lines", "withdrawals")
    rows = {table: store.db.rows(f"SELECT * FROM {table} ORDER BY id") for table in tables}
    return {table: [row | {"seq": 0} for row in found] for table, found in rows.items()}
