"""Korean verbs that tell how things stand, in the present."""

import re
from dataclasses import replace

from bicameral.intake.extraction.kinds import ANIMALS, OWNED, kind_of, relation_of, shape_of
from bicameral.intake.extraction.korean_clauses import KoreanClause
from bicameral.intake.extraction.korean_phrases import (
    TEAM,
    Handler,
    Readings,
    object_of,
    objects_of,
    place_in,
    position,
    verbs,
)
from bicameral.intake.extraction.reading import (
    ended,
    stated,
)
from bicameral.memory.facts.relations import relations_named

STATES: dict[str, Handler] = {}


def _each(relation: str) -> Handler:
    return lambda clause: [stated(relation, value) for value in objects_of(clause)]


for _stems, _relation in (
    ("배우 공부", "learns"),
    ("전공", "studies"),
    ("복용", "takes"),
    ("구독", "subscribes to"),
    ("좋아하 즐기", "likes"),
    ("싫어하", "dislikes"),
    ("선호", "prefers"),
    ("응원", "supports"),
    ("마시", "drinks"),
    ("피우 피", "smokes"),
    ("치 연주 불 켜", "plays"),
    ("몰 운전 끌", "drives"),
    ("모으 수집", "collects"),
    ("가르치", "teaches"),
    ("앓", "condition"),
    ("맡 담당", "works on"),
    ("준비", "trains for"),
    ("가지 갖", "has"),
):
    verbs(STATES, _stems)(_each(_relation))


@verbs(STATES, "살 거주 자취 지내")
def _lives(clause: KoreanClause) -> Readings:
    return [
        stated("lives in", place_in(clause.last("at", "in", ""))),
        stated("lives with", clause.last("with")),
    ]


@verbs(STATES, "일 근무 재직 출근 출퇴근 통근 다니 재학")
def _works(clause: KoreanClause) -> Readings:
    means = clause.last("to")
    found = [
        r for p in clause.phrases if p.case in ("at", "in", "object", "") for r in position(p.text)
    ]
    if clause.verb in ("일", "근무", "재직"):
        found = [
            replace(r, relation="works at") if r.relation == "studies at" else r for r in found
        ]
    if relation_of(means) in ("commutes by", "rides", "drives"):
        return [stated("commutes by", means)]
    if means in ("재택", "원격"):
        return [stated("work pattern", means)]
    return found + position(means, "works at" if clause.verb == "출근" else "works as") * bool(
        means
    )


@verbs(STATES, "타")
def _rides(clause: KoreanClause) -> Readings:
    value = object_of(clause)
    return [stated(relation_of(value) or "drives" * ("다니" in clause.helpers), value)]


@verbs(STATES, "쓰 사용 이용")
def _uses(clause: KoreanClause) -> Readings:
    if re.search(r"논문|일기|소설|글|보고서|안경|돈|신경", object_of(clause)):
        return []
    return [
        stated(relation_of(value) if kind_of(value) in ("phone", "computer") else "uses", value)
        for value in objects_of(clause)
    ]


@verbs(STATES, "먹")
def _eats(clause: KoreanClause) -> Readings:
    value = object_of(clause)
    if kind_of(value) in ("medicine", "drink", "alcohol"):
        return [stated(relation_of(value), re.sub(r" \d+ ?mg$", "", value))]
    is_habit = clause.negated or re.search("매일|아침마다|항상|주로|자주", clause.text)
    return [stated("eats", value) for value in objects_of(clause) if is_habit]


@verbs(STATES, "키우 기르")
def _keeps(clause: KoreanClause) -> Readings:
    value = object_of(clause)
    value = re.sub(r" \w+ ?마리$", "", value)
    return [stated("pet" if kind_of(value) in ANIMALS or clause.past else "grows", value)]


@verbs(STATES, "하 나가 가 듣 참여 활동")
def _does(clause: KoreanClause) -> Readings:
    found = []
    for value in filter(None, (*objects_of(clause), clause.last("at", "in"))):
        if kind_of(value) == "language":
            is_lesson = clause.verb == "듣" or re.search("수업|강의|공부|학원|과외", value)
            found.append(stated("learns" if is_lesson else "speaks", value))
        elif kind_of(value) in ("diet", "craft", "instrument"):
            found.append(stated(relation_of(value), value))
        elif re.search("재택|원격|야간|교대", value):
            found.append(stated("work pattern", value))
        elif clause.verb != "가" or re.search("마다|매[일주]", clause.text):
            found += position(value, "")
    return found


@verbs(STATES, "있")
def _has(clause: KoreanClause) -> Readings:
    value = clause.last("topic", "")
    if allergy := re.fullmatch(r"(.*?) ?알[레러][르]?[기지]", value):
        listed = [p.text for p in clause.phrases if p.case in ("with", "at")]
        return [stated("is allergic to", text) for text in (*listed, allergy[1])]
    if kind_of(value) in (*OWNED, "condition") and not clause.last("at"):
        return [stated(relation_of(value), value)] if value not in ("차", "노트북") else []
    return position(clause.last("at"), "") if TEAM.search(clause.last("at")) else []


@verbs(STATES, "좋")
def _fond(clause: KoreanClause) -> Readings:
    return [stated("likes", clause.last("topic"))] if clause.says_i else []


@verbs(STATES, "사귀 연애")
def _dates(clause: KoreanClause) -> Readings:
    return [
        stated(
            "partner",
            clause.last("with").rpartition(" ")[2]
            if not relations_named(clause.last("with"))
            else "",
        )
    ]


@verbs(STATES, "일어나 기상 자")
def _wakes(clause: KoreanClause) -> Readings:
    time = clause.last("at")
    return (
        [stated("sleeps at" if clause.verb == "자" else "wakes at", time)]
        if shape_of(time) == "number"
        else []
    )


@verbs(STATES, "읽")
def _reads(clause: KoreanClause) -> Readings:
    return (
        [stated("is reading", object_of(clause))]
        if clause.ongoing and object_of(clause) != "책"
        else []
    )


@verbs(STATES, "금연 금주")
def _abstains(clause: KoreanClause) -> Readings:
    return [ended("", ("smokes",)) if clause.verb == "금연" else ended("술", ("drinks",))]
