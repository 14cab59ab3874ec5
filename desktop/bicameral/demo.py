"""Fills a throwaway profile with a few months of an invented life, through the real core."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.base.resources import resource_path
from bicameral.chat.tasks.task_list import add_task, take_tasks
from bicameral.intake.keeping.learning import Learner
from bicameral.intake.memory_writer import SAID
from bicameral.memory.archive.conversations import title_from
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.memories.table import RULE, USER
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import select
from bicameral.memory.tasks import TaskStatus
from bicameral.profile import Profile

SCRIPT = "demo script"  # shown as who answered, since no model did
PROGRAM = "Invented assistant (demo)"

LIVING = Phrase("demo.living", "Inventing a few months of life")
SCRIPTED = Phrase("demo.scripted", "Written for the demo; nothing was sent.")


def live(profile: Profile) -> Work[None]:
    """Makes no request. Without an embedder, keywords still work and the note stays in spicy."""
    life = json.loads(resource_path("demo", "life.json").read_text("utf-8"))
    now = profile.clock.now()
    for done, (days_ago, side, text) in enumerate(life["memories"]):
        yield Progress(LIVING(), done, len(life["memories"]))
        writer, at = profile.intake.writer(Hemisphere(side)), now - timedelta(days=days_ago)
        with profile.clock.standing_at(at):
            writer.add(writer.compose(text, at=at, author=RULE), SAID())
    for conversation in life["conversations"]:
        start = now - timedelta(days=conversation["days_ago"], hours=1)
        with profile.clock.standing_at(start):
            _talk(profile, conversation, start)
    with suppress(UserError):
        report = yield from profile.importer.run(resource_path("demo", "Making books.md"))
        for batch in report.to_review:
            yield from profile.importer.release(batch)
    with suppress(UserError):
        yield from profile.index_pending()
    for days_ago, question in life["lookups"]:
        with profile.clock.standing_at(now - timedelta(days=days_ago)):
            _look_up(profile, question)
    yield from profile.dreams.run()


def _look_up(profile: Profile, question: str) -> None:
    """Gives Audit something to show: what an invented program on this computer would be told."""
    chosen = select(profile.safe_recall, Inquiry(question)).chosen
    now = profile.clock.now()
    told = [each.memory for each in chosen if each.memory and each.memory.at <= now]
    answer = json.dumps({"memories": [{"text": m.text} for m in told]}, ensure_ascii=False)
    profile.ledger.record_local("mcp", PROGRAM, answer, [memory.as_carried() for memory in told])


def _talk(profile: Profile, script: dict[str, Any], start: datetime) -> None:
    conversation, follows, before = new_id(), "", None
    for minute, (side, text, reply) in enumerate(script["turns"]):
        writer = profile.intake.writer(Hemisphere(side))
        store, is_safe = writer.store, side == Hemisphere.SAFE
        turn = Turn(
            conversation,
            store.hemisphere,
            start + timedelta(minutes=minute),
            text,
            reply=reply,
            status=TurnStatus.DONE,
            answered_by=SCRIPT,
            reason=SCRIPTED(),
            follows="" if is_safe else follows,
        )
        learning = Learner(writer).read(turn, before)
        before = turn = store.turns.add(replace(turn, act=learning.act))
        Learner(writer).store(turn, learning)
        take_tasks(store, turn, ())
        if not store.conversations.get(conversation).title:
            store.conversations.set(conversation, title=title_from(text))
            store.provenance.link("conversations", conversation, "turns", turn.id)
        if is_safe:
            follows = turn.id
        else:
            store.conversations.set(conversation, private=True)
    for task in script.get("tasks", ()):
        add_task(profile.safe, task, USER, TaskStatus.OPEN, conversation=conversation)
