"""What each Korean verb says about the phrases before it."""

import re
from collections.abc import Callable
from dataclasses import replace

from bicameral.intake.extraction.kinds import ANIMALS, OWNED, kind_of, relation_of, shape_of
from bicameral.intake.extraction.korean_clauses import KoreanClause
from bicameral.intake.extraction.reading import (
    BELONGINGS,
    PURSUITS,
    WORK,
    Reading,
    ended,
    stated,
    switched,
)
from bicameral.memory.relations import relations_named

Readings = list[Reading]
_Handler = Callable[[KoreanClause], Readings]

STATES: dict[str, _Handler] = {}  # verbs that tell how things stand, in the present
EVENTS: dict[str, _Handler] = {}  # verbs that tell of a change, in the past

_OBJECT = ("object", "", "topic")
_COUNT = re.compile(r" (?:한|두|세|네|\d+) ?(?:잔|대|개|알|갑|병)(?:씩)?$| 하나$|^(?:새|중고) ")
_TEAM = re.compile(r"\w ?(?:팀|부서|본부|사업부)$|(?:영업|인사|총무|기획|개발|마케팅|홍보|회계)부$")
_HOME = re.compile(r"(?:^| )(?:새 ?)?(?:집|아파트|원룸|오피스텔|빌라|쪽|근처)$")
_LESSONS = re.compile(r" ?(?:수업|강의|학원|레슨|강습|클래스)$")


def _verbs(table: dict[str, _Handler], stems: str) -> Callable[[_Handler], _Handler]:
    def register(handler: _Handler) -> _Handler:
        table.update(dict.fromkeys(stems.split(), handler))
        return handler

    return register


def _object(clause: KoreanClause) -> str:
    return _COUNT.sub("", clause.last(*_OBJECT))


def _objects(clause: KoreanClause) -> list[str]:
    """영어랑 일본어를: each thing of a list, but not the friend it is done with."""
    last = _object(clause)
    listed = [
        p.text for p in clause.phrases if p.case == "with" and kind_of(p.text) == kind_of(last)
    ]
    return [
        text for text in (*listed, last) if (text and not relations_named(text)) or text == last
    ]


def _each(relation: str) -> _Handler:
    return lambda clause: [stated(relation, value) for value in _objects(clause)]


def _place(words: str) -> str:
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
    if _TEAM.search(value):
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
    _verbs(STATES, _stems)(_each(_relation))


@_verbs(STATES, "살 거주 자취 지내")
def _lives(clause: KoreanClause) -> Readings:
    return [
        stated("lives in", _place(clause.last("at", "in", ""))),
        stated("lives with", clause.last("with")),
    ]


@_verbs(STATES, "일 근무 재직 출근 출퇴근 통근 다니 재학")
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


@_verbs(STATES, "타")
def _rides(clause: KoreanClause) -> Readings:
    value = _object(clause)
    return [stated(relation_of(value) or "drives" * ("다니" in clause.helpers), value)]


@_verbs(STATES, "쓰 사용 이용")
def _uses(clause: KoreanClause) -> Readings:
    if re.search(r"논문|일기|소설|글|보고서|안경|돈|신경", _object(clause)):
        return []
    return [
        stated(relation_of(value) if kind_of(value) in ("phone", "computer") else "uses", value)
        for value in _objects(clause)
    ]


@_verbs(STATES, "먹")
def _eats(clause: KoreanClause) -> Readings:
    value = _object(clause)
    if kind_of(value) in ("medicine", "drink", "alcohol"):
        return [stated(relation_of(value), re.sub(r" \d+ ?mg$", "", value))]
    is_habit = clause.negated or re.search("매일|아침마다|항상|주로|자주", clause.text)
    return [stated("eats", value) for value in _objects(clause) if is_habit]


@_verbs(STATES, "키우 기르")
@_verbs(EVENTS, "입양 분양 데려오")
def _keeps(clause: KoreanClause) -> Readings:
    value = _object(clause)
    value = re.sub(r" \w+ ?마리$", "", value)
    return [stated("pet" if kind_of(value) in ANIMALS or clause.past else "grows", value)]


@_verbs(STATES, "하 나가 가 듣 참여 활동")
def _does(clause: KoreanClause) -> Readings:
    found = []
    for value in filter(None, (*_objects(clause), clause.last("at", "in"))):
        if kind_of(value) == "language":
            found.append(stated("speaks", value))
        elif kind_of(value) in ("diet", "craft", "instrument"):
            found.append(stated(relation_of(value), value))
        elif re.search("재택|원격|야간|교대", value):
            found.append(stated("work pattern", value))
        elif clause.verb != "가" or re.search("마다|매[일주]", clause.text):
            found += position(value, "")
    return found


