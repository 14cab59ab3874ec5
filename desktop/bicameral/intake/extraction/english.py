"""Reads English clause by clause, keeping track of who is meant."""

import re
from dataclasses import replace

from bicameral.intake.extraction.english_asides import asides, done_to_speaker
from bicameral.intake.extraction.english_clauses import Clause, clauses
from bicameral.intake.extraction.english_names import ROLE, corrections, is_apology, namings
from bicameral.intake.extraction.english_predicates import TEMPORARY, predicate_readings
from bicameral.intake.extraction.english_things import thing_readings
from bicameral.intake.extraction.english_values import NAME, person, proper, tight
from bicameral.intake.extraction.english_verbs import Tense
from bicameral.intake.extraction.hints import hinted_relations, hints
from bicameral.intake.extraction.kinds import kind_of
from bicameral.intake.extraction.reading import PETS, SOMEONE, Move, Reading, ended, stated
from bicameral.language.words import is_common_word
from bicameral.memory.facts.relations import role_named, role_subject

_LONG_AGO = re.compile(
    r"\b(?:when (?:i|we|he|she) w(?:as|ere)|as a (?:kid|child|teen\w*|student)|back (?:in|then)|"
    r"(?:in|during|after) (?:college|high school|university)|growing up|originally(?! from))\b",
    re.IGNORECASE,
)
_ROLE_MENTIONED = re.compile(rf"(?i)\b(?:my|our|an?) (?:\w+ ){{0,2}}?({ROLE})s?\b")
_ROLE_AS_SUBJECT = re.compile(
    rf"(?i)(?:(?:my|our) (?:[\w-]+ ){{0,2}}?|the (?=baby|dog|cat|kid))?({ROLE})s?"
    rf"(?:,? (?:named |called )?({NAME}),?)?(?:'s? (.+))?"
)
_OTHERS = re.compile(rf"(?i)\b(?:{ROLE}|people|everyone|guy|woman|man)s?\b|^half (?:of|my|the)")
_DEPARTS = re.compile(r"move out|leave$|quit$|retire|resign")
_DIES = re.compile(r"die|pass away|(?:be|get) put (?:down|to sleep)|run away")
_CAN_DEPART = ("roommate", "manager", "colleague", "doctor", "dentist", "therapist", "coach")
_CALLED = re.compile(r"be (?:now |actually )?(called |named )?(?!an? |the )(.+)")
_APOLOGY = re.compile(r"(?i)\b(?:actually|sorry|correction|oops)\b")


