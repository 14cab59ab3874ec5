"""Keeps what was built for the draft being typed, so that Enter need not recall again."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bicameral.base.settings import Settings
from bicameral.chat.context.parts import Context
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.draft import Draft
from bicameral.chat.view import History, View
from bicameral.models.interface import ChatModel


class BuiltPrompt(NamedTuple):
    prompt: Prompt
    context: Context
    history: History


@dataclass
class _Attempt:
    key: tuple[object, ...]
    done: threading.Event = field(default_factory=threading.Event)
    built: BuiltPrompt | None = None


class LastBuilt:
    """One view's. It is used only if building again would give the same bytes.

    So any write to a store in view, a change of settings or model, or a new minute outdates it.
    """

    def __init__(self, view: View, settings: Settings) -> None:
        self._view = view
        self._settings = settings
        self._lock = threading.Lock()
        self._last: _Attempt | None = None

    def keep(self, draft: Draft, model: ChatModel, build: Callable[[], BuiltPrompt]) -> Context:
        """Returns a copy of its context, since a reply adds to the one that it is given."""
        attempt = self._last = _Attempt(self._key(draft, model))
        try:
            attempt.built = build()
        finally:
            attempt.done.set()
        context = attempt.built.context
        return replace(context, parts=[*context.parts], left_out=[*context.left_out])

    def take(self, draft: Draft, model: ChatModel) -> BuiltPrompt | None:
        """Waits if this very draft is still being built."""
        with self._lock:
            attempt, self._last = self._last, None
        if attempt is None or attempt.key != self._key(draft, model):
            return None
        attempt.done.wait()
        if attempt.built is None or attempt.key != self._key(draft, model):
            return None
        attempt.built.prompt.model = model  # its key or its stand-ins may have changed
        return attempt.built

    def forget(self) -> None:
        self._last = None

    def _key(self, draft: Draft, model: ChatModel) -> tuple[object, ...]:
        view = self._view
        return (
            replace(draft, shown=None),
            (model.name, model.model, model.context_tokens, model.supports_tools),
            [store.db.major_version() for store in (view.home, *view.stores)],
            self._settings.as_stored(),
            view.recall.embedder.name,
            view.home.clock.now().isoformat(timespec="minutes"),
        )
