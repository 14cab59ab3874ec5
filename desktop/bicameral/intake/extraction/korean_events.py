"""Korean verbs that tell of a change, in the past."""

import re
from dataclasses import replace

from bicameral.intake.extraction.kinds import OWNED, kind_of, relation_of, shape_of
from bicameral.intake.extraction.korean_clauses import KoreanClause
from bicameral.intake.extraction.korean_phrases import (
    TEAM,
    Handler,
    Readings,
    object_of,
    place_in,
    position,
    verbs,
)
from bicameral.intake.extraction.korean_states import STATES
from bicameral.intake.extraction.reading import (
    BELONGINGS,
    PURSUITS,
    WORK,
    ended,
    stated,
    switched,
)
from bicameral.memory.facts.relations import relations_named

# These leave behind the state that another verb names: who adopted a cat keeps one.
EVENTS: dict[str, Handler] = {
    **dict.fromkeys(("입양", "분양", "데려오"), STATES["키우"]),
    **dict.fromkeys(("사귀", "결혼", "약혼"), STATES["사귀"]),
    **dict.fromkeys(("금연", "금주"), STATES["금연"]),
}


@verbs(EVENTS, "이사 정착 입주 이주 전입")
def _moved(clause: KoreanClause) -> Readings:
    place = place_in(clause.last("to", "at", ""))
    return [stated("lives in", place) if place else ended("", ("lives in",), sure=False)]


@verbs(EVENTS, "올라오 내려오 상경 귀촌")
def _came(clause: KoreanClause) -> Readings:
    place = clause.last("to", "at", "")
    has_stayed = "지" in clause.helpers or clause.verb in ("상경", "귀촌") or "아예" in clause.text
    return (
        [replace(stated("lives in", place), sure=has_stayed)] if kind_of(place) == "place" else []
    )


@verbs(EVENTS, "이직 입사 취직 취업 전학 편입 입학 가입 등록 들어가 합류 발령 전직")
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


@verbs(EVENTS, "출근")
def _first_day(clause: KoreanClause) -> Readings:
    if "마지막" in clause.text:
        return [ended("", ("works at",))]
    place = re.sub(r" ?(?:첫|처음)$", "", clause.last("at", "to", ""))
    return position(place) if re.search("첫|처음", clause.text) and place else []


@verbs(EVENTS, "승진 진급 전과 되")
def _became(clause: KoreanClause) -> Readings:
    if clause.verb != "되":
        return [stated("studies" if clause.verb == "전과" else "works as", clause.last("to", ""))]
    value = clause.last("", "topic")
    if re.fullmatch(r"\w+ ?살", value):
        return [stated("age", value)]
    return [stated(relation_of(value), value)] if kind_of(value) in ("occupation", "diet") else []


@verbs(
    EVENTS,
    "바꾸 바뀌 옮기 갈아타 변경 넘어가 교체 이동 오르 내리 미루 당기 옮겨지 미뤄지 늘 줄 기변 "
    "전환 개명",
)
def _switched(clause: KoreanClause) -> Readings:
    new, what = clause.last("to"), object_of(clause)
    known = relations_named(what)
    if not new and known and known[0].person:
        return [ended("", (known[0].name,))]
    if not new:
        return (
            [ended(what, (), sure=False)]
            if known and clause.verb in ("바꾸", "바뀌", "옮기")
            else []
        )
    if TEAM.search(new):
        return position(new)
    if known and known[0].one:
        return [stated(known[0].name, place_in(new))]
    if what.startswith("좋아하는 ") or (what and shape_of(new) != "words" and not kind_of(new)):
        return [stated(what, new)]
    return [switched(clause.last("in") or what, new)]


@verbs(EVENTS, "사 따 취득 뽑 구매 구입 장만 지르 출고")
def _bought(clause: KoreanClause) -> Readings:
    value = clause.last("to") or object_of(clause)
    if named := [relation.name for relation in relations_named(value) if relation.one]:
        return [ended("", (named[0],), sure=False)]
    if kind_of(value) in OWNED and "주" not in clause.helpers:
        return [stated(relation_of(value), value)]
    return (
        [replace(switched("", value, BELONGINGS), only_if_known=True)]
        if "고" in clause.text
        else []
    )


@verbs(EVENTS, "시작")
def _started(clause: KoreanClause) -> Readings:
    value = object_of(clause)
    return position(value, relation_of(value)) if kind_of(value) not in OWNED else []


@verbs(EVENTS, "진단 처방")
def _diagnosed(clause: KoreanClause) -> Readings:
    return [stated("condition" if clause.verb == "진단" else "takes", object_of(clause))]


@verbs(EVENTS, "태어나 자라")
def _born(clause: KoreanClause) -> Readings:
    return [stated("comes from", clause.last("in"))]


@verbs(EVENTS, "팔 처분 폐차 버리 넘기 도둑맞 잃어버리 반납")
def _parted_with(clause: KoreanClause) -> Readings:
    if "사원증" in clause.text:
        return [ended("", ("works at",))]
    return [ended(object_of(clause), BELONGINGS)]


@verbs(EVENTS, "퇴사 퇴직 은퇴 사직 해고 잘리 짤리")
def _left_work(clause: KoreanClause) -> Readings:
    old = clause.last("in", "object", "")
    if old and not relations_named(old):
        return [ended(old, WORK)]
    return [ended("", (relation,)) for relation in WORK]


@verbs(
    EVENTS,
    "그만두 관두 끊 포기 접 때려치우 때려치 탈퇴 해지 취소 중단 멈추 나오 끝내 끝나 그만 정리 "
    "해체 떠나",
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


@verbs(EVENTS, "졸업 자퇴")
def _left_school(clause: KoreanClause) -> Readings:
    return [ended("", ("studies at",)), ended("", ("studies",)), ended("학생", ("works as",))]


@verbs(EVENTS, "헤어지 이혼 파혼 차이 깨지 이별")
def _broke_up(clause: KoreanClause) -> Readings:
    if clause.verb == "깨지" and clause.last("topic", ""):
        return []
    return [ended(clause.last("with").rpartition(" ")[2], ("partner",))]


@verbs(EVENTS, "낫 완치 없어지 사라지 질리 싫어지")
def _is_over(clause: KoreanClause) -> Readings:
    among = (
        ("likes", "eats")
        if clause.verb in ("질리", "싫어지")
        else ("condition", "is allergic to", "team", "belongs to")
    )
    return (
        [ended(re.sub(r" 알[레러]\w+$", "", object_of(clause)), among)] if object_of(clause) else []
    )
