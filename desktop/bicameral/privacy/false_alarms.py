"""For "That wasn't private": which turns could go back to safe, and whether with their replies."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.memory.archive.turns import Turn, TurnStatus, interleave
from bicameral.memory.store import Store
from bicameral.privacy.intents.to_safe import ReturningTurn, returning
from bicameral.wall.route import Exchange, is_inherited
from bicameral.wall.router import Router

# Why a turn stayed local only because of an earlier one in its conversation.
FOLLOWED_ALONG = ("wall.private_conversation", "chat.resumed")
EARLIER_TURNS = 4
NO_TURN = Phrase("privacy.no_turn", "That message is no longer in the conversation.")


@dataclass(frozen=True)
class ReturnableTurn:
    turn: Turn
    reply_is_private: bool  # written with something spicy in view, so it needs the user's approval
    suggested: bool = True  # if not, it may still be about the private subject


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
    for place in range(1, len(turns)):
        if _is_private(router, turns[: place + 1], own):
            return turns[:place]
    return turns


def latest_private_run(spicy: Store, order: list[Turn]) -> list[Turn]:
    """The private turns with which the conversation ends. The first is what made it private."""
    replaced = spicy.turns.superseded(order[0].conversation) if order else {}
    current = (turn for turn in reversed(order) if turn.id not in replaced)
    return list(takewhile(lambda turn: turn.hemisphere is Hemisphere.SPICY, current))[::-1]


def caught_behind(
    router: Router, safe: Store, spicy: Store, run: list[Turn], *, with_alarm: bool
) -> list[ReturnableTurn]:
    """Every turn of the run that is ordinary in itself, even beyond a later private one."""
    doubted = run if with_alarm else run[1:]
    own = [memory.text for turn in doubted for memory in _drawn_from(spicy, turn).memories]
    turns = run[:1] if with_alarm else []
    for place, turn in enumerate(run[1:], 1):
        is_open = is_inherited(turn.reason) and turn.status != TurnStatus.STREAMING
        if is_open and not _is_private(router, run[: place + 1], own):
            turns.append(turn)
    staying = [turn.text for turn in run if turn not in turns]

    def is_suggested(turn: Turn) -> bool:
        return not staying or turn is run[0] or router.stands_apart(turn.text, staying)

    return [replace(x, suggested=is_suggested(x.turn)) for x in returnable(safe, spicy, turns)]


def _is_private(router: Router, turns: list[Turn], waiting: list[str]) -> bool:
    """Whether the last of these turns is private for a reason of its own."""
    *before, turn = turns
    parts = [turn.text, *(f"{item.name}\n{item.text}" for item in turn.attachments)]
    routes = router.route_many(list(filter(None, parts)), waiting=waiting)
    earlier = [Exchange(other.text, other.reply) for other in before[-EARLIER_TURNS:]]
    return any(route.private for route in routes) or router.follows_up(turn.text, earlier)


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


def private_turns(order: Sequence[Turn], ids: Collection[str]) -> list[Turn]:
    turns = [turn for turn in order if turn.hemisphere is Hemisphere.SPICY and turn.id in ids]
    if not turns or len(turns) < len(set(ids)):
        raise UserError(NO_TURN())
    return turns
