"""Reads English clause by clause, keeping track of who is meant."""

import re
from dataclasses import replace

from bicameral.intake.extraction import english_mentions as mentions
from bicameral.intake.extraction.english_clauses import Clause, clauses
from bicameral.intake.extraction.english_events import events
from bicameral.intake.extraction.english_states import states
from bicameral.intake.extraction.english_things import thing_readings
from bicameral.intake.extraction.english_values import NAME, person, proper, schedule, tight
from bicameral.intake.extraction.english_verbs import Tense
from bicameral.intake.extraction.kinds import kind_of
from bicameral.intake.extraction.reading import (
    PETS,
    PURSUITS,
    SOMEONE,
    Move,
    Reading,
    ended,
    stated,
)
from bicameral.memory.relations import holds_one, role_named, role_subject
from bicameral.text.words import is_common_word

_TEMPORARY = re.compile(
    r"\b(?:today|tonight|this (?:week|weekend|morning|afternoon|evening)|for now|temporar\w+|while|"
    r"for (?:a|the|a few|a couple of|two|three) (?:day|night|week|weekend|bit|summer|holiday)s?|"
    r"until|rental|borrow\w+|loaner|on (?:vacation|holiday)|for lent|visiting)\b",
    re.IGNORECASE,
)
_FOR_A_WHILE = re.compile(
    r"(?i)\b(?:for (?:a|the) (?:day|night|week|weekend)|temporar\w+|for lent|for today)\b"
)
_LONG_AGO = re.compile(
    r"\b(?:when (?:i|we|he|she) w(?:as|ere)|as a (?:kid|child|teen\w*|student)|back (?:in|then)|"
    r"(?:in|during|after) (?:college|high school|university)|growing up|originally(?! from)|once)\b",
    re.IGNORECASE,
)
_DATED = re.compile(r"\b(?:in (?:19|20)\d\d|years ago)\b")
_NOWADAYS = re.compile(r"(?i)\b(?:now|nowadays|these days|instead|from now on|lately)\b")
_ALSO = re.compile(r"(?i)\b(?:also|too|as well|another|second|other|on the side|on top of)\b")
_CHANGE = re.compile(
    r"\b(?:no longer|any ?more|no more|new|former|ex|old|used to|quit\w*|left|leaving|moved|moving|"
    r"chang\w+|switch\w+|swapp\w+|replac\w+|stopp\w+|ended|over$|done with|gone|sold|cancel\w+|"
    r"gave|lost|last (?:day|time|box)|first (?:day|week|time)|good ?bye|farewell|final\w*|since|"
    r"unpack\w*|lease|movers|relocat\w+|housewarming|resign\w*|severance|laid off|layoffs?|"
    r"unemployed|job hunt\w*|between jobs|onboarding|reorg\w*|promot\w+|graduat\w+|divorce\w*|"
    r"breakup|single again|sober|remission|traded|upgrad\w+|behind me|thing of the past|miss|"
    r"handed|turned in|again|instead|these days|now)\b",
    re.IGNORECASE,
)
_UNCHANGED = re.compile(r"(?i)\b(?:still|same|as always|as usual|decided against|staying)\b")
_DEPARTS = re.compile(r"move out|leave$|quit$|retire|resign")


