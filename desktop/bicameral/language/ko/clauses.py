"""Cuts Korean into clauses, and reads their mood and tense, from word endings alone."""

import re
from collections.abc import Iterator

from bicameral.language.protocol import Span, Tense

# The syllables that end in ㅆ, as a past tense does, and in ㄹ, as a future does.
_ENDING_IN = {
    final: "".join(chr(ord("가") + 28 * row + index) for row in range(19 * 21))
    for final, index in (("ㄹ", 8), ("ㅆ", 20))
}
PAST_SYLLABLE = f"(?![있겠])[{_ENDING_IN['ㅆ']}]"
_WORD = re.compile(
    r"(?P<word>\S*?[가-힣])(?P<gap>[ㅋㅎㅠㅜ~]*,? +(?:[ㅋㅎㅠㅜ]+ +)?|[ㅋㅎㅠㅜ]{2,}|,)"
)
_ENDS_CLAUSE = re.compile(
    rf"(?:[{_ENDING_IN['ㅆ']}없](?:고|어|음|다|지|네)"
    r"|.(?:[는은인한]데|건데|던데|지만|니까|거든|더니|니다|잖아)"
    r"|[어아해에예네세데든까게래워돼나가]요|(?:[이거]|.[^분시])야|[이니]고|이라서?|좋아|싫어|살아|[가-힣]해"
    r"|(?:살|먹|않|좋|싶|많|다니|키우|[아어일부동]하|마시)고|[있없많좋싶][어아]서|.해서|이며)$"
)
_NOT_AN_ENDING = re.compile(r"(?:[위대통관비인의]해서?|올해|지난해|새해|[오이피손방]해)$")
_CARRIES_ON = re.compile(
    r"있|싶|계[시세셔]|나서|말[고았아]|[주줘줄줬]|[보봐봤왔]"
    r"|[하해했한할돼되된]\S{0,2}(?: |$)"
)
_MORE_WORDS = re.compile(r"[\Wㄱ-ㅣ]{0,12}[^\Wㄱ-ㅣ]")
_JOINT = re.compile(r"(?:(?:그리고|근데|그런데|그래서|하지만|참|아 맞다|암튼|아무튼),? +)*")
_QUESTION_WORD = re.compile(
    r"(?<![가-힣])(?:뭐(?![든라])|뭘|뭔(?!가 )|무슨|무엇|어디(?!든|서나)|언제(?![나든])|언젠(?!가)"
    r"|누[구가](?!나|든|군가)|왜(?!냐)|어떻|어떤|어때|어느|몇"
    r"|얼마(?! ?전| 안)|며칠(?! ?[전뒤후째동]))"
)
_ASKS = re.compile(
    rf"(?:[{_ENDING_IN['ㄹ']}]까요?|[습합입됩]니까|나요"
    r"|[인은한는건]가요?|[있없했였]나|냐"
    r"|[있없했었았]니|어때요?|줄래요?)[\W\u1100-\u11ff]*$"
)
_DOES_NOT_ASK = re.compile(r"모르|몰라|[는은인한]지 |[어아해]도 ")
_DENIES = re.compile(
    r"(?<![가-힣])(?:안|못)(?: |[하해했먹가갔와왔마돼되좋])|않|없|아니[^면]|아[닌냐님닙]"
    r"|못[하해했]|말고|지 ?마"
)
_FUTURE = re.compile(
    rf"[{_ENDING_IN['ㄹ']}] ?(?:거|것|게|래|까|예정|계획|생각)"
    r"|겠|예정|려고|기로|[어아해가]야 ?[돼되해하함]"
)
_PAST = re.compile(rf"{PAST_SYLLABLE}|던(?![가-힣])")
_PRESENT = re.compile(r"있|없|[야요다임해가와돼아어쳐셔워][\W\u1100-\u11ff]*$")


def clause_gaps(sentence: str) -> Iterator[Span]:
    """Cuts after a verb's ending, unless a helping verb follows, as in 살고 있어."""
    start = 0
    for word in re.finditer(r"\S+\s*", sentence):
        match = _WORD.match(sentence, word.start(), word.end() + 8)
        if not match or word.start() < start:
            continue
        ends = _ENDS_CLAUSE.search(match["word"][-5:]) and not _NOT_AN_ENDING.search(match["word"])
        helped = match["word"][-1] in "고어아해야" and _CARRIES_ON.match(sentence, match.end())
        goes_on = _MORE_WORDS.match(sentence, match.end())
        if ends and goes_on and not helped and (word.start() > start or len(match["word"]) > 3):
            joint = _JOINT.match(sentence, match.end())
            start = joint.end() if joint else match.end()
            yield match.end("word"), start


def is_question(clause: str) -> bool:
    if "?" in clause or _ASKS.search(clause[-40:]):
        return True
    return bool(_QUESTION_WORD.search(clause)) and not _DOES_NOT_ASK.search(clause)


def is_negated(clause: str) -> bool:
    return _DENIES.search(clause) is not None


def tense(clause: str) -> Tense | None:
    """What was decided for later (가기로 했어) counts as future."""
    if _FUTURE.search(clause):
        return "future"
    if _PAST.search(clause):
        return "past"
    return "present" if _PRESENT.search(clause[-40:]) else None
