"""Checks a small model's answer about the user's life against what the user said.

Told to say "I don't know", such a model still invents a dose or a phone number. So each sentence
is held until it is whole, and shown only if its names and numbers were really given.
"""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cached_property

from bicameral.chat.context.parts import Context, ContextPart, PartKind
from bicameral.language.analysis import analyse
from bicameral.language.linter import lint
from bicameral.models.interface import ChatEvent, Finished, TextDelta

DONT_KNOW = "I don't know; I have no memory of that."
CLOSEST = 'I don\'t know. The closest thing you told me is: "{words}"'
LONGEST_QUOTED = 300  # characters
HISTORY_CHARACTERS = 4000

_INVENTIONS = ("linter.new_name", "linter.new_number")
_RECALLED = (PartKind.MEMORY, PartKind.REPLY, PartKind.DOCUMENT)
_NOTED = (*_RECALLED, PartKind.ABOUT, PartKind.SHEET, PartKind.TASK, PartKind.RELAY)

Events = Generator[ChatEvent, None, None]


def checked(events: Events, context: Context) -> Events:
    """The reply up to its first unfounded sentence. If that is the first, an honest one instead."""
    check, text, shown, end = _Check(context), "", 0, Finished("stopped")
    with closing(events):
        for event in events:
            if isinstance(event, TextDelta):
                text += event.text
            elif isinstance(event, Finished):
                end = event
            else:
                yield event
            sentences = [span for span in analyse(text).sentences if span[1] > shown]
            is_over = event is end and end.reason != "stopped"
            for start, stop in sentences if is_over else sentences[:-1]:
                sentence = text[start:stop]
                if check.invents(sentence) or not (shown or check.answers(sentence)):
                    yield from [] if shown else [TextDelta(check.honest_reply())]
                    yield Finished("end")
                    return
                yield TextDelta(text[shown or start : stop])
                shown = stop
    yield end


class _Check:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._question = "".join(part.text for part in context.of_kind(PartKind.MESSAGE))
        self._asked = set(analyse(self._question).terms)

    def invents(self, sentence: str) -> bool:
        said = self._context.of_kind(PartKind.USER, PartKind.ASSISTANT)
        history = "\n".join(part.text for part in said)[-HISTORY_CHARACTERS:]
        given = [part.text for part in self._context.of_kind(*_NOTED, PartKind.MESSAGE)]
        verdict = lint(["\n".join([history, *given])], sentence)
        return any(reason.code in _INVENTIONS for reason in verdict.reasons)

    def answers(self, sentence: str) -> bool:
        """Whether it brings something that the user told to what the user asks."""
        terms = set(analyse(sentence).terms)
        if self._asked and self._asked.isdisjoint(terms | self._told):
            return False
        return bool((terms & self._told) - self._asked) or terms <= self._told | self._dates()

    def _dates(self) -> set[str]:
        """When a thing was said answers "when?" only if it is the thing asked about."""
        notes = (set(analyse(part.text).terms) for part in self._context.of_kind(*_RECALLED))
        return {term for terms in notes if self._asked <= terms for term in terms}

    def honest_reply(self) -> str:
        """The model may have fumbled a memory that does answer, so the latest near one is shown."""
        near = [
            (part.at, part.score or 0.0, words)
            for part in self._context.of_kind(*_RECALLED)
            if (words := " ".join(w for who, w in part.quoted() if who != "assistant"))
            and len(words) <= LONGEST_QUOTED
            and not self._asked.isdisjoint(analyse(words).terms)
        ]
        return CLOSEST.format(words=max(near)[-1]) if near else DONT_KNOW

    @cached_property
    def _told(self) -> set[str]:
        told = (words for part in self._context.parts for words in _statements(part))
        return {term for words in told for term in analyse(words).terms}


def _statements(part: ContextPart) -> Iterator[str]:
    if part.kind == PartKind.USER:
        said = analyse(part.text)
        yield from (said.text_of(span) for span in said.clauses if not said.is_question(span))
    elif part.kind in _NOTED:
        yield from [words for _, words in part.quoted()] or [part.text]