class EnglishReader:
    """Reads the sentences of one memory in order."""

    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._subject = speaker  # of the clause before
        self._other = SOMEONE  # who "he" or "she" is
        self._role = ""  # whose name "her name is" gives

    def read(self, sentence: str) -> list[Reading]:
        parts = list(clauses(sentence))
        found: list[Reading] = []
        for clause in parts:
            found += self._clause(clause)
        if all(clause.real for clause in parts) and not any(r.move == Move.STATE for r in found):
            found = self._own(mentions.corrections(sentence)) or found
        return found

    def _clause(self, clause: Clause) -> list[Reading]:
        named = self._own([r for r in mentions.namings(clause.text) if r.value])
        if role := re.search(
            rf"(?i)\b(?:my|our|an?) (?:\w+ ){{0,2}}?({mentions.role_pattern()})s?\b", clause.text
        ):
            self._role = role_named(role[1]) or ""
            self._other = named[-1].value if named else role_subject(self._speaker, self._role)
        elif re.search(r"(?i)\b(?:seeing|dating|met) someone", clause.text):
            self._role = "partner"
        who, thing = self._resolve(clause)
        self._subject = who
        if not clause.real:
            return [replace(reading, only_if_new=True) for reading in named if not clause.negated]
        if _LONG_AGO.search(clause.text) and clause.tense == Tense.PAST:
            return []
        found = self._of_thing(who, thing, clause) if thing else []
        if not found and (not thing or who == thing):
            found = [replace(r, subject=r.subject or who) for r in self._of_person(who, clause)]
        elif thing and who == thing:
            who = self._speaker
        if not clause.negated:
            found += self._own(list(mentions.done_to_speaker(clause.text)))
            if who == self._speaker and not _TEMPORARY.search(
                re.sub("(?i)today|this week", "", clause.text)
            ):
                stating = {reading.relation for reading in found if reading.value}
                asides = [r for r in mentions.asides(clause.text) if r.relation not in stating]
                found += self._own([r for r in asides if r.value or r.move != Move.STATE])
        if denied := re.search(r", not (?:in |at |on )?(.+)", clause.text):
            found += [
                replace(ended(tight(denied[1]), (r.relation,)), subject=r.subject)
                for r in (*named, *found)
                if r.value and tight(denied[1])
            ]
        if not any(
            r.move != Move.STATE or not r.only_if_new for r in found
        ) and _may_tell_of_change(clause):
            found.append(
                Reading(Move.HINT, self._speaker if who == thing else who, old=clause.text)
            )
        if any(reading.move == Move.END for reading in found):
            named = [replace(reading, only_if_new=True) for reading in named]
        return [*named, *found]

    def _resolve(self, clause: Clause) -> tuple[str, str]:
        """Whom the clause is about, and the thing of theirs that is its subject, if any."""
        words = clause.subject
        plain = words.lower()
        if not words:
            return self._speaker if clause.opens_sentence else self._subject, ""
        if plain in ("i", "we") or re.search(r" and (?:i|me)$|^me and ", plain):
            return self._speaker, ""
        if plain in ("he", "she", "they"):
            return self._other, ""
        if possessed := re.fullmatch(r"(?i)(?:his|her|their) (.+)", words):
            return self._other, possessed[1]
        role = re.fullmatch(
            rf"(?i)(?:(?:my|our) (?:[\w-]+ ){{0,2}}?|the (?=baby|dog|cat|kid))?({mentions.role_pattern()})s?"
            rf"(?:,? (?:named |called )?({NAME}),?)?(?:'s? (.+))?",
            words,
        )
        if role:
            self._role = role_named(role[1]) or ""
            is_former = re.search(r"\b(?:ex|old|former)\b", plain)
            self._other = role[2] or role_subject(
                self._speaker, f"former {self._role}" if is_former else self._role
            )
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
        if _TEMPORARY.search(clause.text) and clause.tense != Tense.PAST:
            return []
        if who == thing and _DEPARTS.match(clause.predicate):
            return self._own(
                [ended(who, ("roommate", "manager", "colleague", "doctor", "therapist"))]
            )
        owned = clause.subject.lower() != thing.lower() and not re.match("(?i)th", clause.subject)
        found = thing_readings(thing, clause, owned=owned)
        if who == thing:
            return self._own([r for r in found if r.move != Move.STATE or not r.only_if_known])
        return [replace(reading, subject=who) for reading in found]

    def _of_person(self, who: str, clause: Clause) -> list[Reading]:
        predicate = clause.predicate
        if who != self._speaker and (relative := self._of_relative(clause)):
            return relative
        if clause.ceased or (clause.negated and clause.tense != Tense.PAST):
            return _denied(clause)
        if clause.negated:
            return []
        found: list[Reading] = []
        is_state = clause.tense != Tense.PAST and not _TEMPORARY.search(clause.text)
        if clause.tense in (Tense.PAST, Tense.PERFECT) or re.match(
            "be (?:done|off|through|finished)", predicate
        ):
            found = [] if _FOR_A_WHILE.search(clause.text) else events(predicate)
            is_state = is_state and bool(
                re.match("live|work|be|own|play|use|study|love", predicate)
            )
            if together := re.match(rf"({NAME}) and I", clause.subject):
                found = [
                    replace(r, old=together[1]) if r.among == ("partner",) else r for r in found
                ]
        if not found and is_state:
            found = _stated(clause)
        if (
            not found
            and who == self._speaker
            and (name := re.fullmatch(rf"be ({NAME})", predicate))
        ):
            found = (
                [replace(stated("name", name[1]), only_if_new=True)] if not kind_of(name[1]) else []
            )
        if _DATED.search(clause.text):
            found = [replace(reading, only_if_new=True) for reading in found]
        replaces = bool(_NOWADAYS.search(clause.text))
        adds = bool(_ALSO.search(clause.text))
        return [replace(reading, replaces=replaces and not adds, adds=adds) for reading in found]

    def _of_relative(self, clause: Clause) -> list[Reading]:
        """What a clause about someone says of their tie to the speaker."""
        by_role = re.match(r"(?i)my |our |he$|she$|they$", clause.subject) and self._role
        if clause.negated or not by_role:
            return []
        if self._role in PETS and re.match(
            r"die|pass away|(?:be|get) put (?:down|to sleep)", clause.predicate
        ):
            return self._own([ended(self._role if "'s " in self._other else self._other, PETS)])
        if (
            holds_one(self._role)
            and self._role not in ("mother", "father", "partner")
            and _DEPARTS.match(clause.predicate)
        ):
            return self._own([ended("", (self._role,))])
        is_called = re.match(r"be (?:now |actually )?(?:called |named )?(.+)", clause.predicate)
        if (
            is_called
            and clause.tense != Tense.PAST
            and (proper(is_called[1]) or re.search("called|named", is_called[0]))
        ):
            return [] if re.match("an? |the ", is_called[1]) else self._named(is_called[1], clause)
        return []

    def _named(self, words: str, clause: Clause) -> list[Reading]:
        each = (
            re.split(r", and |, | and ", words) if re.search(r"\bare\b", clause.text) else [words]
        )
        names = [name for name in map(person, each) if name and kind_of(name) != "language"]
        if not names or not self._role or clause.negated:
            return []
        self._other = names[-1]
        is_correction = re.search(r"(?i)\b(?:actually|sorry|correction|oops)\b", clause.text)
        return self._own(
            [replace(stated(self._role, name), replaces=bool(is_correction)) for name in names]
        )

    def _own(self, readings: list[Reading]) -> list[Reading]:
        return [replace(reading, subject=self._speaker) for reading in readings]


