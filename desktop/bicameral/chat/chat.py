"""Routes a message, picks its model, and hands it to the side of the wall where it belongs."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.chat.context import relay
from bicameral.chat.context.parts import Context
from bicameral.chat.context.prompt import MessageTooLong, Prompt
from bicameral.chat.draft import Draft, ModelChoice
from bicameral.chat.events import RunningTurn, TurnEvent
from bicameral.chat.private_turns.consent import NO_PROVIDER, ConsentedRequests
from bicameral.chat.replies.carried import carried_by
from bicameral.chat.replies.reply import ONLY_THOUGHT
from bicameral.chat.routes import RecentRoutes
from bicameral.chat.turn_runner import WAITS, TurnRunner
from bicameral.chat.view import View
from bicameral.intake.facts.knowledge import readings_of
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.store import Store
from bicameral.models.interface import LOCAL, ChatModel
from bicameral.models.local import LocalModel
from bicameral.models.providers.registry import Providers
from bicameral.wall.route import SENT_ONCE, Route
from bicameral.wall.router import CHOSEN, Router
from bicameral.wall.stand_ins.hiding import StandIn
from bicameral.wall.stand_ins.model import StandInModel, with_stand_ins

MAX_MESSAGE_CHARACTERS = 400_000
SLOW_TO_ROUTE = 2000  # characters

EMPTY = Phrase("chat.empty", "The message is empty; write something first.")
OVER_THE_LIMIT = Phrase(
    "chat.over_the_limit",
    "This message has {length} characters and the limit is {limit}; shorten it.",
)
OVERRULED_SAFE = Phrase("chat.overruled_safe", "You said it is not private.")
GONE = Phrase("chat.gone", "That message has been moved or erased.")
HAS_IMAGE = Phrase("chat.has_image", "An image can't be checked, so it stays unless you send it.")
NOTHING_TO_CONTINUE = Phrase("chat.nothing_to_continue", "There is no cut reply to continue.")
OFF_THE_RECORD = Phrase("chat.off_the_record", "This conversation is off the record.")


@dataclass(frozen=True)
class PreparedTurn:
    """A draft that has been checked and routed. Every later step goes by this."""

    draft: Draft
    route: Route
    model: ChatModel | None  # None while the message would have to wait

    @property
    def goes_once(self) -> bool:
        return self.route.reason.code == SENT_ONCE.code


@dataclass(frozen=True)
class Preview:
    route: Route
    model: ChatModel | None  # None while the message would have to wait
    context: Context | None
    stand_ins: tuple[StandIn, ...] = ()  # the contact details in it, if it would leave


class Chat:
    """Routes a message, picks its model, and hands it to the runner of its hemisphere.

    A message that is refused (empty, too long, or with no model to go to) raises UserError before
    anything is stored. Once it is stored, a failure to answer is recorded on the turn, which
    `retry` can answer again.
    """

    def __init__(
        self,
        router: Router,
        routes: RecentRoutes,
        safe: View,
        spicy: View,
        local: LocalModel,
        providers: Providers,
        settings: Settings,
        settle: Callable[[str, str], None],
    ) -> None:
        """`settle` readies safe for a message and its conversation: see `Profile.settle`."""
        self._settle = settle
        self._router = router
        self._routes = routes
        self._safe = TurnRunner(safe, settings)
        self._spicy = TurnRunner(spicy, settings)
        self._consented = ConsentedRequests(safe, settings)
        self._local = local
        self._providers = providers
        self._settings = settings
        self._off_the_record: dict[str, TurnRunner] = {}

    def begin_off_the_record(self, conversation: str, scratch: Store) -> None:
        """Its turns read both hemispheres, stay local, and are kept only in `scratch`."""
        view = replace(self._spicy.view, home=scratch, writer=None)
        self._off_the_record[conversation] = TurnRunner(view, self._settings)

    def end_off_the_record(self, conversation: str) -> None:
        """The id stays taken, so that a late message fails rather than being stored."""
        self._off_the_record[conversation].last_built.forget()
        self._off_the_record[conversation].view.home.db.close()

    def full_view(self, conversation: str) -> View:
        """The conversation as its user sees it."""
        return self._side(conversation, Hemisphere.SPICY).view

    def route(self, draft: Draft) -> Route:
        """Never looser than the route that was shown. Stores nothing; may raise MessageTooLong."""
        route = self._route_by_words(draft)
        return Route(Hemisphere.SPICY, HAS_IMAGE()) if draft.images and not route.private else route

    def _route_by_words(self, draft: Draft) -> Route:
        if draft.conversation in self._off_the_record:
            return Route(Hemisphere.SPICY, OFF_THE_RECORD())
        spicy = self._spicy.view.home
        if draft.private or draft.override is Hemisphere.SPICY:
            return self._router.route(draft.text, forced_private=True)
        if draft.once:
            return Route(Hemisphere.SPICY, SENT_ONCE())
        if replaced := spicy.turns.get(draft.replaces):
            # What replaces a private turn would tell safe where that turn stood.
            chosen = replaced.reason == CHOSEN()
            return self._router.route(draft.text, forced_private=chosen, conversation_private=True)
        if draft.override is Hemisphere.SAFE:
            return Route(Hemisphere.SAFE, OVERRULED_SAFE(), score=0.0)
        if draft.shown and draft.shown.private:
            return draft.shown
        draft = _checked(draft)
        if spicy.conversations.get(draft.conversation).private:
            return self._router.route(draft.text, conversation_private=True)
        if sum(map(len, draft.parts)) > SLOW_TO_ROUTE:
            self._refuse_if_no_model_has_room(draft)
        return self._routes.route(draft)

    def prepare(self, draft: Draft) -> PreparedTurn:
        """Check and route the draft, and pick its model. Stores nothing."""
        draft = _checked(draft)
        self._settle(draft.text, draft.conversation)
        prepared = PreparedTurn(draft, self.route(draft), None)
        side = Hemisphere.SAFE if prepared.goes_once else prepared.route.hemisphere
        model = self.model_for(side, draft.choice, draft.real_values, once=prepared.goes_once)
        if prepared.goes_once and (model is None or model is self._local):
            raise UserError(NO_PROVIDER())
        return replace(prepared, model=model)

    def model_for(
        self,
        hemisphere: Hemisphere,
        choice: ModelChoice | None = None,
        real_values: frozenset[str] = frozenset(),
        *,
        once: bool = False,
    ) -> ChatModel | None:
        choice = choice or ModelChoice("")
        # If the chosen provider was removed, no other gets the message in its place.
        if hemisphere is Hemisphere.SAFE and self._providers.has(choice.provider):
            cloud = self._providers.model(choice.provider, choice.model)
            if cloud:
                safe = self._safe.view.home
                return with_stand_ins(cloud, safe, self._settings, real_values, private=once)
        return self._local if self._local.ready else None

    def preview(self, draft: Draft) -> Preview:
        """The route and the exact context that `send` would use now."""
        prepared = self.prepare(draft)
        draft, route, model = prepared.draft, prepared.route, prepared.model
        if model is None:
            return Preview(route, None, None)
        if prepared.goes_once:
            context = self._consented.build(draft, model).context
        else:
            context = self._side(draft.conversation, route.hemisphere).preview(draft, model)
        if not isinstance(model, StandInModel):
            return Preview(route, model, context)
        # With what the ledger will list, so that Enter finds its contact details read already.
        blank = self._blank_turn(self._safe, draft.conversation)
        request = context.request(carried_by(context.parts, blank, self._safe.view.home))
        return Preview(route, model, context, tuple(model.stand_ins(request)))

    def read_ahead(self, draft: Draft) -> None:
        """Embeds and analyses its clauses, so that `send` finds them done. Stores nothing."""
        draft = _checked(draft)
        if 0 < len(draft.text) <= SLOW_TO_ROUTE:
            side = self._side(draft.conversation, self.route(draft).hemisphere)
            turn = replace(self._blank_turn(side, draft.conversation), text=draft.text)
            for memory in side.read(draft, turn).memories:
                readings_of(memory)

    def forget_drafts(self) -> None:
        """Drops what was worked out for them, which quotes the stores."""
        self._routes.forget()
        for side in (self._safe, self._spicy, *self._off_the_record.values()):
            side.last_built.forget()

    def send(self, draft: Draft, stop: Event) -> RunningTurn:
        """One turn. Raises UserError, with nothing stored, only before its MessageStored event."""
        # Route
        prepared = self.prepare(draft)
        draft, route, model = prepared.draft, prepared.route, prepared.model
        if not draft.parts:
            raise UserError(EMPTY())
        side = self._side(draft.conversation, route.hemisphere)
        blank = self._blank_turn(side, draft.conversation)
        turn = replace(blank, text=draft.text, attachments=draft.attachments, reason=route.reason)
        branched_from = self._private_turns_from(draft) if side is self._safe else []

        # Recall and build
        built = None
        if model is None:
            turn = replace(turn, error=WAITS())
        elif prepared.goes_once:
            built = self._consented.build(draft, model)
        else:
            try:
                built = yield from side.build(draft, model)
            except MessageTooLong:
                raise
            except UserError as failure:  # the model is broken, and the message is still kept
                turn = replace(turn, status=TurnStatus.FAILED, error=failure.message)

        # Read and store
        stored = side.store(draft, turn, side.read(draft, turn), built)
        try:
            yield stored
            # Answer
            if built and prepared.goes_once:
                yield from side.answer_once(stored.turn, built, stop)
            elif built:
                yield from side.answer(stored.turn, built, draft, stop)
        finally:
            # Index
            try:
                side.index(stored.remembered)
            finally:
                self._note_in_spicy(side, prepared, turn, branched_from)
        return side.view.home.turns.get(turn.id) or stored.turn

    def retry(
        self,
        turn: Turn,
        stop: Event,
        choice: ModelChoice | None = None,
        excluded: frozenset[str] = frozenset(),
        max_tokens: int | None = None,
    ) -> RunningTurn:
        """Answer again; with LOCAL this is "Answer locally". An earlier reply is kept, replaced."""
        self._settle(turn.text, turn.conversation)
        side = self._side(turn.conversation, turn.hemisphere)
        stored = side.view.home.turns.get(turn.id)  # since it was shown it may have been moved
        if stored is None:
            raise UserError(GONE())
        draft = Draft(
            stored.text,
            stored.conversation,
            stored.attachments,
            choice=choice,
            max_tokens=max_tokens,
            excluded=excluded,
            replaces=stored.id,
        )
        if stored.reply and draft.parts:
            return (yield from self.send(draft, stop))
        model = self.model_for(turn.hemisphere, choice)
        if model is None:
            raise UserError(WAITS())
        return (yield from side.answer_late(stored, draft, model, stop))

    def continue_reply(
        self, turn: Turn, stop: Event, excluded: frozenset[str] = frozenset()
    ) -> RunningTurn:
        """The model that was cut goes on. One that had only thought starts again with more room."""
        self._settle(turn.text, turn.conversation)
        side = self._side(turn.conversation, turn.hemisphere)
        stored = side.view.home.turns.get(turn.id)
        if stored is None:
            raise UserError(GONE())
        if not can_continue(stored):
            raise UserError(NOTHING_TO_CONTINUE())
        is_private = self._spicy.view.home.conversations.get(turn.conversation).private
        choice = ModelChoice(LOCAL if is_private else stored.answered_by, stored.model)
        if not stored.reply:
            context = self.context_of(stored)
            doubled = 2 * context.reply_tokens if context else None
            return (yield from self.retry(stored, stop, choice, excluded, doubled))
        model = self.model_for(stored.hemisphere, choice)
        if model is None:
            raise UserError(WAITS())
        return (yield from side.continue_reply(stored, model, excluded, stop))

    def waiting(self) -> list[Turn]:
        """Saved turns that the local model could answer now; pass each to `retry` with LOCAL."""
        if not self._local.ready:
            return []
        return [
            turn for side in (self._safe, self._spicy) for turn in side.view.home.turns.waiting()
        ]

    def clear_now(self, conversation: str) -> Relay | None:
        view = self._current_side(conversation).view
        return relay.clear(view, view.history(conversation))

    def can_resume(self, conversation: str, choice: ModelChoice | None = None) -> bool:
        """Never on the cloud route: there the note rides with the user's next message."""
        view = self._current_side(conversation).view
        if self.model_for(view.hemisphere, choice) is not self._local:
            return False
        return relay.task_to_resume(view, view.history(conversation)) is not None

    def resume(
        self, conversation: str, stop: Event, choice: ModelChoice | None = None
    ) -> Generator[TurnEvent, None, Turn | None]:
        if not self.can_resume(conversation, choice):
            return None
        side = self._current_side(conversation)
        return (yield from side.resume(self._blank_turn(side, conversation), self._local, stop))

    def context_of(self, turn: Turn) -> Context | None:
        """What the turn's reply was given."""
        stored = self._side(turn.conversation, turn.hemisphere).view.home.contexts.load(turn.id)
        return Context.from_json(stored) if stored else None

    def _refuse_if_no_model_has_room(self, draft: Draft) -> None:
        """Routing reads every sentence, so a refusal that came after it could take minutes."""
        refusals: dict[int, MessageTooLong] = {}
        for side in (self._safe, self._spicy):
            try:
                if model := self.model_for(side.view.hemisphere, draft.choice):
                    Prompt(side.view, model, self._settings, draft.max_tokens).check_fits(draft)
                    return
            except MessageTooLong as refusal:
                assert model
                refusals.setdefault(model.context_tokens, refusal)
            except UserError:  # a broken model is reported later, if the route leads to it
                return
        if refusals:
            raise refusals[max(refusals)]

    def _side(self, conversation: str, hemisphere: Hemisphere) -> TurnRunner:
        usual = self._safe if hemisphere is Hemisphere.SAFE else self._spicy
        return self._off_the_record.get(conversation, usual)

    def _current_side(self, conversation: str) -> TurnRunner:
        private = self._spicy.view.home.conversations.get(conversation).private
        return self._side(conversation, Hemisphere.SPICY if private else Hemisphere.SAFE)

    def _blank_turn(self, side: TurnRunner, conversation: str) -> Turn:
        follows = self._safe.view.home.turns.last(conversation) if side is self._spicy else None
        now = side.view.home.clock.now()
        return Turn(
            conversation, side.view.hemisphere, now, "", follows=follows.id if follows else ""
        )

    def _note_in_spicy(
        self, side: TurnRunner, prepared: PreparedTurn, turn: Turn, branched_from: list[Turn]
    ) -> None:
        """The private turns that a resend left behind, and a route that the user overruled."""
        draft, route = prepared.draft, prepared.route
        if side.view.writer and side.view.home.turns.get(turn.id) and not prepared.goes_once:
            self._spicy.view.home.turns.supersede(branched_from, turn.id)
            if draft.override is route.hemisphere and draft.text:
                self._router.learn(draft.text, route.private, sources=[("turns", turn.id)])

    def _private_turns_from(self, draft: Draft) -> list[Turn]:
        """A safe resend leaves these behind too, and only spicy can record that."""
        replaced = self._spicy.replaced_turns(draft)
        return [turn for turn in replaced if turn.hemisphere is Hemisphere.SPICY]


def can_continue(turn: Turn) -> bool:
    if not turn.reply:
        return turn.error is not None and turn.error.code == ONLY_THOUGHT.code
    is_unfinished = turn.error is not None or turn.status != TurnStatus.DONE
    return is_unfinished and bool(turn.answered_by) and not turn.batch


def _checked(draft: Draft) -> Draft:
    length = len(draft.text) + sum(len(item.text) for item in draft.attachments)
    if length > MAX_MESSAGE_CHARACTERS:
        raise MessageTooLong(OVER_THE_LIMIT(length=length, limit=MAX_MESSAGE_CHARACTERS))
    attachments = tuple(
        replace(a, name=cleaned(a.name), text=cleaned(a.text)) for a in draft.attachments
    )
    return replace(draft, text=cleaned(draft.text), attachments=attachments)
