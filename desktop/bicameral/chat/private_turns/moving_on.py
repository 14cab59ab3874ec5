"""Notices when a private conversation has plainly moved on. It only ever makes an offer."""

from dataclasses import dataclass, replace
from itertools import takewhile

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import Draft
from bicameral.chat.routes import RecentRoutes
from bicameral.memory.archive.turns import Turn
from bicameral.memory.store import Store
from bicameral.wall.checks.literal import ASKED
from bicameral.wall.route import is_inherited
from bicameral.wall.router import CHOSEN, Router

TURNS_READ = 100
LATEST_TURNS = 3  # of those that followed the alarm, these are checked for a subject of their own
FEWEST_WORDS = 3
PLAINLY_ORDINARY = 0.35  # a route's score


@dataclass(frozen=True)
class WayBack:
    to_safe: bool = False  # the next message could be routed again
    release: bool = False  # some turns stayed local only because of an earlier one


class WayBackFinder:
    """Works out whether a private conversation may be offered a way back to safe."""

    def __init__(self, router: Router, routes: RecentRoutes, spicy: Store) -> None:
        self._router = router
        self._routes = routes
        self._spicy = spicy

    def offer(self, draft: Draft) -> WayBack:
        """Nothing is offered where the user asked for privacy."""
        if draft.private or draft.replaces or draft.override:
            return WayBack()
        latest_first = reversed(self._routes.turns_before(draft, TURNS_READ))
        turns = list(takewhile(lambda turn: turn.hemisphere is Hemisphere.SPICY, latest_first))
        codes = {turn.reason.code for turn in turns if turn.reason}
        if not turns or codes & {CHOSEN.code, ASKED.code}:
            return WayBack()
        release = any(is_inherited(turn.reason) for turn in turns[:-1])
        if not self._spicy.conversations.get(draft.conversation).private:
            return WayBack(release=release)
        try:
            return WayBack(True, release) if self._has_moved_on(draft, turns) else WayBack()
        except UserError:  # the route line already says what is wrong with the embedder
            return WayBack()

    def _has_moved_on(self, draft: Draft, turns: list[Turn]) -> bool:
        """Whether the draft or the last turn, which comes first, is about something else."""

        def is_private(turn: Turn) -> bool:
            alone = Draft(turn.text, "", turn.attachments)
            return self._routes.route(alone).private

        if draft.parts and self._routes.route(draft).private:
            return False
        followers = [turn for turn in turns[:-1] if is_inherited(turn.reason)]
        alarms = [turn for turn in turns if turn not in followers]
        alarms += filter(is_private, followers[:LATEST_TURNS])
        messages = [draft.text] if len(draft.text.split()) >= FEWEST_WORDS else []
        messages += [turns[0].text] if turns[0] not in alarms else []
        return any(
            self._routes.route(replace(draft, text=text, attachments=())).score < PLAINLY_ORDINARY
            and self._router.stands_apart(text, [alarm.text for alarm in alarms])
            for text in messages
        )
