"""The linter's verdict on a model's text, with the faults that only a dream can see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bicameral.base.messages import Message, Phrase
from bicameral.dream.changes import Action
from bicameral.dream.rewriting.writer import ModelDraft
from bicameral.language.linter import Verdict, lint
from bicameral.language.words import index_terms, proper_names

_SLACK = 30  # characters, for "and" and "the user"

CUT_OFF = Phrase("dream.cut_off", "The model did not finish it.")
NOT_TIGHTER = Phrase("dream.not_tighter", "It is no tighter than the memories themselves.")
ONE_OFF = Phrase("dream.one_off", "It makes a pattern of what happened once: {words}.")


def judge(action: Action, sources: Sequence[str], draft: ModelDraft) -> Verdict:
    verdict = lint(sources, draft.text, insight=action == Action.INSIGHT)
    faults = list(_faults(action, sources, draft))
    if not faults:
        return verdict
    return replace(verdict, accepted=False, reasons=(*verdict.reasons, *faults))


def _faults(action: Action, sources: Sequence[str], draft: ModelDraft) -> Iterator[Message]:
    if draft.is_cut_off:
        yield CUT_OFF()
    lengths = [len(source) for source in sources]
    room = _SLACK + (sum(lengths) if action != Action.INSIGHT else max(lengths))
    if len(draft.text) > room or all(source in draft.text for source in sources):
        yield NOT_TIGHTER()
    if action == Action.INSIGHT and (words := _said_once(sources, draft.text)):
        yield ONE_OFF(words=", ".join(words))


def _said_once(sources: Sequence[str], insight: str) -> list[str]:
    """Its names and numbers that only one occasion has."""
    said = [set(index_terms(source)) for source in sources]
    specifics = [*proper_names(insight), *filter(str.isdigit, index_terms(insight))]
    return [
        word
        for word in dict.fromkeys(specifics)
        if sum(set(index_terms(word)) <= terms for terms in said) == 1
    ]