class EnglishReader:
    """Reads the sentences of one memory in order."""

    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._subject = speaker  # of the clause before
        self._other = SOMEONE  # who "he" or "she" is
        self._role = ""  # whose name "her name is" gives
        self._apologised = False  # in the sentence before

    def read(self, sentence: str) -> list[Reading]:
        parts = list(clauses(sentence))
        found = [reading for clause in parts for reading in self._clause(clause)]
        if all(clause.real for clause in parts) and not any(r.move == Move.STATE for r in found):
            found = self._own(corrections(sentence, after_apology=self._apologised)) or found
        self._apologised = is_apology(sentence)
        return found

    def _clause(self, clause: Clause) -> list[Reading]:
        named = self._own([reading for reading in namings(clause.text) if reading.value])
        self._note_role(clause.text, named)
        who, thing = self._resolve(clause)
        self._subject = who
        if not clause.real:
            return [] if clause.negated else [replace(r, only_if_new=True) for r in named]
        if _LONG_AGO.search(clause.text) and clause.tense == Tense.PAST:
            return []
        found = self._of_thing(who, thing, clause) if thing else []
        if not found and thing in ("", who):
            found = [replace(r, subject=r.subject or who) for r in self._of_person(who, clause)]
        if not clause.negated:
            found += self._in_passing(who, clause, found)
        if denied := re.search(r", not (?:in |at |on )?(.+)", clause.text):
            found += _instead_of(tight(denied[1]), [*named, *found])
        if not (clause.negated and clause.tense == Tense.PAST):
            found += self._unread(who, thing, clause, found)
        if any(reading.move == Move.END for reading in found):
            named = [replace(reading, only_if_new=True) for reading in named]
        return [*named, *found]

    def _note_role(self, text: str, named: list[Reading]) -> None:
        if role := _ROLE_MENTIONED.search(text):
            self._role = role_named(role[1]) or ""
            self._other = named[-1].value if named else role_subject(self._speaker, self._role)
        elif re.search(r"(?i)\b(?:seeing|dating|met) someone", text):
            self._role = "partner"

    def _resolve(self, clause: Clause) -> tuple[str, str]:
        """Whom the clause is about, and the thing of theirs that is its subject, if any."""
        words = clause.subject
        plain = words.lower()
        if not words:
            return self._speaker if clause.opens_sentence else self._subject, ""
        if re.search(r"(?:^| )(?:i|we)$| and me$|^me and ", plain):
            return self._speaker, ""
        if plain in ("he", "she", "they"):
            return self._other, ""
        if possessed := re.fullmatch(r"(?i)(?:his|her|their) (.+)", words):
            return self._other, possessed[1]
        if role := _ROLE_AS_SUBJECT.fullmatch(words):
            self._role = role_named(role[1]) or ""
            former = "former " * bool(re.search(r"\b(?:ex|old|former)\b", plain))
            self._other = role[2] or role_subject(self._speaker, former + self._role)
            return self._other, role[3] or ""
        name = re.fullmatch(rf"({NAME})(?:'s (.+))?", words)
        if name and not is_common_word(name[1]) and not kind_of(name[1]):
            self._other = name[1]
            return name[1], name[2] or name[1]  # a bare name may be a person's or a thing's
        return self._speaker, re.sub(r"(?i)^(?:my|our|the|that|this) ", "", words)

    def _of_thing(self, who: str, thing: str, clause: Clause) -> list[Reading]:
        if re.fullmatch("names?", thing) and who != self._speaker:
            return self._named(re.sub(r"^be (?:actually )?", "", clause.predicate), clause)
        if re.fullmatch(r"(?i)it|that|this|you|there|\w*(?:one|body|thing)", thing):
            return []
        if TEMPORARY.search(clause.text) and clause.tense != Tense.PAST:
            return []
        if who == thing and _DEPARTS.match(clause.predicate):
            return self._own([ended(who, _CAN_DEPART)])
        if who == thing and clause.predicate == "move in":
            return self._own([stated("roommate", who)])
        owned = clause.subject.lower() != thing.lower() and not re.match("(?i)th", clause.subject)
        found = thing_readings(thing, clause, owned=owned)
        if who == thing:
            return self._own([reading for reading in found if not reading.only_if_known])
        return [replace(reading, subject=who) for reading in found]

    def _of_person(self, who: str, clause: Clause) -> list[Reading]:
        if who != self._speaker:
            return self._of_relative(clause) or predicate_readings(clause)
        name = re.fullmatch(rf"be ({NAME})", clause.predicate)
        if name and not clause.negated and not kind_of(name[1]):
            return [replace(stated("name", name[1]), only_if_new=True)]
        return predicate_readings(clause)

    def _of_relative(self, clause: Clause) -> list[Reading]:
        """What a clause about someone says of their tie to the speaker."""
        by_role = self._role and re.match(r"(?i)my |our |he$|she$|they$", clause.subject)
        if clause.negated or not by_role:
            return []
        if self._role in PETS and _DIES.match(clause.predicate):
            return self._own([ended(self._role if "'s " in self._other else self._other, PETS)])
        if (
            self._role in _CAN_DEPART
            and self._role != "colleague"
            and _DEPARTS.match(clause.predicate)
        ):
            return self._own([ended("", (self._role,))])
        called = _CALLED.match(clause.predicate)
        if called and clause.tense != Tense.PAST and (called[1] or proper(called[2])):
            return self._named(called[2], clause)
        return []

    def _named(self, words: str, clause: Clause) -> list[Reading]:
        each = re.split(r", and |, | and ", words) if " are " in clause.text else [words]
        names = [name for name in map(person, each) if name and kind_of(name) != "language"]
        if not names or not self._role or clause.negated:
            return []
        self._other = names[-1]
        corrects = bool(_APOLOGY.search(clause.text))
        return self._own([replace(stated(self._role, name), replaces=corrects) for name in names])

    def _in_passing(self, who: str, clause: Clause, found: list[Reading]) -> list[Reading]:
        extra = list(done_to_speaker(clause.text))
        is_passing = TEMPORARY.search(re.sub("(?i)today|tonight|this week", "", clause.text))
        is_mine = who == self._speaker or re.search(r" is (?:where I|home)\b", clause.text)
        if is_mine and not is_passing and not _OTHERS.search(clause.subject):
            extra += asides(clause.text)
        told = {r.relation for r in found if r.value and r.relation and r.subject == who}
        values = {r.value for r in found if r.subject == self._speaker and not r.only_if_known}
        fresh = [r for r in extra if r.relation not in told and r.value not in values - {""}]
        return self._own([r for r in fresh if r.value or r.move == Move.END])

    def _unread(self, who: str, thing: str, clause: Clause, found: list[Reading]) -> list[Reading]:
        """A clause that no rule made sense of may still cast doubt."""
        if any(r.sure and not (r.only_if_new or r.only_if_known) for r in found):
            return []
        if who == self._speaker and thing and _OTHERS.search(clause.subject):
            return []
        if who == SOMEONE and re.search(r"\b(?:me|us)\b", clause.text):
            who = self._speaker
        if who == thing and not hinted_relations(
            who
        ):  # a name: its own facts, and the speaker's tie to it
            tie = [replace(hint, old=who, among=()) for hint in hints(clause.text) if hint.old]
            return self._own(tie) + [replace(hint, subject=who) for hint in hints(clause.text)]
        about = self._speaker if who == thing else who
        return [replace(hint, subject=about) for hint in hints(clause.text)]

    def _own(self, readings: list[Reading]) -> list[Reading]:
        return [replace(reading, subject=self._speaker) for reading in readings]


def _instead_of(old: str, found: list[Reading]) -> list[Reading]:
    """In "I live in Bath, not Bristol" the denial ends a value of the same relation."""
    return [
        replace(ended(old, (reading.relation,)), subject=reading.subject)
        for reading in found
        if reading.value and old
    ]