@_verbs(STATES, "있")
def _has(clause: KoreanClause) -> Readings:
    value = clause.last("topic", "")
    if allergy := re.fullmatch(r"(.*?) ?알[레러][르]?[기지]", value):
        listed = [p.text for p in clause.phrases if p.case in ("with", "at")]
        return [stated("is allergic to", text) for text in (*listed, allergy[1])]
    if kind_of(value) in (*OWNED, "condition") and not clause.last("at"):
        return [stated(relation_of(value), value)] if value not in ("차", "노트북") else []
    return position(clause.last("at"), "") if _TEAM.search(clause.last("at")) else []


@_verbs(STATES, "좋")
def _fond(clause: KoreanClause) -> Readings:
    return [stated("likes", clause.last("topic"))] if clause.says_i else []


@_verbs(STATES, "사귀 연애")
@_verbs(EVENTS, "사귀 결혼 약혼")
def _dates(clause: KoreanClause) -> Readings:
    return [
        stated(
            "partner",
            clause.last("with").rpartition(" ")[2]
            if not relations_named(clause.last("with"))
            else "",
        )
    ]


@_verbs(STATES, "일어나 기상 자")
def _wakes(clause: KoreanClause) -> Readings:
    time = clause.last("at")
    return (
        [stated("sleeps at" if clause.verb == "자" else "wakes at", time)]
        if shape_of(time) == "number"
        else []
    )


@_verbs(STATES, "읽")
def _reads(clause: KoreanClause) -> Readings:
    return (
        [stated("is reading", _object(clause))]
        if clause.ongoing and _object(clause) != "책"
        else []
    )


@_verbs(EVENTS, "이사 정착 입주 이주 전입")
def _moved(clause: KoreanClause) -> Readings:
    place = _place(clause.last("to", "at", ""))
    return [stated("lives in", place) if place else ended("", ("lives in",), sure=False)]


@_verbs(EVENTS, "올라오 내려오 상경 귀촌")
def _came(clause: KoreanClause) -> Readings:
    place = clause.last("to", "at", "")
    has_stayed = "지" in clause.helpers or clause.verb in ("상경", "귀촌") or "아예" in clause.text
    return (
        [replace(stated("lives in", place), sure=has_stayed)] if kind_of(place) == "place" else []
    )


@_verbs(EVENTS, "이직 입사 취직 취업 전학 편입 입학 가입 등록 들어가 합류 발령 전직")
def _joined(clause: KoreanClause) -> Readings:
    otherwise = {
        "전학": "studies at",
        "편입": "studies at",
        "입학": "studies at",
        "전직": "works as",
    }
    otherwise |= {"가입": "belongs to", "등록": "", "들어가": "", "발령": ""}
    targets = [p.text for p in clause.phrases if p.case in ("to", "at", "object", "")]
    found = [r for text in targets for r in position(text, otherwise.get(clause.verb, "works at"))]
    return found or ([ended("", ("works at",))] if clause.verb == "이직" else [])


@_verbs(EVENTS, "출근")
def _first_day(clause: KoreanClause) -> Readings:
    if "마지막" in clause.text:
        return [ended("", ("works at",))]
    place = re.sub(r" ?(?:첫|처음)$", "", clause.last("at", "to", ""))
    return position(place) if re.search("첫|처음", clause.text) and place else []


@_verbs(EVENTS, "승진 진급 전과 되")
def _became(clause: KoreanClause) -> Readings:
    if clause.verb != "되":
        return [stated("studies" if clause.verb == "전과" else "works as", clause.last("to", ""))]
    value = clause.last("", "topic")
    if re.fullmatch(r"\w+ ?살", value):
        return [stated("age", value)]
    return [stated(relation_of(value), value)] if kind_of(value) in ("occupation", "diet") else []


