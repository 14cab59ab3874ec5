"""What a sentence is doing: making small talk, asking, requesting or telling."""

import re

from bicameral.intake.word_lists import word_lists

_FILLER = (
    r"(?:hi|hello|hey|hiya|yo|there|again|everyone|bicameral|good (?:morning|afternoon|evening|"
    r"night)|morning|thanks?|thank you|thx|ty|cheers|many|so much|a lot|very much|a ton|ok|okay|k|"
    r"yes|yeah|yep|no|nope|nah|sure|cool|nice|great|good|perfect|awesome|wow|lol|(?:ha)+|hm+|oh|"
    r"ah|ugh|oops|sorry|please|bye|goodbye|see you|see ya|later|soon|tomorrow|got it|right|alright|"
    r"fine|exactly|interesting|never ?mind|no problem|no worries|of course|will do|fair enough|"
    r"sounds (?:good|great|right)|makes sense|well done|good (?:job|point|idea|to know)|well|and|"
    r"(?:nice|good) to (?:meet|see) you|take care|talk (?:to you )?(?:soon|later)|test(?:ing)?|"
    r"have a (?:good|nice|great) \w+|for (?:the|your|all the|that|this)(?: \w+){0,2}|"
    r"i (?:see|agree|understand|get it|know|guess|think so|appreciate (?:it|that|this|the help)|"
    r"(?:just |really )?(?:don't|do not|didn't|did not) (?:know|understand|get it|think so|"
    r"catch that|follow)(?: (?:that|what you \w+))?|have no idea|"
    r"have (?:a|another|one more)(?: quick)? question|"
    r"need (?:some |your )?help|(?:like|love) (?:it|that|this))|"
    r"(?:a |one more |another )?(?:quick )?question|"
    r"i'll (?:try|do|check) (?:it|that|this)(?: out)?|"
    r"i(?:'m| am) (?:back|here|good|fine|ok|okay|done|not sure|confused|sorry|ready|"
    r"(?:so |very )?(?:thankful|grateful))|you have my (?:\w+ )?(?:thanks|gratitude)|"
    r"siri|alexa|됐어요?|around|for helping(?: me)?(?: out)?(?: today)?|maybe|possibly|probably|"
    r"(?:i )?(?:don't|do not) have (?:any idea|a clue)|i(?:'d| would) (?:rather|prefer) not|"
    r"(?:this|that|it) (?:was|has been) (?:fun|nice|great|good|a pleasure)|"
    r"(?:talking|chatting|speaking) (?:to|with) you|i enjoyed (?:our|this|the) (?:talk|chat)|"
    r"안녕\w*|하이|반가워\w*|반갑\w+|고마워\w*|고맙\w+|감사\w*|땡큐|수고\w*|응|어|네|넵|예|아니|"
    r"아니야|아니요|그래|그렇구나|그렇군\w*|맞아\w*|좋아|좋아요|좋네\w*|알겠\w+|알았\w+|오케이|"
    r"미안\w*|죄송\w+|괜찮아\w*|정말|진짜|너무|아|오|와|음|헐|대박|잘\s?(?:자|가|있어)\w*|"
    r"좋은 (?:아침|하루)\w*|보내\w*|(?:또|내일|나중에) 봐\w*|도와줘서|알려줘서|덕분\w+|완벽\w+|"
    r"도움이? (?:많이 )?(?:됐|되었)\w+|질문이? (?:하나 )?있\w+|궁금한 게 있\w+|[ㄱ-ㅣ]+)"
)
_FILLER_AT = re.compile(rf"[\W_]*{_FILLER}(?!\w)")
_REACTION = re.compile(
    r"^(?:(?:that|this|it)(?:'s| is| was| isn't| wasn't| doesn't| didn't| does| did| looks| sounds|"
    r" seems| works| worked| helps| helped| makes)\b|you(?:'re|r|'ve)?\b|here(?:'s| is| are)\b|"
    r"thanks? (?:you )?for\b|(?:그거|그건|그게|이거|이건|너는|넌|네가|니가) )"
)
_LEAD = (
    r"^(?:(?:and|but|so|also|now|then|ok|okay|hey|hi|hello|well|please|pls|just|btw|thanks|"
    r"anyway|actually|quick question|kindly|bicameral|siri|alexa|assistant|ai)[,:!]?\s+)*"
)
_AUXILIARY = (
    r"(?:am|is|are|was|were|do|does|did|can|could|will|would|should|shall|may|have|has)(?:n't)?"
)
_INVERTED = rf"(?:{_AUXILIARY}|must) (?:i|you|we|he|she|they|there)\b"
_QUESTION = re.compile(
    rf"{_LEAD}(?:(?:what|who|where|when|why|how|which)(?:'s|s\b|'re| you\b| {_AUXILIARY}\b)|"
    r"(?:what|who|how|which(?! is))(?! an? | i | knew )\b|(?:where|when|why) \w+ly \b|"
    r"will (?:\w+ ){1,3}(?:be|work|have|arrive)\b|(?:is|are|does|should) (?!not\b|have\b)|"
    r"will (?:it|the|my) |how (?:to|many|much|long|often|far|old|come|about)\b|"
    rf"what (?:time|about|if|kind)\b|{_INVERTED}|(?:is|are|does|did) (?:it|this|that)\b|"
    r"did (?:my|the) (?:\w+ ){1,3}(?:arrive|come|go|get|ship|win|work|change|happen|say|land)\b|"
    r"do (?:my|the) (?:\w+ ){1,2}(?:have|need)\b|"
    r"(?:has|have) (?:my|the) .*\b(?:been|yet|any)\b|(?:can|could|will|would) \w.* (?:me|my)\b"
    r"(?<!\bis my)(?!.*[.!]$)|"
    r"any (?:ideas?|tips|advice|suggestions?|recommendations?|thoughts)\b|"
    # Speech puts the question last: "in Peru do they tip", "a bagel has how many calories".
    rf"(?:in|on|at|for|after|before|if) (?:[\w']+,? ){{1,6}}(?:{_INVERTED}|is it\b|what\b|how\b)|"
    r"(?!.*\b(?:i|my|we|our)\b).*\b(?:(?:has|have|takes|costs) how (?:many|much|long)|"
    r"in (?:what|which) \w+$|(?:is|means|said|spelled) (?:what|how|where)$))"
)
_KOREAN_QUESTION = re.compile(
    r"(?:[을할될일갈볼줄올쓸]까요?|[습입합됩]니까|(?<![\s겁화각억물증])나요|[인은한는]가요?|[있없했었았겠하되]니|냐|"
    r"더라\?|"
    r"[는은] 법|방법|얼마나 (?:남았|걸[려리])\w*|며칠\w*(?: 남았\w+)?)"
    r"[.!~\s]*$|(?:^|\s)(?:뭐|뭘|뭔|무슨|누구|누가|어디|언제|어떻게|어때|얼마|왜|몇)"
    r"(?!나\s|든|가\s|선가|젠가|냐)\w*(?:\s\w+){0,2}(?<![다])[\s~]*$"
)
_OPENING = re.compile(rf"{_LEAD}(?:(?:for|on|in|at) [\w ]{{3,24}}, )?")
_WANT = re.compile(r"i(?:'d| would| am|'m)? (?:really |just )?(?:want|need|needing|(?<!i )like) ")
_REQUEST = re.compile(
    r"i(?:'d| would)? (?:want|need|like) (?:you to|help|to (?:know|see|hear|find|check|set|book|"
    r"order|reserve|cancel|confirm|change|reset|call|text|add|remove|convert|ask|understand))\b|"
    r"i(?:'m| am) (?:looking|searching) for\b|i wonder\b|"
    r"i(?:'m| am| was) (?:just )?(?:wondering|curious)\b|put .*\b(?:list|playlist|calendar)\b|"
    r"(?:recipes?|directions|weather|forecast|time|traffic|definition|calories|synonyms?) "
    r"(?:for|in|to|of) |(?:next|previous) (?:song|track)\b|.*\bplease\W*$"
)
# A diary drops its "I": "Set up my own bakery last year", "Use a cane since the fall".
_DIARY = re.compile(
    r"(?:set|read|let) (?!me\b).*\b(?:yesterday|ago|last \w+)\W*$|"
    r"(?:play|use|speak|take|go|keep|write) (?!me\b).*\b(?:since|at home|for a living|"
    r"every (?:day|week)|in an? (?:\w+ )?(?:band|quartet|orchestra|team|league))\b|"
    r"(?:don't|do not) (?:eat|drink|smoke|drive|own|like|have|live|work)\b"
)
# "Book club is on Monday" and "Change of plan: we moved" open like requests and are none.
_NOUN_FIRST = re.compile(
    r"(?!i )\w+(?: (?!me|what|how|why|where|when|who|if|whether|it|this|that|there|the|my|"
    r"an?\b)\w+)? "
    r"(?:is|are|was|were|has|meets|starts|got|moved|went)\b|change of\b|\w+ and \w+ (?:is|are)\b"
)
# What follows a command's verb when it is a noun or a name: "Mark proposed", "Text from Mum".
_AS_NOUN = re.compile(
    r"(?<=\ws)|['-]| (?:\w{3,}ed(?: (?:to|me|us|in|on|up|out|the|my)\b|\W*$|[,:])|"
    r"(?:fell|came|left|said|says|and i|from (?:my|the|mum|mom|dad))\b)"
)
_KOREAN_REQUEST = re.compile(
    r"(?:(?<![안못] )줘요?|주세요|주십시오|줄래요?|주실래요|주라|"
    r"[해어아]\s?봐요?|보세요|하세요|해라|지\s?마|"
    r"부탁(?:해요?|드려요|합니다|드립니다)|궁금(?:해요?|합니다)|"
    r"알고 싶(?:어요?|습니다)|추천 좀|계속해?|깨워|"
    r"(?:번역|요약|검색|설명|추가|설정|재생|삭제|조회|안내|추천|초기화|연결)해?|(?:취소|확인|대답)해|"
    r"날씨|레시피|가는 길|(?:다음|이전) 곡|타이머 \d+\s?[분초])"
    r"[.!~:\s]*$"
)
_KOREAN_SWITCHING = re.compile(
    r"\s(?:맞춰|꺼|켜|틀어|올려|내려|줄여|키워|걸어|보내|넣어|지워|담아)[.!~\s]*$"
)


