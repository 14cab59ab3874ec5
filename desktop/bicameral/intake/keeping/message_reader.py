"""Decides which words of a chat message are worth a memory. The archive has the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from bicameral.intake.keeping.lessons import Lessons
from bicameral.intake.pasted import has_list, own_lines
from bicameral.intake.recipes import ANSWERS, STATEMENTS, SentenceAct, introduces
from bicameral.language.analysis import analyse
from bicameral.language.dates.due import reminders_in
from bicameral.language.protocol import Span
from bicameral.language.words import sentence_spans
from bicameral.memory.archive.quotations import closing_question
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.memories.table import ContextRole
from bicameral.models.classifier.classifier import Scores, best
from bicameral.models.classifier.shelf import Classifiers, wording_scores

LIKELY = 0.5
PLAINLY = 0.8
WORTH_KEEPING = 0.5
WORTH_AN_ANSWER = 0.65
WORTH_KEEPING_IN_PASSING = 0.75  # a clause of a request, or a line of a long text
LONGEST_MEMORY = 600  # characters; sentences stop joining one memory beyond this
LONG_MESSAGE = 8  # sentences
LEAST_TOLD_SHARE = 0.3  # of a long message, or else it is somebody else's text
MOST_SENTENCES = 60
SHORT_ANSWER = 12  # words
BARE_REMARK = 8  # words; "forget that" on its own is about the message before
INTRODUCTION = 120  # characters, before a colon
PLAY_LASTS = timedelta(hours=6)


@dataclass(frozen=True)
class Statement:
    text: str  # a span of the message
    context_role: str = ""
    about: str = ""  # for a short answer, what the question was about


@dataclass(frozen=True)
class KeepingDecision:
    """What a message does to memory."""

    act: str = ""  # a TurnAct
    statements: tuple[Statement, ...] = ()
    takes_back: bool = False  # the turn before it loses its memories


def worth_keeping(scores: Scores) -> float:
    """One head has seen more of what is not kept, and the other tells the kinds of it apart."""
    return (scores["keep"]["yes"] + scores["act"][SentenceAct.TELL]) / 2


def parts_to_judge(text: str) -> Iterator[str]:
    """What reading this message will probably embed, so that an import can begin on it early."""
    sentences = [text[slice(*span)] for span in _sentences_of(text)]
    if 1 < len(sentences) <= LONG_MESSAGE:
        yield text
    for sentence in sentences if len(sentences) <= LONG_MESSAGE else ():
        yield sentence
        if 1 < len(clauses := analyse(sentence).clauses) <= LONG_MESSAGE:
            yield from (sentence[slice(*clause)] for clause in clauses)


def _sentences_of(text: str) -> list[Span]:
    return [
        (line + start, line + stop)
        for line, end in own_lines(text)
        for start, stop in sentence_spans(text[line:end])
    ]


class MessageReader:
    """Reads one message with the turn before it. It may wait for the embedder."""

    def __init__(
        self, classifiers: Classifiers, lessons: Lessons, turn: Turn, before: Turn | None
    ) -> None:
        self._classifiers = classifiers
        self._lessons = lessons
        self._turn, self._before = turn, before
        self._text = turn.text
        self._sentences = _sentences_of(turn.text)
        self._is_long = len(self._sentences) > LONG_MESSAGE
        self._scores: dict[Span, Scores] = {}

    def verdict(self) -> KeepingDecision:
        if not self._sentences:
            return KeepingDecision(self._inherited_act())
        if self._asks_to_forget():
            return KeepingDecision(TurnAct.UNKEPT, takes_back=self._is_bare())
        own, act = self._own_sentences()
        if not act and (afterthought := self._afterthought()):
            return afterthought
        statements = self._statements(own)
        if not act and (answer := self._answer(statements)):
            return KeepingDecision("", (answer,))
        return KeepingDecision("" if statements and act == TurnAct.MADE_UP else act, statements)

    def _asks_to_forget(self) -> bool:
        ends = dict.fromkeys([self._sentences[0], self._sentences[-1]])
        spans = [span for sentence in ends for span in (sentence, *self._clauses(sentence))]
        return any(self._chance(span, SentenceAct.FORGET) >= LIKELY for span in spans)

    def _is_bare(self) -> bool:
        clauses = [clause for sentence in self._sentences for clause in self._clauses(sentence)]
        tells = any(self._chance(clause, SentenceAct.TELL) >= LIKELY for clause in clauses)
        return self._before is not None and len(self._text.split()) <= BARE_REMARK and not tells

    def _inherited_act(self) -> str:
        """A role-play goes on, and "can you check my grammar?" speaks of the next message."""
        before = self._before
        if before is None or self._turn.at - before.at > PLAY_LASTS:
            return ""
        if before.act == TurnAct.MADE_UP and len(before.text.split()) <= BARE_REMARK:
            scores = self._classifiers.scores(STATEMENTS, before.text)
            awaits_text = min(scores["act"][SentenceAct.FRAME], scores["awaits"]["yes"]) >= LIKELY
            return before.act if awaits_text else ""
        return before.act if before.act == TurnAct.PLAYS else ""

    def _own_sentences(self) -> tuple[list[Span], str]:
        """Those that speak of the user's real life, and why the others do not."""
        sentences = self._sentences[:MOST_SENTENCES]
        if act := self._inherited_act():
            ends = (
                self._chance(span, SentenceAct.UNFRAME) for span in self._openings(sentences[0])
            )
            if act != TurnAct.PLAYS or max(ends) < LIKELY:
                return [], act
        for place, sentence in enumerate(sentences[:LONG_MESSAGE]):
            if act := max(map(self._framing, self._openings(sentence))):
                # With nothing after it, "translate that" is about what came first.
                has_its_own = sentence[1] < len(self._text) or ":" in self._words(sentence)
                return sentences[:place] if has_its_own else [], act
        # Any statement with a question after it looks a little like a word problem.
        needed = LIKELY if any(map(str.isdigit, self._text)) else PLAINLY
        if 1 < len(sentences) <= LONG_MESSAGE and (
            act := self._framing((sentences[0][0], sentences[-1][1]), needed)
        ):
            return [], act
        return sentences, ""

    def _openings(self, sentence: Span) -> list[Span]:
        """The sentence, and its words before a colon."""
        colon = self._text.find(": ", sentence[0], min(sentence[1], sentence[0] + INTRODUCTION))
        return [sentence, (sentence[0], colon + 1)] if colon > 0 else [sentence]

    def _framing(self, span: Span, needed: float = LIKELY) -> str:
        frame, play = self._chance(span, SentenceAct.FRAME), self._chance(span, SentenceAct.PLAY)
        if frame + play < needed:
            return ""
        return TurnAct.PLAYS if play > frame else TurnAct.MADE_UP

    def _afterthought(self) -> KeepingDecision | None:
        if self._before is None or len(self._text.split()) > 2 * SHORT_ANSWER:
            return None
        whole, first = (0, len(self._text)), self._clauses(self._sentences[0])[0]
        corrects = self._chance(whole, SentenceAct.CORRECT)
        # A bare date looks a little like a correction, but after a question it is the answer.
        if corrects >= PLAINLY or (corrects >= LIKELY and not self._answer(())):
            return KeepingDecision(TurnAct.CORRECTS, (Statement(self._text, ContextRole.CORRECTS),))
        if max(self._chance(span, SentenceAct.RETRACT) for span in (whole, first)) >= LIKELY:
            return KeepingDecision(
                TurnAct.RETRACTS, self._statements(self._sentences), takes_back=True
            )
        return None

    def _answer(self, statements: tuple[Statement, ...]) -> Statement | None:
        """A few words that mean something only beside the assistant's question or suggestions."""
        reply, words = self._before.reply if self._before else "", len(self._text.split())
        question = closing_question(reply)
        if words > SHORT_ANSWER or not (question or has_list(reply)) or self._is_task(self._text):
            return None
        asked = reply[-LONGEST_MEMORY // 2 :] if has_list(reply) else reply[slice(*question or ())]
        scores = self._classifiers.scores(ANSWERS, self._text, asked)
        chances = scores["answer"]
        if 1 - chances["task"] < WORTH_AN_ANSWER or self._text.endswith("?"):
            return None
        if chances["choice"] > chances["life"]:
            return Statement(self._text, ContextRole.CHOOSES)
        if not question or (statements and words > BARE_REMARK):
            return None
        about = best(scores["about"])
        is_sure = about != "none" and scores["about"][about] * chances["life"] >= LIKELY
        return Statement(self._text, ContextRole.ANSWERS, about if is_sure else "")

    def _statements(self, sentences: list[Span]) -> tuple[Statement, ...]:
        kept: list[Span] = []
        told = [span for sentence in sentences for span in self._told_in(sentence)]
        if self._is_long and len(told) < LEAST_TOLD_SHARE * len(sentences):
            return ()
        for start, stop in told:
            adjoins = bool(kept) and not self._text[kept[-1][1] : start].strip(" ")
            leans = analyse(self._text[start:stop]).leans
            if adjoins and leans and stop - kept[-1][0] <= LONGEST_MEMORY:
                kept[-1] = (kept[-1][0], stop)
            else:
                kept.append((start, stop))
        texts = dict.fromkeys(map(self._words, kept))
        return tuple(Statement(text, self._role_of(text)) for text in texts)

    def _role_of(self, words: str) -> str:
        if self._before is None or not self._text.startswith(words):
            return ""
        leans = analyse(words).leans or introduces(self._scored((0, len(words))))
        return ContextRole.FOLLOWS if leans else ""

    def _told_in(self, sentence: Span) -> list[Span]:
        """The sentence if it tells something; of a request, only the clauses that do."""
        needed = WORTH_KEEPING_IN_PASSING if self._is_long else WORTH_KEEPING
        clauses = self._clauses(sentence)
        is_told = self._worth(sentence) >= needed
        if len(clauses) == 1 or self._is_long:
            return [sentence] * is_told
        asking = [self._chance(clause, SentenceAct.REQUEST) >= LIKELY for clause in clauses]
        if is_told and not any(self._chance(c, SentenceAct.REQUEST) > PLAINLY for c in clauses):
            return [sentence]
        runs: list[Span] = []
        for place, clause in enumerate(clauses):
            if place and not asking[place] and not asking[place - 1]:
                runs[-1] = (runs[-1][0], clause[1])
            elif not asking[place]:
                runs.append(clause)
        needed = WORTH_KEEPING if is_told else WORTH_KEEPING_IN_PASSING
        told = [run for run in runs if self._worth(run) >= needed]
        return told or [sentence] * is_told

    def _clauses(self, sentence: Span) -> list[Span]:
        offset, clauses = sentence[0], analyse(self._words(sentence)).clauses
        if not 1 < len(clauses) <= LONG_MESSAGE:
            return [sentence]
        return [(offset + start, offset + stop) for start, stop in clauses]

    def _worth(self, span: Span) -> float:
        words = self._words(span)
        if len(words) > 2 * LONGEST_MEMORY or words.endswith(":") or self._is_task(words):
            return 0.0
        return self._lessons.adjusted(words, worth_keeping(self._scored(span)))

    def _is_task(self, words: str) -> bool:
        """A reminder goes on the task list, where it can be finished."""
        return bool(reminders_in(words, "", self._turn.at))

    def _chance(self, span: Span, act: SentenceAct) -> float:
        return self._scored(span)["act"][act]

    def _scored(self, span: Span) -> Scores:
        if span not in self._scores:
            words = self._words(span)
            scores = wording_scores(STATEMENTS, words) if self._is_long else None
            # In a long text, only what might matter is worth an embedding.
            if (
                scores is None
                or scores["act"][SentenceAct.CONTENT] + scores["act"][SentenceAct.REQUEST] < PLAINLY
            ):
                scores = self._classifiers.scores(STATEMENTS, words)
            self._scores[span] = scores
        return self._scores[span]

    def _words(self, span: Span) -> str:
        return self._text[slice(*span)]
