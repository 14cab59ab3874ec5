"""What a sentence is doing: making small talk, asking, requesting or telling."""

import re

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
    r"don't (?:know|understand|get it|think so)|have (?:a|another|one more)(?: quick)? question|"
    r"need (?:some |your )?help|(?:like|love) (?:it|that|this))|"
    r"(?:a |one more |another )?(?:quick )?question|"
    r"i'll (?:try|do|check) (?:it|that|this)(?: out)?|"
    r"i'm (?:back|here|good|fine|ok|okay|done|not sure|confused|sorry|ready)|"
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
    r"anyway|actually|quick question)[,:!]?\s+)*"
)
_AUXILIARY = (
    r"(?:am|is|are|was|were|do|does|did|can|could|will|would|should|shall|may|have|has)(?:n't)?"
)
_QUESTION = re.compile(
    rf"{_LEAD}(?:(?:what|who|where|when|why|how|which)(?:'s|s\b|'re| {_AUXILIARY}\b)|"
    r"(?:what|who|how)(?! an? | i )\b|(?:is|are|does|should) (?!not\b|have\b)|will (?:it|the|my) |"
    rf"how (?:to|many|much|long|often|far|old|come|about)\b|what (?:time|about|if|kind)\b|"
    rf"{_AUXILIARY} (?:i|you|we|he|she|they|there)\b|(?:is|are|does|did) (?:it|my|the|this|that)\b|"
    r"any (?:ideas?|tips|advice|suggestions?|recommendations?|thoughts)\b)"
)
_KOREAN_QUESTION = re.compile(
    r"(?:[을할될일갈볼줄올쓸]까요?|[습입합됩]니까|나요|[인은한는]가요?|[있없했었았겠하되]니|냐|"
    r"더라\?)"
    r"[.!~\s]*$|(?:^|\s)(?:뭐|뭘|뭔|무슨|누구|누가|어디|언제|어떻게|어때|얼마|왜|몇)"
    r"(?!나\s|든|가\s|선가|젠가|냐)\w*(?:\s\w+){0,2}(?<![다])[\s~]*$"
)
_REQUEST = re.compile(
    rf"{_LEAD}(?:(?:write|tell|give|show|explain|list|make|create|generate|draft|find|search|"
    r"translate|summari[sz]e|rewrite|rephrase|proofread|fix|help|suggest|recommend|describe|"
    r"compare|convert|calculate|define|remind|add|remove|delete|set|send|check|continue|try|keep|"
    r"look up|pretend|imagine|suppose|act as|say|repeat|shorten|improve|edit|stop|forget|ignore|"
    r"teach|solve|brainstorm|outline|use|answer|reply|go on|let's|let me know|don't|do not|do it|"
    r"put|pick|choose|play|read|open|mark|change|update|cancel|turn|get me|walk me|analy[sz]e)\b|"
    r"(?:flip|roll|track|purchase|alert|confirm|take|buy|get|let|talk|speak|start|switch|place|"
    r"reserve|pause|resume|skip|locate|look|go|ask|inform|notify|spell|count|estimate|compose|"
    r"turn off|slow down|speed up|call|text|order|book|schedule|provide|share|rate|rank) |"
    r"i(?:'d| would)? (?:want|need|like) to (?:see|hear|find|check|set|book|order|reserve|cancel|"
    r"change|reset|call|text|add|remove|make an? reservation|ask|understand)\b|"
    r"i(?:'m| am) (?:looking|searching) for\b|"
    r"(?:plan|book|name|review|schedule|call|order|email|text) (?:a|an|the|my|me|this|some|\d+)\b|"
    r"i(?:'d| would)? (?:want|need|like) (?:you to|to know|help|an? (?:list|recipe|summary))\b|"
    r"i(?:'m| am| was) (?:just )?(?:wondering|curious)\b|i wonder\b)"
)
# "Book club is on Monday" and "Change of plan: we moved" open like requests and are none.
_NOUN_FIRST = re.compile(
    r"(?!i )\w+(?: (?!me|what|how|why|where|when|who|if|whether|it|this|that|there|the|my|"
    r"an?\b)\w+)? "
    r"(?:is|are|was|were|has|meets|starts|got|moved)\b|change of\b"
)
_KOREAN_REQUEST = re.compile(
    r"(?:줘요?|주세요|주십시오|줄래요?|주실래요|주라|[해어아]\s?봐요?|보세요|하세요|해라|지\s?마|"
    r"부탁(?:해요?|드려요|합니다|드립니다)|궁금(?:해요?|합니다)|"
    r"알고 싶(?:어요?|습니다)|추천 좀|계속해?)"
    r"[.!~:\s]*$"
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
    plain = _plain(sentence)
    if _NOUN_FIRST.match(plain):
        return False
    return plain.startswith("please ") or bool(
        _REQUEST.match(plain) or _KOREAN_REQUEST.search(plain[-30:])
    )