def _plain(sentence: str) -> str:
    return sentence.strip().lower().replace("’", "'")


def is_small_talk(sentence: str) -> bool:
    """Greetings, thanks and acknowledgements, and nothing else."""
    return not any(character.isalnum() for character in _after_filler(sentence))


def _after_filler(sentence: str) -> str:
    plain, position = _plain(sentence), 0
    while filler := _FILLER_AT.match(plain, position):
        position = filler.end()
    return plain[position:].lstrip(" ,.!-")


def is_reaction(sentence: str) -> bool:
    """A remark on the reply or on the assistant, such as "that didn't work"."""
    return bool(_REACTION.match(_after_filler(sentence)))


def is_question(sentence: str) -> bool:
    plain = _plain(sentence)
    if re.search(r"[?？][\W_]*$", plain):
        return True
    return bool(_QUESTION.match(plain) or _KOREAN_QUESTION.search(plain[-60:]))


def is_request(sentence: str) -> bool:
    plain, lists = _plain(sentence), word_lists("requests.txt")
    if _NOUN_FIRST.match(plain) or _DIARY.match(plain):
        return False
    if plain.startswith("please ") or _KOREAN_REQUEST.search(plain[-30:]):
        return True
    plain = _OPENING.sub("", plain)
    command = lists["commands"].match(plain)
    if (command and not _AS_NOUN.match(plain, command.end())) or _REQUEST.match(plain):
        return True
    may_ask_for = _WANT.match(plain) or _KOREAN_SWITCHING.search(plain[-30:])
    return bool(may_ask_for and lists["services"].search(plain))
