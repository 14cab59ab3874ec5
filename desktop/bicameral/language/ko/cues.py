"""Korean words that show what kind of thing a text is."""

import re

from bicameral.language.generic.feelings import FeelingWords
from bicameral.language.ko.clauses import PAST_SYLLABLE, tense
from bicameral.language.protocol import Cue

CUES: dict[Cue, re.Pattern[str]] = {
    # 뭐였지? asks to be reminded of the present, so the past of 이다 does not count.
    "past": re.compile(
        rf"예전|이전|(?<!\w)전에|옛날|과거|원래|그때|던\b|(?!였|(?<=이)었){PAST_SYLLABLE}"
    ),
    "present": re.compile("지금|요즘|현재"),
    "asks_when": re.compile("언제(?!나|든)|며칠|몇 ?[시년월]|무슨 요일"),
    "tells_time": re.compile(r"어제|오늘|내일|지난|다음 ?[주달]|작년|\d월"),
    "also": re.compile("도 |또|두 번째"),
    "qualifies": re.compile("농담|거짓|지만|는데"),
    "agenda": re.compile("할 ?일|일정|스케줄|알림|리마인[더드]|약속|마감|뭐 ?해야"),
    "writing_work": re.compile("초안|작성|요약|번역|개요|퇴고"),
    "acts": re.compile(
        "보내|전송|발송|제출|게시|올리|공유|전화|예약|구매|주문|결제|송금|서명|취소|삭제|지우|승인"
    ),
}
FEELINGS = FeelingWords(
    "ko/feelings",
    denied_before=re.compile(r"(?:(?<!\w)안|전혀)\s(?:\w+\s)?$"),
    denied_after=re.compile(r"\w*\s?(?:않|안\s?[돼되해]|없|마\b|마세요)"),
    stressed_before=re.compile(r"(?:너무|정말|진짜|엄청)\s$"),
)

_LEANS = re.compile(
    r"^(?:그리고|그럼|그러면|그래서|그런데도|또|응|어|네|아니|아니요|맞아|나도|저도)(?![가-힣])"
    r"|(?<![가-힣])(?:그분|그녀|걔|쟤|거기|그곳|그거|그건|그걸|그게|그것|그때|그중|아까 그"
    r"|그[는가를의]?(?![가-힣])|그 ?사람|그 ?친구|이[거건걸게](?![가-힣]))"
    r"|^\S+[은는]요?\?$"
)


def tells_event(text: str) -> bool:
    """A jotting such as "납품 완료" has no verb, and so no tense to go by."""
    return "태어났" not in text and tense(text) != "present"


def leans(text: str) -> bool:
    return _LEANS.search(text) is not None
