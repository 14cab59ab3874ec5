"""For "That wasn't private": which turns could go back to safe, and whether with their replies."""

from collections.abc import Collection
from dataclasses import dataclass

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Turn, TurnStatus, interleave
from bicameral.memory.store import Store
from bicameral.privacy.to_safe import ReturningTurn, returning
from bicameral.wall.router import Router

# Why a turn stayed local without being private in itself.
FOLLOWED_ALONG = ("wall.private_conversation", "chat.resumed")


@dataclass(frozen=True)
class ReturnableTurn:
    turn: Turn
    reply_is_private: bool  # written with something spicy in view, so it needs the user's approval


def in_order(safe: Store, spicy: Store, conversation: str) -> list[Turn]:
    return interleave(safe.turns.of(conversation), spicy.turns.of(conversation))


def affected_by(router: Router, spicy: Store, order: list[Turn], alarm: Turn) -> list[Turn]:
    """The alarm, and the turns after it up to the first that is private for a reason of its own."""
    replaced = spicy.turns.superseded(alarm.conversation)
    turns = [alarm]
    for turn in order[[turn.id for turn in order].index(alarm.id) + 1 :]:
        if turn.id in replaced:
            continue
        followed = turn.reason is not None and turn.reason.code in FOLLOWED_ALONG
        if (
            turn.hemisphere is Hemisphere.SAFE
            or not followed
            or turn.status == TurnStatus.STREAMING
        ):
            break
        turns.append(turn)
    own = [memory.text for turn in turns for memory in _drawn_from(spicy, turn).memories]
    for place, turn in enumerate(turns[1:], 1):
        parts = [turn.text, *(f"{item.name}\n{item.text}" for item in turn.attachments)]
        routes = router.route_many(list(filter(None, parts)), waiting=own)
        if any(route.private for route in routes):
            return turns[:place]
    return turns


def returnable(
    safe: Store, spicy: Store, turns: list[Turn], approved: Collection[str] = ()
) -> list[ReturnableTurn]:
    """A reply is clean only if all that it saw of spicy is going to safe with it."""
    own = {id for turn in turns for id in _drawn_from(spicy, turn).ids if id != turn.id}
    rules = [f"- {line.text}" for line in spicy.sheet.lines() if line.memory in own]
    sheet = {*safe.sheet.text().splitlines(), *rules}
    own.update([claim.id for claim in spicy.facts.claims.of_memories(own)])
    found = []
    for turn in turns:
        is_private = bool(turn.reply) and not _saw_only(spicy, turn, own, sheet)
        found.append(ReturnableTurn(turn, is_private))
        if not is_private or turn.id in approved:
            own.add(turn.id)
    return found


def _drawn_from(spicy: Store, turn: Turn) -> ReturningTurn:
    return returning(spicy, turn, with_reply=False)


def _saw_only(spicy: Store, turn: Turn, allowed: set[str], sheet: set[str]) -> bool:
    context = spicy.contexts.load(turn.id)
    if context is None or turn.tool_uses:
        return False
    for part in context["parts"]:
        if part["hemisphere"] == Hemisphere.SPICY and part["item"] not in allowed:
            return False
        # These two do not say which hemisphere their words came from.
        if part["kind"] == "relay":
            return False
        if part["kind"] == "sheet" and not sheet.issuperset(part["text"].splitlines()[1:]):
            return False
    return True