def _stated(clause: Clause) -> list[Reading]:
    lasting = re.search(r"(?i)\b(?:been|every|now|these days|lately)\b", clause.text)
    pairs = states(clause.predicate, habitual=clause.tense != Tense.ONGOING or bool(lasting))
    if clause.tense == Tense.ONGOING and (
        partner := re.fullmatch(rf"see ({NAME})(?: now)?", clause.predicate)
    ):
        pairs = [("partner", partner[1])]
    found = [stated(relation, value) for relation, value in pairs]
    if days := schedule(clause.predicate):
        activity = re.match(
            r"(?:have|take|go to|go|do|play|attend|teach|see|meet|visit) (.+)|(\w+)",
            clause.predicate,
        )
        what = tight(activity[1] or activity[2]) if activity else ""
        if what and what != "be" and days not in what:
            found.append(stated(f"{what} time", days))
    return found


def _denied(clause: Clause) -> list[Reading]:
    """ "I don't eat pork" is a fact; "I don't play chess anymore" only ends one."""
    predicate = clause.predicate
    if _TEMPORARY.search(clause.text) or re.search(
        r"\b(?:much|often|enough|always|yet|only|just)\b", clause.text
    ):
        return []
    if re.match(r"eat (?:meat|pork|dairy)", predicate) and not clause.negated:
        return []
    if stand := re.match(r"be stand (.+)|stand (.+)", predicate):
        return [stated("dislikes", tight(stand[1] or stand[2]))]
    if (
        re.match(r"be (?:together|a couple)|be with |see (?:him|her|each other)", predicate)
        and clause.ceased
    ):
        return [
            ended(
                proper(predicate[8:]),
                ("partner", "works at") if proper(predicate[8:]) else ("partner",),
            )
        ]
    if there := re.match(r"(live|work) (?:there|here)", predicate):
        return [ended("", ("lives in" if there[1] == "live" else "works at",))]
    if clause.tense == Tense.PERFECT and not clause.ceased:
        return []
    pairs = states(predicate, habitual=clause.tense != Tense.ONGOING or clause.ceased)
    if clause.ceased:
        thing = re.match(
            r"(?:be (?:on|in|at|into)|have|own|do|use|take|go to|go|see|play|drive)(?: (.+))",
            predicate,
        )
        found = [
            ended(value, (relation, *PURSUITS) if relation in PURSUITS else (relation,))
            for relation, value in pairs
        ]
        return found or ([ended(tight(thing[1]), ())] if thing else [])
    found = [ended(value, (relation,)) for relation, value in pairs]
    opposite = {"eats": "avoids", "drinks": "avoids", "likes": "dislikes"}
    if not re.match(r"\w+ (?:this|that|the|these|those|my) ", predicate):
        found += [
            stated(opposite[relation], value) for relation, value in pairs if relation in opposite
        ]
    return found


def _may_tell_of_change(clause: Clause) -> bool:
    if _UNCHANGED.search(clause.text) or (clause.negated and clause.tense == Tense.PAST):
        return False
    return bool(_CHANGE.search(clause.text)) and not _FOR_A_WHILE.search(clause.text)