@_verbs(
    EVENTS,
    "바꾸 바뀌 옮기 갈아타 변경 넘어가 교체 이동 오르 내리 미루 당기 옮겨지 미뤄지 늘 줄 기변 전환",
)
def _switched(clause: KoreanClause) -> Readings:
    new, what = clause.last("to"), _object(clause)
    known = relations_named(what)
    if not new:
        return (
            [ended(what, (), sure=False)]
            if known and clause.verb in ("바꾸", "바뀌", "옮기")
            else []
        )
    if _TEAM.search(new):
        return position(new)
    if known and known[0].one:
        return [stated(known[0].name, _place(new))]
    if what.startswith("좋아하는 ") or (what and shape_of(new) != "words" and not kind_of(new)):
        return [stated(what, new)]
    return [switched(clause.last("in") or what, new)]


@_verbs(EVENTS, "사 뽑 구매 구입 장만 지르 출고")
def _bought(clause: KoreanClause) -> Readings:
    value = clause.last("to") or _object(clause)
    if named := [relation.name for relation in relations_named(value) if relation.one]:
        return [ended("", (named[0],), sure=False)]
    if kind_of(value) in OWNED and "주" not in clause.helpers:
        return [stated(relation_of(value), value)]
    return (
        [replace(switched("", value, BELONGINGS), only_if_known=True)]
        if "고" in clause.text
        else []
    )


@_verbs(EVENTS, "시작")
def _started(clause: KoreanClause) -> Readings:
    value = _object(clause)
    return position(value, relation_of(value)) if kind_of(value) not in OWNED else []


@_verbs(EVENTS, "진단 처방")
def _diagnosed(clause: KoreanClause) -> Readings:
    return [stated("condition" if clause.verb == "진단" else "takes", _object(clause))]


@_verbs(EVENTS, "태어나 자라")
def _born(clause: KoreanClause) -> Readings:
    return [stated("comes from", clause.last("in"))]


@_verbs(EVENTS, "팔 처분 폐차 버리 넘기 도둑맞 잃어버리 반납")
def _parted_with(clause: KoreanClause) -> Readings:
    if "사원증" in clause.text:
        return [ended("", ("works at",))]
    return [ended(_object(clause), BELONGINGS)]


@_verbs(EVENTS, "퇴사 퇴직 은퇴 사직 해고 잘리 짤리")
def _left_work(clause: KoreanClause) -> Readings:
    old = clause.last("in", "object", "")
    if old and not relations_named(old):
        return [ended(old, WORK)]
    return [ended("", (relation,)) for relation in WORK]


@_verbs(
    EVENTS,
    "그만두 관두 끊 포기 접 때려치우 때려치 탈퇴 해지 취소 중단 멈추 나오 끝내 끝나 그만 정리 해체 떠나",
)
def _gave_up(clause: KoreanClause) -> Readings:
    old = clause.last("object", "", "in", "topic")
    if old in ("회사", "직장", "일"):
        return (
            _left_work(replace(clause, phrases=[]))
            if clause.verb not in ("끝나", "끝내", "나오", "정리")
            else []
        )
    if clause.verb in ("끝나", "끝내", "정리") and clause.last("with"):
        return _broke_up(clause)
    if old.endswith(" 생활"):
        return [ended(old.removesuffix(" 생활"), (*PURSUITS, "lives in"))]
    if not old and clause.verb in ("나오", "끝나", "끝내", "정리", "떠나"):
        return []
    return [
        ended(
            old,
            (*PURSUITS, "lives in") if clause.verb == "떠나" else PURSUITS,
            sure=clause.verb not in ("끝나", "끝내"),
        )
    ]


@_verbs(EVENTS, "금연 금주")
def _abstained(clause: KoreanClause) -> Readings:
    return [ended("", ("smokes",)) if clause.verb == "금연" else ended("술", ("drinks",))]


STATES["금연"] = STATES["금주"] = _abstained


@_verbs(EVENTS, "졸업 자퇴")
def _left_school(clause: KoreanClause) -> Readings:
    return [ended("", ("studies at",)), ended("", ("studies",)), ended("학생", ("works as",))]


@_verbs(EVENTS, "헤어지 이혼 파혼 차이 깨지 이별")
def _broke_up(clause: KoreanClause) -> Readings:
    if clause.verb == "깨지" and clause.last("topic", ""):
        return []
    return [ended(clause.last("with").rpartition(" ")[2], ("partner",))]


@_verbs(EVENTS, "낫 완치 없어지 사라지 질리 싫어지")
def _is_over(clause: KoreanClause) -> Readings:
    among = (
        ("likes", "eats")
        if clause.verb in ("질리", "싫어지")
        else ("condition", "is allergic to", "team", "belongs to")
    )
    return [ended(re.sub(r" 알[레러]\w+$", "", _object(clause)), among)] if _object(clause) else []
