"""What the Korean verb rules share: picking the phrase that is a verb's value."""

import re
from collections.abc import Callable

from bicameral.intake.extraction.kinds import kind_of, relation_of
from bicameral.intake.extraction.korean_clauses import KoreanClause
from bicameral.intake.extraction.reading import (
    Reading,
    stated,
)
from bicameral.memory.facts.relations import relations_named

Readings = list[Reading]
Handler = Callable[[KoreanClause], Readings]

_OBJECT = ("object", "", "topic")
_COUNT = re.compile(r" (?:한|두|세|네|\d+) ?(?:잔|대|개|알|갑|병)(?:씩)?$| 하나$|^(?:새|중고) ")
TEAM = re.compile(r"\w ?(?:팀|부서|본부|사업부)$|(?:영업|인사|총무|기획|개발|마케팅|홍보|회계)부$")
_HOME = re.compile(r"(?:^| )(?:새 ?)?(?:집|아파트|원룸|오피스텔|빌라|쪽|근처)$")
_LESSONS = re.compile(r" ?(?:수업|강의|학원|레슨|강습|클래스)$")


def verbs(table: dict[str, Handler], stems: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        table.update(dict.fromkeys(stems.split(), handler))
        return handler

    return register


def object_of(clause: KoreanClause) -> str:
    return _COUNT.sub("", clause.last(*_OBJECT))


def objects_of(clause: KoreanClause) -> list[str]:
    """영어랑 일본어를: each thing of a list, but not the friend it is done with."""
    last = object_of(clause)
    listed = [
        p.text for p in clause.phrases if p.case == "with" and kind_of(p.text) == kind_of(last)
    ]
    return [
        text for text in (*listed, last) if (text and not relations_named(text)) or text == last
    ]


def place_in(words: str) -> str:
    return _HOME.sub("", words)


def position(value: str, otherwise: str = "works at") -> Readings:
    """Where someone goes or went: a team, a school, a club, a class or an employer."""
    if (relations_named(value) and not kind_of(value)) or value in (
        "학교",
        "대학교",
        "대학",
        "병원",
    ):
        return []
    if TEAM.search(value):
        employer, _, team = value.rpartition(" ")
        is_split = bool(employer) and len(team) > 2
        return (
            [stated("works at", employer), stated("team", team)]
            if is_split
            else [stated("team", value)]
        )
    if _LESSONS.search(value):
        return [stated("learns", _LESSONS.sub("", value))]
    if kind_of(value) in ("school", "group", "exercise", "sport", "craft", "occupation"):
        return [stated(relation_of(value), value)]
    return [stated(otherwise, value)] if otherwise else []
